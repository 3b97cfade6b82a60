import { hasRelease, onRelease, wayvox, type Wayvox } from '../built-package';
import type { Cells } from '../generators/cells';
import type { Cell, Query } from '../harness/query';
import type { Contender, Solver } from '../harness/race';
import { roundsAskingOnce } from '../harness/release';
import { printColumns, printNote, printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { mean, spread, sum } from '../harness/statistics';
import { timed } from '../harness/stopwatch';
import { gridMaps } from '../inputs/grid-maps';
import { recast } from '../solvers/recast';
import { asking, gridFinder, toGrid, using } from '../solvers/wayvox';

const GRID = hasRelease ? 'GridFinder (release)' : 'GridFinder';
const PEER = 'recast-navigation';
const MAX_QUERIES = 360;

const middle = ([x, y]: Cell): Cell => [x + 0.5, y + 0.5];

function anyAngleFinder(cells: Cells): Wayvox.AnyAngleFinder {
  return new wayvox.AnyAngleFinder(toGrid(cells));
}

function betweenMiddles(finder: Wayvox.AnyAngleFinder): Solver<Cell> {
  return asking(({ start, goal }) => finder.findPath(middle(start), middle(goal)));
}

export function run(settings: Settings): void {
  const facts = new Map<string, Record<string, number>>();
  let mesh: ReturnType<typeof recast> | undefined;
  printNote(
    'Each query is timed once, and none was asked before. A finder keeps what corners see from one to the next.',
  );
  const effort = { ...settings, rounds: roundsAskingOnce(settings), askOnce: true };
  const board = raceOn(gridMaps(settings), effort, ({ name, cells, manyQueries }): Record<string, Contender<Cell>> => {
    const trips = manyQueries(Math.min(settings.many, MAX_QUERIES));
    const reference = betweenMiddles(anyAngleFinder(cells));
    const all = trips.map((query) => ({
      ...query,
      cost: reference.costOf(reference.solve(query), query),
      published: false,
    }));
    const prepared = anyAngleFinder(cells);
    const prepareMs = timed(() => prepared.prepare()).ms;
    mesh?.destroy();
    const built = timed(() => (settings.peers ? recast(cells) : undefined));
    const peer = (mesh = built.result);
    const peerLength = (query: Query<Cell>): number => peer?.costOf(peer.solve(query), query) ?? Infinity;
    // The mesh loses some narrow passages. Every contender runs just the trips on which the peer arrives.
    const lines = peer ? all.filter((query) => peerLength(query) < Infinity) : all;
    const steps = trips.filter((trip) => lines.some(({ id }) => id === trip.id));
    const sample = spread(lines, settings.some);
    const stepper = gridFinder(cells);
    facts.set(name, {
      'a new finder and its first query, ms': mean(
        spread(lines, settings.few).map((query) => timed(() => betweenMiddles(anyAngleFinder(cells)).solve(query)).ms),
      ),
      'prepare(), ms': prepareMs,
      [`${PEER}'s mesh, ms`]: peer ? built.ms : NaN,
      [`${PEER} arrives, %`]: peer ? (100 * lines.length) / all.length : NaN,
      [`${PEER}, % longer`]: peer ? excess(lines, peerLength) : NaN,
      'GridFinder, % longer': excess(sample, ({ start, goal }) => stepper.findPath(start, goal).cost),
      'smooth, % longer': excess(sample, ({ start, goal }) => lengthOf(stepper.smooth(stepper.findPath(start, goal)))),
    });
    return {
      default: [betweenMiddles(anyAngleFinder(cells)), lines],
      prepared: [betweenMiddles(prepared), lines],
      [GRID]: [using(hasRelease ? onRelease(() => gridFinder(cells)) : stepper), steps],
      ...(peer && { [PEER]: [peer, lines] }),
    };
  });
  mesh?.destroy();
  printColumns('', facts);
  printTargets(board.maps, [
    board.slowdown('default', GRID, { atMost: 5 }),
    board.slowdown('prepared', GRID, { atMost: 1 }),
    board.speedup('prepared', PEER, { atLeast: 10 }),
    board.speedup('default', PEER),
  ]);
}

/** By how many per cent these paths together are longer than the shortest. */
function excess(queries: readonly Query<Cell>[], length: (query: Query<Cell>) => number): number {
  return 100 * (sum(queries.map(length)) / sum(queries.map(({ cost }) => cost)) - 1);
}

function lengthOf(points: readonly Cell[]): number {
  return sum(points.slice(1).map(([x, y], index) => Math.hypot(x - points[index][0], y - points[index][1])));
}
