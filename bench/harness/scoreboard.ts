import { race, released, type Contender, type Released, type Timing } from './race';
import { printFigures, printTargets, type Bound, type Target } from './report';
import type { Effort } from './settings';

/** The results of one race on each of several maps. */
export class Scoreboard<Name extends string> {
  constructor(
    readonly maps: readonly string[],
    private readonly timings: readonly Readonly<Record<string, Timing>>[],
  ) {}

  /** A contender's microseconds a query, on each map. */
  means(name: Name | Released<Name>): number[] {
    return this.timingsOf(name).map((timing) => timing?.mean() ?? NaN);
  }

  /** How many times quicker one contender was than another on each map, on the queries that both ran. */
  speedup(name: Name | Released<Name>, other: Name | Released<Name>, bound: Bound = {}): Target {
    const others = this.timingsOf(other);
    const values = this.timingsOf(name).map((timing, map) => {
      const otherTiming = others[map];
      return timing && otherTiming ? timing.speedupOver(otherTiming) : NaN;
    });
    return { figure: `${name}, times ${other}`, values, ...bound };
  }

  /** How many times as long one contender took as another: for a target of "within 5 times". */
  slowdown(name: Name, other: Name | Released<Name>, bound: Bound = {}): Target {
    return { ...this.speedup(other, name, bound), figure: `${name}, time in that of ${other}` };
  }

  /** How many times quicker a paired contender was than the release. */
  overRelease(name: Name, bound: Bound = {}): Target {
    return { ...this.speedup(name, released(name), bound), figure: `${name}, times the release` };
  }

  printTimes(): void {
    const rows = this.names().map((name) => [`${name} (${this.queryCount(name)})`, this.means(name)] as const);
    printFigures('µs a query (queries a map)', this.maps, Object.fromEntries(rows));
  }

  /** Prints how each paired contender did against the release. */
  printGains(): void {
    const pairs = this.names().filter((name) => released(name) in this.timings[0]);
    if (pairs.length > 0)
      printTargets(
        this.maps,
        pairs.map((name) => this.overRelease(name)),
      );
  }

  private names(): Name[] {
    return Object.keys(this.timings[0]) as Name[];
  }

  private timingsOf(name: Name | Released<Name>): (Timing | undefined)[] {
    return this.maps.map((_, map) => this.timings.at(map)?.[name]);
  }

  private queryCount(name: Name): string {
    const counts = this.timingsOf(name).map((timing) => timing?.ids.length ?? 0);
    return [...new Set([Math.min(...counts), Math.max(...counts)])].join(' to ');
  }
}

/** Runs a race on each map, one map at a time, and prints the times. */
export function raceOn<Place extends { readonly name: string }, Name extends string, Point>(
  maps: readonly Place[],
  effort: Effort,
  contendersOn: (map: Place) => Record<Name, Contender<Point>>,
): Scoreboard<Name> {
  const names = maps.map((map) => map.name);
  const timings = maps.map((map) => race(map.name, effort, contendersOn(map)));
  const scoreboard = new Scoreboard<Name>(names, timings);
  scoreboard.printTimes();
  // A race that asks once has targets of its own against the release.
  if (!effort.askOnce) scoreboard.printGains();
  return scoreboard;
}
