/** Whole numbers that stand for the lengths 1, √2 and √3, or for the same moves made of straight steps. */
export type Lengths = readonly [straight: number, acrossTwoAxes: number, acrossThreeAxes: number];

/** No diagonals. 20 rather than 1 keeps a link or a turn that costs 0.5 or 0.1 whole. */
export const STRAIGHT_LENGTHS: Lengths = [20, 40, 60];
/** 3363/2378 is √2 to 5e-8. */
export const LENGTHS_2D: Lengths = [2378, 3363, 3363 + 2378];
/** 23302/16477 is √2 to 1.4e-7, and 28539/16477 is √3 to 5e-8. */
export const LENGTHS_3D: Lengths = [16477, 23302, 28539];

const MAX_MULTIPLIER = 100;
/** Up to here whole numbers are exact in a 32-bit float, which is how the kernel stores a voxel's weight. */
const MAX_WHOLE_WEIGHT = 2 ** 24;

/** Sums of this much stay finite. It takes a link that costs over 1e290 to reach it. */
const MAX_FLAT_UNITS = 1e300;

/**
 * Rounds an agent's costs, once, for both engines. A search prices a step at a whole length times a weight.
 *
 * Two orders of the same steps must add up to the very same number, or A* explores every one of the equally
 * cheap paths across open ground. So weights are small whole numbers where the costs allow it, which also lets the
 * kernel use its ring of buckets, and have 24 bits otherwise. A step errs by less than 2e-7.
 */
export class Prices {
  /** The weight of the cheapest place. */
  readonly leastWeight: number;
  /** What a cost of 1 comes to in a search. */
  readonly unit: number;
  /** Whether every weight is a whole number. */
  readonly isWhole: boolean;
  readonly weightPerCost: number;

  /** @param costs every finite cost that a place can have */
  constructor(
    costs: readonly number[],
    readonly lengths: Lengths,
  ) {
    const cheapest = costs.reduce((least, cost) => Math.min(least, cost), costs[0] ?? 1);
    const multiplier = wholeMultiplier(costs, cheapest);
    this.isWhole = multiplier !== undefined;
    this.leastWeight = multiplier ?? 1;
    this.weightPerCost = this.leastWeight / cheapest;
    this.unit = this.weightPerCost * lengths[0];
  }

  /** The weight of a place that has this cost; `Infinity` for a solid. */
  weight(cost: number): number {
    const weight = cost * this.weightPerCost;
    return this.isWhole ? Math.round(weight) : Math.fround(weight);
  }

  /** What a link or a turn of this cost comes to in a search. */
  flat(cost: number): number {
    const units = Math.min(cost * this.unit, MAX_FLAT_UNITS);
    if (isWhole(units)) return Math.round(units);
    return units > 1e-30 && units < 1e30 ? Math.fround(units) : units;
  }
}

function isWhole(value: number): boolean {
  return Math.abs(value - Math.round(value)) <= value * 1e-12;
}

/** The least weight for the cheapest cost that makes all weights whole, if there is a small one. */
function wholeMultiplier(costs: readonly number[], cheapest: number): number | undefined {
  for (let multiplier = 1; multiplier <= MAX_MULTIPLIER; multiplier++) {
    const scale = multiplier / cheapest;
    if (costs.every((cost) => cost * scale <= MAX_WHOLE_WEIGHT && isWhole(cost * scale))) return multiplier;
  }
  return undefined;
}

/** The different finite costs of a table. */
export function finiteCosts(table: readonly number[]): number[] {
  const costs: number[] = [];
  for (const cost of table) if (cost < Infinity && !costs.includes(cost)) costs.push(cost);
  return costs;
}
