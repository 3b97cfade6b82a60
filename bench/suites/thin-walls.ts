import { wayvox, type Wayvox } from '../built-package';
import type { Cells } from '../generators/cells';
import { Random } from '../generators/random';
import type { Cell } from '../harness/query';
import type { Contender } from '../harness/race';
import { raceRelease } from '../harness/release';
import { printTargets } from '../harness/report';
import type { Settings } from '../harness/settings';
import { gridMaps } from '../inputs/grid-maps';
import { priced, quickReference, reachable } from '../inputs/reference';
import { toGrid, usingBoth } from '../solvers/wayvox';

const WALLED_SHARE = 0.01;

export function run(settings: Settings): void {
  const board = raceRelease(gridMaps(settings), settings, ({ cells, manyQueries }) => {
    const contender = (walls: number, trips: number): Contender<Cell> => {
      const makeFinder = (): Wayvox.GridFinder => new wayvox.GridFinder(withThinWalls(cells, walls));
      return [usingBoth(makeFinder), reachable(priced(manyQueries(trips), quickReference(makeFinder)))] as const;
    };
    return {
      '1% walled': contender(WALLED_SHARE * cells.data.length, settings.all),
      'one wall': contender(1, settings.some),
    };
  });
  printTargets(board.maps, [board.overRelease('1% walled', { atLeast: 5 }), board.overRelease('one wall')]);
}

/** Each wall parts a random cell from the one to its east or south, both ways. */
function withThinWalls(cells: Cells, count: number): Wayvox.Grid {
  const grid = toGrid(cells);
  const random = new Random(3);
  for (let wall = 0; wall < count; wall++) {
    const [x, y] = [random.below(cells.width - 1), random.below(cells.height - 1)];
    const beyond = random.chance(0.5) ? [x + 1, y] : [x, y + 1];
    grid.setMove([x, y], beyond, false);
    grid.setMove(beyond, [x, y], false);
  }
  return grid;
}
