/** A broken promise. `claim` is the same wherever that promise breaks, so a shrunk case can be matched to it. */
export class Violation extends Error {
  constructor(
    readonly claim: string,
    readonly evidence: unknown,
  ) {
    super(`expected that ${claim}: ${toJson(evidence).slice(0, 1500)}`);
  }
}

/** An assertion that is cheap enough to run on every cell of every field. */
export function ensure(holds: boolean, claim: string, evidence: unknown): asserts holds {
  if (!holds) throw new Violation(claim, evidence);
}

export function ensureSame(actual: unknown, expected: unknown, claim: string): void {
  ensure(JSON.stringify(actual) === JSON.stringify(expected), claim, { actual, expected });
}

/** JSON that keeps `Infinity`, as 1e999. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_, item) => (item === Infinity ? '∞' : item)).replaceAll('"∞"', '1e999');
}

/** Costs are promised to one part in a million. */
export const PROMISED = 1e-6;

/** What adding up doubles in another order can change. */
export const ROUNDING = 1e-9;

export function isClose(actual: number, expected: number, tolerance = PROMISED): boolean {
  return actual === expected || (expected < Infinity && Math.abs(actual - expected) <= expected * tolerance);
}

/** `maxCost` has a margin of a part in a million. Only costs right at the margin's edge may fall on either side. */
export const surelyWithin = (cost: number, maxCost = Infinity) => cost < Infinity && cost <= maxCost * (1 + 6e-7);
export const maybeWithin = (cost: number, maxCost = Infinity) => cost < Infinity && cost <= maxCost * (1 + 1.5e-6);
