import { clearLitter } from './memory';
import { median } from './statistics';

export interface Timed<Result> {
  readonly ms: number;
  readonly result: Result;
}

export function timed<Result>(work: () => Result): Timed<Result> {
  const began = performance.now();
  const result = work();
  return { ms: performance.now() - began, result };
}

export async function timedAsync<Result>(work: () => Result): Promise<Timed<Awaited<Result>>> {
  const began = performance.now();
  const result = await work();
  return { ms: performance.now() - began, result };
}

/** Takes each measurement once a round, in turn, and returns the median of each. */
export async function medians<Name extends string>(
  rounds: number,
  measurements: Record<Name, () => number | Promise<number>>,
): Promise<Record<Name, number>> {
  const names = Object.keys(measurements) as Name[];
  const samples = names.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, name] of names.entries()) {
      clearLitter();
      samples[index].push(await measurements[name]());
    }
  }
  return Object.fromEntries(names.map((name, index) => [name, median(samples[index])])) as Record<Name, number>;
}
