import { raceRelease } from '../harness/release';
import { printColumns, printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { medians, timed } from '../harness/stopwatch';
import { gridMaps, type GridMap, type SuiteMap } from '../inputs/grid-maps';
import { priced, quickReference } from '../inputs/reference';
import { l1PathFinder } from '../solvers/l1-path-finder';
import { gridFinder, prepared, using, usingBoth, WASM_A_STAR } from '../solvers/wayvox';

const FOUR_WAY = { diagonal: 'never' } as const;

export async function run(settings: Settings): Promise<void> {
  const maps = gridMaps(settings);
  compareWithRelease(maps, settings);
  if (settings.peers) await compareWithPeer(maps, settings);
}

function compareWithRelease(maps: readonly SuiteMap[], settings: Settings): void {
  const board = raceRelease(maps, settings, ({ cells, manyQueries }) => {
    const queries = priced(
      manyQueries(settings.many),
      quickReference(() => gridFinder(cells, FOUR_WAY)),
    );
    return {
      prepared: [usingBoth(() => prepared(gridFinder(cells, FOUR_WAY))), queries],
      default: [usingBoth(() => gridFinder(cells, FOUR_WAY)), queries],
    };
  });
  printTargets(board.maps, [
    board.overRelease('prepared', { atLeast: 2.5 }),
    board.overRelease('prepared', { atLeast: 1, worst: true }),
    board.overRelease('default'),
  ]);
}

async function compareWithPeer(maps: readonly GridMap[], settings: Settings): Promise<void> {
  const board = raceOn(maps, settings, ({ cells, queries: trips }) => {
    const queries = priced(trips, gridFinder(cells, { ...FOUR_WAY, engine: 'js' }));
    return {
      prepared: [using(prepared(gridFinder(cells, FOUR_WAY))), queries],
      default: [using(gridFinder(cells, FOUR_WAY)), queries],
      'Wasm A*': [using(gridFinder(cells, { ...FOUR_WAY, ...WASM_A_STAR })), queries],
      'l1-path-finder': [l1PathFinder(cells), queries],
    };
  });

  const setUps = new Map<string, Record<'prepared' | 'l1-path-finder', number>>();
  for (const { name, cells } of maps) {
    const measurements = {
      prepared: () => timed(() => prepared(gridFinder(cells, FOUR_WAY))).ms,
      'l1-path-finder': () => timed(() => l1PathFinder(cells)).ms,
    };
    setUps.set(name, await medians(settings.rounds, measurements));
  }
  printColumns('ms to set up', setUps);

  const setUpSpeedups = [...setUps.values()].map((ms) => ms['l1-path-finder'] / ms.prepared);
  printTargets(board.maps, [
    board.speedup('prepared', 'l1-path-finder', { atLeast: 2 }),
    { figure: "set-up, times as quick as l1-path-finder's", values: setUpSpeedups, atLeast: 1 },
    board.speedup('default', 'Wasm A*', { atLeast: 0.9, worst: true }),
  ]);
}
