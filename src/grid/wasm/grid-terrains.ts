import type { GridMoves } from '../grid-moves';
import type { Kernel } from '../generated/bindings';

/** A box of positions, both ends included. */
export type Rectangle = readonly [minX: number, minY: number, maxX: number, maxY: number];

/** Writes the dearest terrain under the body at each position into the kernel's memory, and keeps count of them. */
export class GridTerrains {
  /** The kernel's rows of bytes are padded to whole tiles, with at least one to spare. */
  stride = 0;
  /** The weight of the cheapest position. */
  leastWeight: number;
  /** A terrain that weighs what every open position does, or -1 if they differ. */
  evenTerrain: number;
  /** For each terrain, the first of the same weight. That is the one written, so equal costs have no border. */
  readonly #firstAlike: number[];
  readonly #passable: number[];
  /** How many positions have each terrain; only if the rules give terrains different weights. */
  readonly #counts: Int32Array | undefined;

  constructor(
    private readonly moves: GridMoves,
    readonly width: number,
    readonly height: number,
  ) {
    const { weights, prices } = moves;
    this.leastWeight = prices.leastWeight;
    this.#firstAlike = weights.map((weight) => weights.indexOf(weight));
    this.#passable = this.#firstAlike.filter((first, terrain) => first === terrain && weights[terrain] < Infinity);
    this.evenTerrain = this.#passable[0] ?? 0;
    if (this.#passable.length > 1) this.#counts = new Int32Array(weights.length);
  }

  /** Where weights differ, has the kernel keep the borders between them, and fills in solid ground all round. */
  setUp(kernel: Kernel, memory: Uint8Array): void {
    this.stride = kernel.rowStride();
    if (!this.#counts) return;
    const solid = this.moves.weights.indexOf(Infinity);
    const filler = Math.max(solid, 0);
    const first = kernel.terrainsAddress() - this.stride - 1;
    kernel.keepBorders(solid);
    memory.fill(filler, first, first + this.stride * (this.height + 2) + 1);
    this.#counts[filler] = this.width * this.height;
  }

  write(memory: Uint8Array, address: number, rectangle: Rectangle): void {
    const [minX, minY, maxX, maxY] = rectangle;
    const { size, store } = this.moves;
    const counts = this.#counts;
    const firstAlike = this.#firstAlike;
    const length = maxX - minX + 1;
    const source = size === 1 ? store.cells : this.#dearestIn(rectangle);
    for (let y = minY; y <= maxY; y++) {
      const from = size === 1 ? y * store.width + minX : (y - minY) * length;
      const to = address + y * this.stride + minX;
      if (!counts) {
        memory.set(source.subarray(from, from + length), to);
        continue;
      }
      for (let x = 0; x < length; x++) {
        const terrain = firstAlike[source[from + x]];
        counts[memory[to + x]]--;
        counts[terrain]++;
        memory[to + x] = terrain;
      }
    }
    if (counts) this.#weigh(counts);
  }

  /** Takes the dearest along the rows and then down the columns, which costs a body's side and not its rectangle. */
  #dearestIn([minX, minY, maxX, maxY]: Rectangle): Uint8Array {
    const { size, costs, store } = this.moves;
    const { cells } = store;
    const length = maxX - minX + 1;
    const dearest = new Uint8Array(length * (maxY - minY + size));
    for (let y = minY, at = 0; y < maxY + size; y++) {
      for (let cell = y * store.width + minX, end = at + length; at < end; cell++, at++) {
        let terrain = cells[cell];
        for (let next = cell + 1; next < cell + size; next++)
          if (costs[cells[next]] > costs[terrain]) terrain = cells[next];
        dearest[at] = terrain;
      }
    }
    for (let at = 0, end = length * (maxY - minY + 1); at < end; at++) {
      for (let below = at + length; below < at + size * length; below += length) {
        if (costs[dearest[below]] > costs[dearest[at]]) dearest[at] = dearest[below];
      }
    }
    return dearest;
  }

  #weigh(counts: Int32Array): void {
    const { weights } = this.moves;
    let cheapest = -1;
    let most = 0;
    for (const terrain of this.#passable) {
      if (counts[terrain] === 0) continue;
      if (cheapest < 0 || weights[terrain] < weights[cheapest]) cheapest = terrain;
      most = Math.max(most, weights[terrain]);
    }
    if (cheapest < 0) cheapest = this.#passable[0];
    this.leastWeight = weights[cheapest];
    this.evenTerrain = most <= this.leastWeight ? cheapest : -1;
  }
}
