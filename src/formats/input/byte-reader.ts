import { fail } from './format-error';
import { grouped } from './printable';

/** Made at first use, since some hosts that import this module have no `TextDecoder`. */
let utf8: InstanceType<typeof TextDecoder> | undefined;

/** Reads the fields of a binary file in turn, and refuses to pass its end. `what` names a field in that refusal. */
export class ByteReader {
  private readonly view: DataView;
  private readonly littleEndian: boolean;

  constructor(
    private readonly file: Uint8Array,
    private readonly order: 'little-endian' | 'big-endian',
    public offset = 0,
    private readonly end = file.length,
  ) {
    this.view = new DataView(file.buffer, file.byteOffset, file.length);
    this.littleEndian = order === 'little-endian';
  }

  get remaining(): number {
    return this.end - this.offset;
  }

  /** Where the next field is, for messages. */
  get place(): string {
    return `offset ${this.offset}`;
  }

  uint16(what: string): number {
    return this.view.getUint16(this.advance(2, what), this.littleEndian);
  }

  uint32(what: string): number {
    return this.view.getUint32(this.advance(4, what), this.littleEndian);
  }

  /** A view of the next bytes, not a copy. */
  bytes(length: number, what: string): Uint8Array {
    return this.file.subarray(this.advance(length, what), this.offset);
  }

  text(length: number, what: string): string {
    return (utf8 ??= new TextDecoder()).decode(this.bytes(length, what));
  }

  /** A reader of the next bytes alone, whose places still count from the start of the file. */
  section(length: number, what: string): ByteReader {
    return new ByteReader(this.file, this.order, this.advance(length, what), this.offset);
  }

  private advance(length: number, what: string): number {
    if (length > this.remaining) {
      fail(this.place, `cut short: ${what} needs ${grouped(length)} bytes, but ${grouped(this.remaining)} are left`);
    }
    this.offset += length;
    return this.offset - length;
  }
}
