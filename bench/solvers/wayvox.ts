// Finders with equal rules on one map share an engine and its prepare(), so each finder made here has its own map.
import { wayvox, type Wayvox } from '../built-package';
import type { Blocks } from '../generators/blocks';
import type { Cells } from '../generators/cells';
import type { Network } from '../generators/streets';
import type { Query } from '../harness/query';
import type { Solver } from '../harness/race';
import { paired } from '../harness/release';

/** What the benchmarks read of a path. */
export interface Answer {
  readonly cost: number;
  readonly corners: readonly unknown[];
}

export interface Finder<Point> {
  findPath(start: Point, goal: Point): Answer;
}

export const WASM_A_STAR = { engine: 'wasm', algorithm: 'astar' } as const;

export function toGrid({ width, height, data }: Cells): Wayvox.Grid {
  return wayvox.Grid.from({ width, height, data });
}

export function toWorld({ size, data }: Blocks): Wayvox.VoxelWorld {
  const world = new wayvox.VoxelWorld({ size });
  world.write([0, 0, 0], size, data);
  return world;
}

export function gridFinder(cells: Cells, rules: Wayvox.GridRules = {}): Wayvox.GridFinder {
  return new wayvox.GridFinder(toGrid(cells), rules);
}

export function walkFinder(blocks: Blocks, rules: Wayvox.WalkRules = {}): Wayvox.WalkFinder {
  return new wayvox.WalkFinder(toWorld(blocks), rules);
}

export function graphFinder({ positions, links }: Network, rules: Wayvox.GraphRules = {}): Wayvox.GraphFinder<2> {
  return new wayvox.GraphFinder(wayvox.WaypointGraph.from({ dimensions: 2, positions, links }), rules);
}

export function prepared<AnyFinder extends { prepare(): void }>(finder: AnyFinder): AnyFinder {
  finder.prepare();
  return finder;
}

/** Reads `corners`, which a path may build only on demand. */
export function read({ cost, corners }: Answer): Answer {
  return { cost, corners };
}

/** Times any call that returns a path. */
export function asking<Point>(findPath: (query: Query<Point>) => Answer): Solver<Point, Answer> {
  return {
    solve: (query) => read(findPath(query)),
    costOf: ({ cost, corners }) => (corners.length > 0 === cost < Infinity ? cost : NaN),
  };
}

/** Times the plain `findPath(start, goal)`. */
export function using<Point>(finder: Finder<NoInfer<Point>>): Solver<Point, Answer> {
  return asking(({ start, goal }) => finder.findPath(start, goal));
}

/** The same, on a finder of the working tree and one of the release. */
export function usingBoth<Point>(makeFinder: () => Finder<NoInfer<Point>>): Solver<Point, Answer> {
  return paired(() => using<Point>(makeFinder()));
}

/** Answers a batch by plain calls, one after another. */
export function answerEach<Point>(finder: Finder<NoInfer<Point>>, queries: readonly Query<Point>[]): Answer[] {
  return queries.map(({ start, goal }) => read(finder.findPath(start, goal)));
}
