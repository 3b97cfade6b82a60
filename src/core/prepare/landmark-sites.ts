import type { Kernel } from '../generated/bindings';
import type { PlaceNumber } from '../wasm/kernel';

/** A landmark helps most beyond the ends of a trip. The higher this power, the more the rim of a map is preferred. */
const RIM_POWER = 4;

/** The places that may become the landmarks of one part of a map. */
export class LandmarkSites {
  /** For each place, the least and the sum of its costs in the columns so far. */
  readonly #least: number[];
  readonly #total: number[];

  constructor(private readonly places: readonly PlaceNumber[]) {
    this.#least = places.map(() => Number.MAX_SAFE_INTEGER);
    this.#total = places.map(() => 0);
  }

  /** A place that is far from its nearest landmark, and from all of them. At first it is the last place. */
  choose(): PlaceNumber {
    const scores = this.#least.map((least, index) => least * this.#total[index] ** RIM_POWER);
    return this.places[scores.lastIndexOf(Math.max(...scores))];
  }

  /** Takes in a column that has just been finished. */
  note(kernel: Kernel, column: number): void {
    this.places.forEach((place, index) => {
      const cost = kernel.columnCost(place, column);
      if (cost < 0) return;
      this.#least[index] = Math.min(this.#least[index], cost);
      this.#total[index] += cost;
    });
  }
}
