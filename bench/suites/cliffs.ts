import { wayvox, type Wayvox } from '../built-package';
import { WALL } from '../generators/cells';
import { printColumns, printNote, printTargets } from '../harness/report';
import type { Settings } from '../harness/settings';
import { medians, timed } from '../harness/stopwatch';

const SIDE = 8192;
const GOAL = [6000, 5000];
/** From a room's middle to its wall. */
const ROOM_RADII = [3, 10, 50];
const STARTS = Array.from({ length: 16 }, (_, index) => [100 + 500 * index, 4000 - 250 * index]);

const TOWN_SIDE = 30;
const PASSERS = 1_000_000;

export async function run(settings: Settings): Promise<void> {
  await compareRooms(settings);
  await compareTowns(settings);
}

async function compareRooms({ rounds }: Settings): Promise<void> {
  printNote(`A goal in the middle of a sealed room, on an open ${SIDE}² grid. A plain query goes to the same end.`);
  const grid = new wayvox.Grid(SIDE, SIDE);
  const finder = new wayvox.GridFinder(grid);
  const figures = new Map<string, Record<'the first' | 'asked again' | 'plain', number>>();
  for (const radius of ROOM_RADII) {
    const fill = (reach: number, terrain: number): void =>
      grid.fill([GOAL[0] - reach, GOAL[1] - reach], [GOAL[0] + reach, GOAL[1] + reach], terrain);
    fill(radius, WALL);
    fill(radius - 1, 0);
    finder.findPath([0, 0], [1, 1]);
    const closest = (start: number[]): Wayvox.Path<Wayvox.Point2> => finder.findPath(start, GOAL, { closest: true });
    const first = timed(() => closest(STARTS[0])).ms;
    const trips = STARTS.map(closest).map(({ corners, cost }) => ({ end: corners[corners.length - 1], cost }));
    if (trips.some(({ end }) => Math.hypot(end[0] - GOAL[0], end[1] - GOAL[1]) !== radius + 1))
      throw new Error('closest did not come up to the wall');
    const timeOf = (ask: (start: number[], index: number) => { cost: number }) => (): number => {
      const { ms, result } = timed(() => STARTS.map(ask));
      if (result.some(({ cost }, index) => Math.abs(cost - trips[index].cost) > 1e-6)) throw new Error('costs differ');
      return ms / STARTS.length;
    };
    const plain = timeOf((start, index) => finder.findPath(start, trips[index].end));
    const times = await medians(Math.max(rounds, 15), { 'asked again': timeOf(closest), plain });
    figures.set(`${2 * radius + 1} cells wide`, { 'the first': first, ...times });
  }
  printColumns('ms a query', figures);
  const values = [...figures.values()].map((times) => times['asked again'] / times.plain);
  printTargets(
    [...figures.keys()],
    [{ figure: 'closest asked again, time in that of a plain query', values, atMost: 3, worst: true }],
  );
}

async function compareTowns({ rounds }: Settings): Promise<void> {
  const timeAfter = (passers: number) => (): number => {
    const graph = new wayvox.WaypointGraph({ dimensions: 2 });
    for (let id = 0; id < TOWN_SIDE ** 2; id++) {
      graph.add([id % TOWN_SIDE, Math.floor(id / TOWN_SIDE)]);
      if (id % TOWN_SIDE > 0) graph.link(id - 1, id);
      if (id >= TOWN_SIDE) graph.link(id - TOWN_SIDE, id);
    }
    const finder = new wayvox.GraphFinder(graph);
    for (let count = 0; count < passers; count++) graph.remove(graph.add([0.5, 0.5]));
    const { ms, result } = timed(() => finder.findPath(0, TOWN_SIDE ** 2 - 1));
    if (result.cost !== 2 * (TOWN_SIDE - 1)) throw new Error('a wrong cost across the town');
    return ms;
  };
  const times = await medians(rounds, {
    'on a new graph': timeAfter(0),
    'after a million came and went': timeAfter(PASSERS),
  });
  printColumns('ms for the next query', new Map([[`${TOWN_SIDE ** 2} waypoints`, times]]));
}
