// How a suite measures the release that `--against` names. Without one, its figures are `NaN`: "not measured".
import { hasRelease, onRelease, onReleaseAsync, wayvox } from '../built-package';
import type { Contender, Solver } from './race';
import { printNote, printTargets, type Bound, type Target } from './report';
import { raceOn, Scoreboard } from './scoreboard';
import type { Effort } from './settings';
import { medians } from './stopwatch';

/**
 * Calls `make` for the working tree, and again for the release, which then takes its turn in the same rounds.
 * So `make` must create its own map and finder, and use nothing that the release lacks.
 */
export function paired<Point, Answer>(make: () => Solver<Point, Answer>): Solver<Point, Answer> {
  const solver = make();
  if (!hasRelease) return solver;
  const release = onRelease(make);
  const beforePass = (): void => onRelease(() => release.beforePass?.());
  return { ...solver, release: { ...release, beforePass } };
}

/**
 * The race for targets that are stated against the release. It times each query once, so that nothing is in the
 * processor's caches for having just been asked: give it `effort.many`. Without a release it runs nothing.
 */
export function raceRelease<Place extends { readonly name: string }, Name extends string, Point>(
  maps: readonly Place[],
  effort: Effort,
  contendersOn: (map: Place) => Record<Name, Contender<Point>>,
): Scoreboard<Name> {
  if (!hasRelease)
    return new Scoreboard<Name>(
      maps.map((map) => map.name),
      [],
    );
  printNote('Against the release, on queries that were not asked before:');
  return raceOn(maps, { ...effort, rounds: roundsAskingOnce(effort), askOnce: true }, contendersOn);
}

/** More rounds of fewer queries take no longer, and steady the median. */
export function roundsAskingOnce({ rounds }: Effort): number {
  return Math.max(rounds, 5);
}

/** Makes something of each build, and returns a function that gives the one for the build in use. */
export function onePerBuild<Thing>(make: () => Thing): () => Thing {
  const things = new Map([[wayvox, make()]]);
  if (hasRelease) onRelease(() => things.set(wayvox, make()));
  return () => things.get(wayvox) as Thing;
}

/** A time, or another figure of which less is better, for both builds. */
export interface Pair {
  readonly tree: number;
  readonly release: number;
}

/** For work that is no query: the median of what `measure` returns on each build, in turns. */
export function measureBoth(rounds: number, measure: () => number | Promise<number>): Promise<Pair> {
  return medians(rounds, { tree: measure, release: () => (hasRelease ? onReleaseAsync(measure) : NaN) });
}

/** Prints how `measure` on the working tree compares with the release, in each column. Without one it runs nothing. */
export async function printGain<Column extends { readonly name: string }>(
  figure: string,
  columns: readonly Column[],
  rounds: number,
  measure: (column: Column) => number | Promise<number>,
): Promise<void> {
  if (!hasRelease) return;
  const pairs: Pair[] = [];
  for (const column of columns) pairs.push(await measureBoth(rounds, () => measure(column)));
  printTargets(
    columns.map(({ name }) => name),
    [overRelease(figure, pairs)],
  );
}

/** How many times quicker the working tree was than the release, in each column. */
export function overRelease(name: string, pairs: readonly Pair[], bound: Bound = {}): Target {
  return { figure: `${name}, times the release`, values: pairs.map(({ tree, release }) => release / tree), ...bound };
}
