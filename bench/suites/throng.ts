import type * as Crowds from '../../src/crowd/index';
import { hasRelease, importBuilt, onRelease, wayvox, type Wayvox } from '../built-package';
import { CrowdWatch } from '../harness/crowd-watch';
import { retainedMemory } from '../harness/memory';
import { printTargets } from '../harness/report';
import type { Settings } from '../harness/settings';
import { median } from '../harness/statistics';
import { timed } from '../harness/stopwatch';
import { randomTrips } from '../inputs/crowd-maps';
import { gridMaps, type SuiteMap } from '../inputs/grid-maps';
import { gridFinder, toGrid } from '../solvers/wayvox';

const { Crowd } = await importBuilt<typeof Crowds>('crowd');

const ROUNDS = 5;
const STEPS_A_ROUND = 20;
const QUERIES_A_ROUND = 100;

export function run(settings: Settings): void {
  const [map] = gridMaps(settings, 'Berlin_0_1024');
  const trips = randomTrips(map.cells, settings.quick ? 1000 : 10_000);
  const askRelease = hasRelease ? onRelease(() => asker(map)) : (): number => NaN;
  const before = retainedMemory();
  const crowd = new Crowd<Wayvox.Point2>(new wayvox.GridFinder(toGrid(map.cells), { diagonal: 'never' }));
  const agents = trips.map(({ start, goal }) => crowd.add(start, { goal }));
  const watch = new CrowdWatch(map.cells, agents);
  const step = (): number => {
    const { ms } = timed(() => crowd.step());
    watch.check();
    return ms;
  };
  const planning = step();
  const rounds = Array.from({ length: ROUNDS }, (_, round) => {
    const times = Array.from({ length: STEPS_A_ROUND }, step);
    return { step: times.reduce((total, ms) => total + ms) / times.length, queries: askRelease(round) };
  });
  printTargets(
    [`${trips.length} agents on ${map.name}`],
    [
      { figure: 'planning, ms an agent', values: [planning / trips.length] },
      { figure: 'a step, ms', values: [median(rounds.map((round) => round.step))] },
      {
        figure: "a step, in the release's queries",
        values: [median(rounds.map((round) => (QUERIES_A_ROUND * round.step) / round.queries))],
        atMost: 100,
      },
      { figure: 'memory, MiB', values: [retainedMemory() - before], atMost: 500 },
      { figure: 'agents that moved in the last step', values: [watch.moved] },
    ],
  );
}

/** Returns a function that times one round's default queries, which no other round asks. */
function asker(map: SuiteMap): (round: number) => number {
  const finder = gridFinder(map.cells);
  const queries = map.manyQueries((ROUNDS + 1) * QUERIES_A_ROUND);
  const ask = (round: number): number => {
    const own = queries.filter((_, index) => index % (ROUNDS + 1) === round);
    return timed(() => own.forEach(({ start, goal }) => finder.findPath(start, goal))).ms;
  };
  ask(ROUNDS); // the warm-up
  return ask;
}
