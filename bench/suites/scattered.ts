import { wayvox, type Wayvox } from '../built-package';
import { WALL } from '../generators/cells';
import { Random } from '../generators/random';
import { printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { gridMaps, sparing } from '../inputs/grid-maps';
import { priced } from '../inputs/reference';
import { gridFinder, prepared, toGrid, usingBoth, WASM_A_STAR } from '../solvers/wayvox';

const BLOCKED_SHARE = 0.001;

export function run(settings: Settings): void {
  const board = raceOn(gridMaps(settings, 'Berlin_0_1024'), settings, ({ cells, queries: cleanQueries }) => {
    const random = new Random(3);
    const canBlock = sparing(cleanQueries);
    const obstacles = Array.from({ length: BLOCKED_SHARE * cells.data.length }, () =>
      cells.randomCell(random, canBlock),
    );

    const blockedAfter = (makeFinder: (grid: Wayvox.Grid) => Wayvox.GridFinder): Wayvox.GridFinder => {
      const grid = toGrid(cells);
      const finder = makeFinder(grid);
      for (const cell of obstacles) grid.set(cell, WALL);
      return finder;
    };
    const blocked = (rules?: Wayvox.GridRules): Wayvox.GridFinder =>
      blockedAfter((grid) => new wayvox.GridFinder(grid, rules));

    const queries = priced(cleanQueries, blocked({ engine: 'js' }));
    return {
      default: [usingBoth(() => blocked()), queries],
      'prepared before': [usingBoth(() => blockedAfter((grid) => prepared(new wayvox.GridFinder(grid)))), queries],
      'prepared after': [usingBoth(() => prepared(blocked())), queries],
      'Wasm A*': [usingBoth(() => blocked(WASM_A_STAR)), queries],
      'default on the clean map': [usingBoth(() => gridFinder(cells)), cleanQueries],
    };
  });
  printTargets(board.maps, [
    board.speedup('default', 'Wasm A*', { atLeast: 20 }),
    board.speedup('prepared before', 'Wasm A*', { atLeast: 60 }),
    board.speedup('prepared after', 'Wasm A*'),
  ]);
}
