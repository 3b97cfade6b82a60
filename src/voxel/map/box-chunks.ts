import { sizeOf, volumeOf, type Box } from '../../core/map/boxes';
import { chunksOf, type Chunk } from './chunks';
import type { Point3 } from '../../core/input/points';

const PAGE_BITS = 12;
const PAGE_LENGTH = 4096;

/**
 * The chunks of a box world, all terrain 0 at first. They are numbered in order and kept in pages that are made on
 * first use: an empty world costs next to nothing, and a filled one a single array slot for each uniform chunk.
 */
export class BoxChunks {
  readonly size: number;

  readonly #first: Point3;
  readonly #counts: Point3;
  readonly #pages: (Chunk[] | undefined)[];

  /** `world` is in voxels. `get` and `set` take only chunks that overlap it. */
  constructor(world: Box) {
    const chunks = chunksOf(world);
    this.size = volumeOf(chunks);
    this.#first = chunks.min;
    this.#counts = sizeOf(chunks);
    this.#pages = new Array<Chunk[] | undefined>(Math.ceil(this.size / PAGE_LENGTH)).fill(undefined);
  }

  get(cx: number, cy: number, cz: number): Chunk {
    const index = this.#indexOf(cx, cy, cz);
    const page = this.#pages[index >> PAGE_BITS];
    return page === undefined ? 0 : page[index & (PAGE_LENGTH - 1)];
  }

  set(cx: number, cy: number, cz: number, chunk: Chunk): void {
    const index = this.#indexOf(cx, cy, cz);
    const page = (this.#pages[index >> PAGE_BITS] ??= new Array<Chunk>(Math.min(this.size, PAGE_LENGTH)).fill(0));
    page[index & (PAGE_LENGTH - 1)] = chunk;
  }

  #indexOf(cx: number, cy: number, cz: number): number {
    const first = this.#first;
    const counts = this.#counts;
    return cx - first[0] + counts[0] * (cy - first[1] + counts[1] * (cz - first[2]));
  }
}
