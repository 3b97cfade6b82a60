import type { GridMoves } from '../../moves/grid-moves';

/** A box of positions, both ends included. */
export type Area = readonly [minX: number, minY: number, maxX: number, maxY: number];

/** Writes the dearest terrain under the body at each position into the kernel's memory, and counts them if they differ. */
export class GridTerrains {
  /** The weight of the cheapest position. */
  leastWeight: number;
  /** A terrain that weighs what every open position does, or -1 if they differ. */
  evenTerrain: number;
  readonly #passable: number[] = [];
  /** How many positions have each terrain; only if the rules give terrains different weights. */
  readonly #counts: Int32Array | undefined;

  constructor(
    private readonly moves: GridMoves,
    private readonly stride: number,
    positions: number,
  ) {
    const { weights, prices } = moves;
    this.leastWeight = prices.leastWeight;
    weights.forEach((weight, terrain) => weight < Infinity && this.#passable.push(terrain));
    this.evenTerrain = this.#passable[0] ?? 0;
    if (this.#passable.some((terrain) => weights[terrain] !== prices.leastWeight)) {
      this.#counts = new Int32Array(weights.length);
      this.#counts[0] = positions;
    }
  }

  write(memory: Uint8Array, address: number, area: Area): void {
    const [minX, minY, maxX, maxY] = area;
    const { size, store } = this.moves;
    const counts = this.#counts;
    const length = maxX - minX + 1;
    const source = size === 1 ? store.cells : this.#dearestIn(area);
    for (let y = minY; y <= maxY; y++) {
      const from = size === 1 ? y * store.width + minX : (y - minY) * length;
      const to = address + y * this.stride + minX;
      if (!counts && length > 16) {
        memory.set(source.subarray(from, from + length), to);
        continue;
      }
      for (let x = 0; x < length; x++) {
        if (counts && memory[to + x] !== source[from + x]) {
          counts[memory[to + x]]--;
          counts[source[from + x]]++;
        }
        memory[to + x] = source[from + x];
      }
    }
    if (counts) this.#weigh(counts);
  }

  /** Takes the dearest along the rows and then down the columns, which costs a body's side and not its area. */
  #dearestIn([minX, minY, maxX, maxY]: Area): Uint8Array {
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
