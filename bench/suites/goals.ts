import { wayvox, type Wayvox } from '../built-package';
import { COLONIES, furnished, spotInRoom, type Place } from '../generators/colonies';
import { Random } from '../generators/random';
import { printColumns, printNote, printTargets } from '../harness/report';
import type { Settings } from '../harness/settings';
import { medians, timed } from '../harness/stopwatch';

const ITEMS = 2000;
const PAWNS = 2000;
/** A pawn picks an item up from beside it. */
const REACH = 1.5;

type Figures = Record<'GoalSet' | 'to that item' | 'to its cell', number>;

export async function run(settings: Settings): Promise<void> {
  printNote(`The cheapest of ${ITEMS} near goals in a colony, against a query for the goal that it reached.`);
  const figures = new Map<string, Figures>();
  for (const name of Object.keys(COLONIES)) figures.set(name, await measure(name, settings));
  printColumns('µs a query', figures);
  const over = (plain: keyof Figures): number[] => [...figures.values()].map((times) => times.GoalSet / times[plain]);
  printTargets(
    [...figures.keys()],
    [
      { figure: 'GoalSet, time in that of a query for that item', values: over('to that item'), atMost: 3 },
      { figure: 'the same, in that of a query for its cell', values: over('to its cell'), atMost: 3 },
    ],
  );
}

async function measure(name: string, { rounds }: Settings): Promise<Figures> {
  const { finder, pointAt } = furnished(COLONIES[name]());
  const random = new Random(3);
  const items = new wayvox.GoalSet<Place>(finder.map as Wayvox.Grid);
  const goalAt = (item: Place): Wayvox.NearGoal<Place> => ({ near: item, within: REACH });
  for (let count = 0; count < ITEMS; count++) {
    const item = pointAt(spotInRoom(random));
    items.add(goalAt(item), item);
  }
  const trips = Array.from({ length: PAWNS }, () => pointAt(spotInRoom(random))).flatMap((pawn) => {
    const { reached, cost } = finder.findPath(pawn, items);
    return reached === undefined ? [] : [{ pawn, item: reached, cost }];
  });
  const timeOf =
    (goalOf: (item: Place) => Wayvox.Goal<Place>, isSameGoal = true) =>
    (): number => {
      const { ms, result } = timed(() => trips.map(({ pawn, item }) => finder.findPath(pawn, goalOf(item)).cost));
      if (isSameGoal && result.some((cost, trip) => Math.abs(cost - trips[trip].cost) > 1e-4))
        throw new Error(`on ${name}, a goal costs otherwise alone than in its set`);
      return (1000 * ms) / trips.length;
    };
  const timers = {
    GoalSet: timeOf(() => items),
    'to that item': timeOf(goalAt),
    'to its cell': timeOf((item) => item, false),
  };
  await medians(3, timers);
  return medians(Math.max(rounds, 5), timers);
}
