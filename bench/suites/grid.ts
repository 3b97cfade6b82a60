import PF from 'pathfinding';
import { wayvox } from '../built-package';
import { inFreshProcess } from '../harness/fresh-process';
import { checkCost, type Cell, type Query } from '../harness/query';
import { printGain, raceRelease } from '../harness/release';
import { printColumns, printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { spread } from '../harness/statistics';
import { medians, timed } from '../harness/stopwatch';
import { gridMaps, ofSide, type GridMap, type SuiteMap } from '../inputs/grid-maps';
import { pathFindingJs } from '../solvers/pathfinding';
import { gridFinder, read, using, usingBoth, WASM_A_STAR } from '../solvers/wayvox';

export async function run(settings: Settings): Promise<void> {
  const maps = gridMaps(settings);
  compareWithRelease(maps, settings);
  if (settings.peers) await compareWithPeer(maps, settings);
}

function compareWithRelease(maps: readonly SuiteMap[], settings: Settings): void {
  const board = raceRelease(maps, settings, ({ cells, manyQueries }) => ({
    default: [usingBoth(() => gridFinder(cells)), manyQueries(settings.many)],
  }));
  printTargets(board.maps, [
    board.overRelease('default', { atLeast: 1.6 }),
    board.overRelease('default', { atLeast: 1, worst: true }),
  ]);
}

async function compareWithPeer(maps: readonly GridMap[], settings: Settings): Promise<void> {
  const board = raceOn(maps, settings, ({ cells, queries }) => ({
    default: [using(gridFinder(cells)), queries],
    'Wasm A*': [usingBoth(() => gridFinder(cells, WASM_A_STAR)), queries],
    'js engine': [usingBoth(() => gridFinder(cells, { engine: 'js' })), spread(queries, settings.some)],
    'PathFinding.js': [pathFindingJs(cells), spread(queries, settings.few)],
  }));
  printTargets(board.maps, [
    board.speedup('default', 'PathFinding.js', { atLeast: 300 }),
    board.speedup('Wasm A*', 'PathFinding.js', { atLeast: 20 }),
    board.speedup('Wasm A*', 'js engine', { atLeast: 3 }),
    board.speedup('js engine', 'PathFinding.js', { atLeast: 4 }),
    board.speedup('default', 'Wasm A*', { atLeast: 0.9, worst: true }),
  ]);
  await compareColdStarts(ofSide(maps, 1024), settings);
}

/** Both sides start from the same `[y][x]` arrays, in a process that has done nothing yet. */
async function compareColdStarts(maps: readonly GridMap[], { rounds }: Settings): Promise<void> {
  const times = new Map<string, Record<'first query' | "PathFinding.js's grid", number>>();
  for (const { name, cells, queries } of maps) {
    const matrix = cells.toMatrix();
    const [middling] = spread(queries, 1);
    const measurements = {
      'first query': () => inFreshProcess(import.meta.url, timeFirstQuery, matrix, middling),
      "PathFinding.js's grid": () => inFreshProcess(import.meta.url, timePeerGrid, matrix),
    };
    times.set(name, await medians(rounds, measurements));
  }
  printColumns('ms in a new process', times);
  const values = [...times.values()].map((ms) => ms['first query'] / ms["PathFinding.js's grid"]);
  const figure = "first query with all set-up, in PathFinding.js's grids";
  printTargets([...times.keys()], [{ figure, values, atMost: 1, worst: true }]);
  await printGain('first query', maps, rounds, ({ cells, queries }) =>
    inFreshProcess(import.meta.url, timeFirstQuery, cells.toMatrix(), spread(queries, 1)[0]),
  );
}

/** Includes copying the map, compiling the kernel and encoding the map. */
export function timeFirstQuery(matrix: number[][], query: Query<Cell>): number {
  const { ms, result } = timed(() =>
    read(new wayvox.GridFinder(wayvox.Grid.from(matrix)).findPath(query.start, query.goal)),
  );
  checkCost('a first query', query, result.cost);
  return ms;
}

export function timePeerGrid(matrix: number[][]): number {
  return timed(() => new PF.Grid(matrix)).ms;
}
