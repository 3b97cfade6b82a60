import { race, type Contender, type Timing } from './race';
import { printFigures, type Bound, type Target } from './report';
import type { Effort } from './settings';

/** The results of one race on each of several maps. */
export class Scoreboard<Name extends string> {
  constructor(
    readonly maps: readonly string[],
    private readonly timings: readonly Record<Name, Timing>[],
  ) {}

  /** A contender's microseconds a query, on each map. */
  means(name: Name): number[] {
    return this.timings.map((timing) => timing[name].mean());
  }

  /** How many times quicker one contender was than another on each map, on the queries that both ran. */
  speedup(name: Name, other: Name, bound: Bound = {}): Target {
    const values = this.timings.map((timing) => timing[name].speedupOver(timing[other]));
    return { figure: `${name}, times ${other}`, values, ...bound };
  }

  printTimes(): void {
    const names = Object.keys(this.timings[0]) as Name[];
    const rows = names.map((name) => [`${name} (${this.queryCount(name)})`, this.means(name)] as const);
    printFigures('µs a query (queries a map)', this.maps, Object.fromEntries(rows));
  }

  private queryCount(name: Name): string {
    const counts = this.timings.map((timing) => timing[name].ids.length);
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
  const scoreboard = new Scoreboard(names, timings);
  scoreboard.printTimes();
  return scoreboard;
}
