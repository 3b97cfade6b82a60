import type { Tag, TagMap } from 'nbt-ts';
import { TagReader } from 'nbt-ts/lib/reader.js';
import { hasSignature } from '../input/file-input';
import { fail, FormatError, messageOf } from '../input/format-error';
import { GZIP_SIGNATURE, gunzip } from '../input/inflate';
import { checkLimit, LIMITS } from '../input/limits';

const COMPOUND = 10;
/** The bytes of an item, for the tags of byte, int and long arrays. */
const ARRAY_ITEM_BYTES: Partial<Record<number, number>> = { 7: 1, 11: 4, 12: 8 };

/** Parses Minecraft's Named Binary Tags, gzipped or not, into their root compound. */
export function parseNbt(file: Uint8Array): TagMap {
  const reader = new BoundedReader(hasSignature(file, GZIP_SIGNATURE) ? gunzip('offset 0', file) : file);
  try {
    if (reader.readByte() !== COMPOUND) fail('offset 0', 'expected NBT data, which begins with a compound');
    reader.readString();
    return reader.read(COMPOUND) as TagMap;
  } catch (error) {
    if (error instanceof FormatError) throw error;
    fail(
      reader.place,
      `the NBT data is ${error instanceof RangeError ? 'cut short' : `damaged (${messageOf(error)})`}`,
    );
  }
}

/** The library believes any length: a huge one would take the memory, and a negative one would read in circles. */
class BoundedReader extends TagReader {
  private readonly lengths: DataView;
  private tags = 0;
  private depth = 0;

  constructor(bytes: Uint8Array) {
    super(bytes, { useMaps: true });
    this.lengths = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  get place(): string {
    return `unpacked offset ${this.getBytesRead()}`;
  }

  override read(type: number): Tag {
    checkLimit(this.place, ++this.tags, LIMITS.parts, 'NBT tags');
    checkLimit(this.place, ++this.depth, LIMITS.nesting, 'levels of nesting');
    const itemBytes = ARRAY_ITEM_BYTES[type];
    if (itemBytes) this.checkLength(itemBytes * this.lengths.getInt32(this.getBytesRead()));
    const tag = super.read(type);
    this.depth--;
    return tag;
  }

  override readString(): string {
    this.checkLength(this.lengths.getInt16(this.getBytesRead()));
    return super.readString();
  }

  private checkLength(bytes: number): void {
    if (bytes < 0 || bytes > this.lengths.byteLength - this.getBytesRead()) {
      fail(this.place, `the NBT data is damaged or cut short: a tag claims ${bytes} bytes`);
    }
  }
}
