import fc from 'fast-check';

/** WAYVOX_SEED picks other random cases. */
export const seed = Number(process.env.WAYVOX_SEED ?? 1);

/** WAYVOX_RUNS multiplies the number of cases of every property. A deep run needs `--testTimeout=0`. */
export const depth = Number(process.env.WAYVOX_RUNS ?? 1);

/** A small repeatable generator (mulberry32), for draws that depend on the map drawn so far. */
export class Random {
  constructor(private state: number) {}

  /** From 0 up to, but without, 1. */
  fraction(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  /** From `min` to `max`, both included. */
  int(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.int(0, choices.length - 1)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const j = this.int(0, i);
      [result[i], result[j]] = [result[j], result[i]];
    }
    return result;
  }
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Holds a property to `runs` random cases. */
export function forRandomCases(runs: number, property: (random: Random) => void): void {
  const caseSeeds = fc.noShrink(fc.noBias(fc.integer()));
  fc.assert(
    fc.property(caseSeeds, (caseSeed) => property(new Random(caseSeed))),
    { seed, numRuns: Math.ceil(runs * depth), includeErrorInReport: true },
  );
}
