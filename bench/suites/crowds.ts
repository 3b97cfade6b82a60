import type * as Crowds from '../../src/crowd/index';
import { importBuilt, wayvox, type Wayvox } from '../built-package';
import { CrowdWatch } from '../harness/crowd-watch';
import { printColumns, printTargets, type Target } from '../harness/report';
import type { Settings } from '../harness/settings';
import { timed } from '../harness/stopwatch';
import { crowdMaps, type CrowdMap } from '../inputs/crowd-maps';
import { toGrid } from '../solvers/wayvox';

const { Crowd } = await importBuilt<typeof Crowds>('crowd');

const MOST_STEPS = 10_000;

/** How many agents run, and the most that their sum of costs may be over its bound. */
type Load = readonly [agents: number, atMost: number];
const ON_A_SMALL_MAP: Load[] = [
  [50, 1.35],
  [400, 3],
];
const ON_A_LARGE_MAP: Load[] = [[1000, 1.6]];

export function run(settings: Settings): void {
  const figures = new Map<string, Record<string, number>>();
  const targets: Target[] = [];
  for (const map of crowdMaps(settings)) {
    for (const [agents, atMost] of map.trips.length < 1000 ? ON_A_SMALL_MAP : ON_A_LARGE_MAP) {
      const name = `${map.name}, ${agents}`;
      const { ratio, ...rest } = play(map, agents);
      figures.set(name, rest);
      targets.push({ figure: `${name}: sum of costs over its bound`, values: [ratio], atMost });
    }
  }
  printColumns('four directions, every step checked', figures);
  printTargets(['measured'], targets);
}

function play({ name, cells, trips }: CrowdMap, count: number): Record<string, number> {
  const finder = new wayvox.GridFinder(toGrid(cells), { diagonal: 'never' });
  const crowd = new Crowd<Wayvox.Point2>(finder);
  const chosen = trips.slice(0, count);
  const agents = chosen.map(({ start, goal }) => crowd.add(start, { goal }));
  const watch = new CrowdWatch(cells, agents);
  const times: number[] = [];
  while (watch.arrived < agents.length) {
    if (watch.steps === MOST_STEPS) throw new Error(`${name}: only ${watch.arrived} of ${agents.length} arrived`);
    times.push(timed(() => crowd.step()).ms);
    watch.check();
  }
  const bound = sum(chosen.map(({ start, goal }) => finder.findPath(start, goal).cost));
  return {
    ratio: sum(watch.costs) / bound,
    arrived: watch.arrived,
    steps: watch.steps,
    'first step, ms': times[0],
    'later steps, mean ms': sum(times.slice(1)) / (times.length - 1),
  };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
