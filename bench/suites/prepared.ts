import { printGain, raceRelease } from '../harness/release';
import { printFigures, printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { spread } from '../harness/statistics';
import { medians, timed } from '../harness/stopwatch';
import { gridMaps, ofSide, type GridMap, type SuiteMap } from '../inputs/grid-maps';
import { pathFindingJs } from '../solvers/pathfinding';
import { gridFinder, prepared, using, usingBoth } from '../solvers/wayvox';

export async function run(settings: Settings): Promise<void> {
  const maps = gridMaps(settings);
  compareWithRelease(maps, settings);
  if (settings.peers) await compareWithPeer(maps, settings);
}

function compareWithRelease(maps: readonly SuiteMap[], settings: Settings): void {
  const board = raceRelease(maps, settings, ({ cells, manyQueries }) => ({
    prepared: [usingBoth(() => prepared(gridFinder(cells))), manyQueries(settings.many)],
  }));
  printTargets(board.maps, [
    board.overRelease('prepared', { atLeast: 3 }),
    board.overRelease('prepared', { atLeast: 1, worst: true }),
  ]);
}

async function compareWithPeer(maps: readonly GridMap[], settings: Settings): Promise<void> {
  const board = raceOn(maps, settings, ({ cells, queries }) => ({
    prepared: [using(prepared(gridFinder(cells))), queries],
    default: [using(gridFinder(cells)), queries],
    'PathFinding.js': [pathFindingJs(cells), spread(queries, settings.few)],
  }));

  const prepareMs: number[] = [];
  for (const { cells } of maps) {
    const { ms } = await medians(settings.rounds, { ms: () => timed(() => prepared(gridFinder(cells))).ms });
    prepareMs.push(ms);
  }
  printFigures('ms', board.maps, { 'a new grid and finder, and prepare()': prepareMs });

  const judged = ofSide(maps, 1024);
  const inPeerQueries = board
    .means('PathFinding.js')
    .map((microseconds, index) => (judged.includes(maps[index]) ? (1000 * prepareMs[index]) / microseconds : NaN));
  printTargets(board.maps, [
    board.speedup('prepared', 'PathFinding.js', { atLeast: 1500 }),
    board.speedup('prepared', 'default'),
    { figure: "prepare() on 1024², in PathFinding.js's queries", values: inPeerQueries, atMost: 3, worst: true },
  ]);
  await printGain('prepare()', maps, 1, ({ cells }) => timed(() => prepared(gridFinder(cells))).ms);
}
