import { wayvox, type Wayvox } from '../built-package';
import { PATCH_COSTS, withCostPatches } from '../generators/cost-patches';
import { Random } from '../generators/random';
import { printFigures, printNote, printTargets } from '../harness/report';
import type { Settings } from '../harness/settings';
import { median, spread } from '../harness/statistics';
import { timed } from '../harness/stopwatch';
import { flyMaps } from '../inputs/fly-maps';
import { gridMaps } from '../inputs/grid-maps';
import { walkingTrips, walkMaps } from '../inputs/walk-maps';
import { gridFinder, walkFinder } from '../solvers/wayvox';

type Point = readonly number[];

interface Smoother {
  findPath(start: Point, goal: Point): Wayvox.Path<Point>;
  smooth(path: Wayvox.Path<Point>): Point[];
  canMoveStraight(from: Point, to: Point): boolean;
  costOf(points: readonly Point[]): number;
}

interface Case {
  readonly name: string;
  readonly finder: Smoother;
  readonly queries: readonly { readonly start: Point; readonly goal: Point }[];
}

export function run(settings: Settings): void {
  printNote('Each path is smoothed as it comes from findPath, on a finder that is not prepared.');
  const maps = gridMaps(settings);
  const grids = maps.map(({ name, cells, queries }) => ({ name, finder: gridFinder(cells), queries }));
  compare('grids', grids, settings);
  const weighted = maps.map(({ name, cells, queries }) => ({
    name,
    finder: gridFinder(withCostPatches(cells, new Random(1)), { costs: PATCH_COSTS }),
    queries: spread(queries, settings.few),
  }));
  compare('terrain costs', weighted, settings);
  const generated = { ...settings, folder: undefined, maps: undefined };
  const lengths = Array.from({ length: settings.some }, (_, trip) => 20 + 4 * trip);
  const walks = walkMaps(generated).map(({ name, blocks }) => ({
    name,
    finder: walkFinder(blocks),
    queries: walkingTrips(blocks, lengths),
  }));
  const flights = flyMaps(generated, []).map((map) => ({
    name: map.name,
    finder: new wayvox.FlyFinder(map.createWorld()),
    queries: map.firstQueries(settings.few),
  }));
  compare('voxels', [...walks, ...flights], settings);
}

function compare(title: string, cases: readonly Case[], settings: Settings): void {
  const names = cases.map(({ name }) => name);
  const times = cases.map((one) => measure(one, settings));
  printFigures(`${title}, µs a query`, names, {
    findPath: times.map(([search]) => search),
    smooth: times.map(([, smooth]) => smooth),
  });
  const values = times.map(([search, smooth]) => smooth / search);
  printTargets(names, [{ figure: 'smooth, time in that of the search', values, atMost: 1 }]);
}

function measure({ name, finder, queries }: Case, { warmUpMs, turnMs }: Settings): [search: number, smooth: number] {
  const pass = (): number[] => {
    const search = timed(() => queries.map(({ start, goal }) => finder.findPath(start, goal)));
    const smooth = timed(() => search.result.map((path) => finder.smooth(path)));
    return [search.ms, smooth.ms].map((ms) => (1000 * ms) / queries.length);
  };
  const passesFor = (ms: number): number[][] => {
    const passes = [];
    for (const end = performance.now() + ms; passes.length < 3 || performance.now() < end;) passes.push(pass());
    return passes;
  };
  passesFor(4 * warmUpMs);
  const passes = passesFor(4 * turnMs);
  for (const { start, goal } of queries) {
    const points = finder.smooth(finder.findPath(start, goal));
    const isLegal = (to: Point, i: number): boolean =>
      finder.canMoveStraight(points[i], to) || finder.costOf([points[i], to]) < Infinity;
    if (!points.slice(1).every(isLegal))
      throw new Error(`smooth drew an illegal line on ${name}, from ${String(start)}`);
  }
  return [median(passes.map(([search]) => search)), median(passes.map(([, smooth]) => smooth))];
}
