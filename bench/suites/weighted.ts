import type { Wayvox } from '../built-package';
import { PATCH_COSTS, withCostPatches } from '../generators/cost-patches';
import { Random } from '../generators/random';
import { raceRelease } from '../harness/release';
import { printNote, printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { spread } from '../harness/statistics';
import { gridMaps, type GridMap, type SuiteMap } from '../inputs/grid-maps';
import { priced, quickReference } from '../inputs/reference';
import { weightedEasyStar } from '../solvers/easystar';
import { gridFinder, prepared, using, usingBoth } from '../solvers/wayvox';

export function run(settings: Settings): void {
  const maps = gridMaps(settings).map((map) => ({ ...map, cells: withCostPatches(map.cells, new Random(3)) }));
  for (const diagonal of ['never', 'no-corners'] as const) {
    printNote(`With \`diagonal: '${diagonal}'\`:`);
    const rules = { diagonal, costs: PATCH_COSTS };
    compareWithRelease(maps, rules, settings);
    if (settings.peers) compareWithPeer(maps, rules, settings);
  }
}

function compareWithRelease(maps: readonly SuiteMap[], rules: Wayvox.GridRules, settings: Settings): void {
  const board = raceRelease(maps, settings, ({ cells, manyQueries }) => {
    const queries = priced(
      manyQueries(settings.all),
      quickReference(() => gridFinder(cells, rules)),
    );
    return {
      default: [usingBoth(() => gridFinder(cells, rules)), queries],
      prepared: [usingBoth(() => prepared(gridFinder(cells, rules))), queries],
    };
  });
  printTargets(board.maps, [board.overRelease('default', { atLeast: 3 }), board.overRelease('prepared')]);
}

function compareWithPeer(maps: readonly GridMap[], rules: Wayvox.GridRules, settings: Settings): void {
  const board = raceOn(maps, settings, ({ cells, queries: trips }) => {
    const queries = priced(spread(trips, settings.some), gridFinder(cells, { ...rules, engine: 'js' }));
    return {
      default: [using(gridFinder(cells, rules)), queries],
      prepared: [using(prepared(gridFinder(cells, rules))), queries],
      EasyStar: [weightedEasyStar(cells, PATCH_COSTS, rules.diagonal !== 'never'), spread(queries, settings.few)],
    };
  });
  printTargets(board.maps, [
    board.speedup('default', 'EasyStar', { atLeast: 15 }),
    board.speedup('prepared', 'EasyStar', { atLeast: 60 }),
  ]);
}
