/** How much work a run does. Each count is an odd multiple of the next, so that `spread` picks nested subsets. */
export interface Effort {
  /** Queries a map in a race that asks each only once. */
  readonly many: number;
  /** Queries a map. */
  readonly all: number;
  /** Queries a map for contenders that take milliseconds. */
  readonly some: number;
  /** Queries a map for contenders that take a good part of a second. */
  readonly few: number;
  readonly rounds: number;
  readonly warmUpMs: number;
  /** A contender repeats its queries until its turn has lasted this long. */
  readonly turnMs: number;
  /** Share the queries out between the warm-up and the rounds, so that none that is timed was asked before. */
  readonly askOnce?: boolean;
}

export interface Settings extends Effort {
  readonly quick: boolean;
  /** Whether to run more than a suite's own race against the release. */
  readonly peers: boolean;
  /** Where the map files are. Without it, maps are generated. */
  readonly folder: string | undefined;
  /** The names of the maps to run. Without them, each suite chooses. */
  readonly maps: readonly string[] | undefined;
}

export const FULL: Effort = { many: 1350, all: 90, some: 30, few: 10, rounds: 3, warmUpMs: 80, turnMs: 60 };
export const QUICK: Effort = { many: 405, all: 27, some: 9, few: 3, rounds: 1, warmUpMs: 60, turnMs: 60 };
