import { printNote } from './harness/report';
import type { Settings } from './harness/settings';
import { timedAsync } from './harness/stopwatch';
import { NoMapsError } from './inputs/map-choice';

/** Each suite is the file of its name in suites/. */
export const SUITES: Readonly<Record<string, string>> = {
  grid: 'both engines against PathFinding.js, and the first query on a new grid',
  prepared: 'prepare() against PathFinding.js',
  preparing: 'the time and memory of prepare(), and the slices of prepareFor',
  healing: 'a prepared grid with an edit and a slice of prepareFor before every 20 queries',
  'four-way': '4-way grids against l1-path-finder',
  scattered: 'a clean map with 0.1% of its cells blocked',
  weighted: 'terrain costs against EasyStar',
  'thin-walls': 'maps where 1% of the cells have a thin wall, and where only one has',
  edits: 'one edit before every query',
  dynamic: 'edits and queries in turn, as in the dynamic track of the Grid-based Path Planning Competition',
  sealed: 'goals that cannot be reached',
  colony: 'isReachable for 2,000 items, with an edit before each batch',
  goals: 'the cheapest of 2,000 goals in a GoalSet, against a query for that one',
  cliffs: 'closest to a sealed room on 8192², and a graph after a million waypoints came and went',
  growth: 'set-up, memory and a short query from 512² to 8192²',
  options: 'near, avoid, size and closest against a plain query',
  smooth: 'smooth against the search that found the path',
  turns: 'turnCost against PathFinding.js',
  hex: 'HexFinder against ngraph.path, on the grids read as hexagons',
  'any-angle': 'AnyAngleFinder against GridFinder and a navigation mesh',
  fields: 'fieldTo on whole maps, update() after a tower, and a small fieldFrom on a huge one',
  layers: 'a cost layer against a plain query, and stopAt and noStop against a plain movement range',
  fly: 'flying through voxel maps',
  'fly-memory': 'the memory for every scenario of a huge voxel map',
  walk: 'walking against mineflayer-pathfinder',
  bots: 'wayvox/mineflayer against mineflayer-pathfinder, with digging, building and parkour',
  'long-walks': 'walking in worlds of 512×128×512, by default, prepared, and after edits and chunks that came and went',
  digging: 'trips of 100 blocks with dig and build, against the same walks without',
  huts: "a walker's goal sealed in a hut",
  mobs: 'a tick in which 300 mobs replan after 50 edits',
  crowds: 'Crowd on the multi-agent benchmarks: arrivals, and the sum of costs over its lower bound',
  throng: 'the time of a step and the memory of 10,000 agents with their own goals',
  roads: 'time and memory against ngraph.path',
  'link-in-range': 'how linkInRange scales',
  slices: 'PathQueue in slices of 2 ms',
  storage: 'load against prepare(), on 1024² grids and cities',
  pool: 'the throughput of FinderPool, and when it pays',
  pathfinding: 'wayvox/pathfinding against PathFinding.js',
  easystar: 'wayvox/easystar against EasyStar',
};

interface Suite {
  run(settings: Settings): void | Promise<void>;
}

export async function runSuite(name: string, settings: Settings): Promise<void> {
  printNote(`## ${name}: ${SUITES[name]}`);
  const suite = (await import(`./suites/${name}.ts`)) as Suite;
  try {
    const { ms } = await timedAsync(() => suite.run(settings));
    printNote(`Took ${Math.round(ms / 1000)} s.`);
  } catch (error) {
    if (!(error instanceof NoMapsError)) throw error;
    printNote(`Skipped: ${error.message}.`);
  }
}
