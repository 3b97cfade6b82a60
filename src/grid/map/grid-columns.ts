import { DX, DY } from '../../cells/map/directions';
import { copyLinks, LINK_LAYOUT, restoreLinks } from '../../cells/map/link-columns';
import { checkList } from '../../core/input/checks';
import type { Columns } from '../../core/map/columns';
import { STORE } from '../../core/map/store';
import { Grid } from './grid';
import type { GridStore } from './grid-store';

/** `terrains` has a byte for each cell, row after row. So has `forbidden`, with a bit for each step, unless it is empty. */
export const GRID_LAYOUT = { size: Int32Array, terrains: Uint8Array, forbidden: Uint8Array, ...LINK_LAYOUT };

type GridColumns = Columns<typeof GRID_LAYOUT>;

export function copyGrid({ width, height, cells, barred, barredCount, links }: GridStore): GridColumns {
  return {
    size: Int32Array.of(width, height),
    terrains: cells.slice(),
    forbidden: barred && barredCount > 0 ? barred.slice() : new Uint8Array(0),
    ...copyLinks(links, 2),
  };
}

export function restoreGrid(columns: GridColumns): Grid {
  const { size, terrains, forbidden } = columns;
  checkList(size, 'size', 2);
  const [width, height] = size;
  checkList(terrains, 'terrains', width * height);
  if (forbidden.length > 0) checkList(forbidden, 'forbidden', width * height);

  const grid = new Grid(width, height);
  const store = grid[STORE];
  store.cells.set(terrains);
  for (let at = 0; at < forbidden.length; at++) {
    if (forbidden[at] !== 0) forbidSteps(store, at % width, Math.floor(at / width), forbidden[at]);
  }
  restoreLinks(store, 2, columns);
  return grid;
}

function forbidSteps(store: GridStore, x: number, y: number, steps: number): void {
  for (let direction = 0; direction < DX.length; direction++) {
    if ((steps & (1 << direction)) === 0) continue;
    if (!store.contains(x + DX[direction], y + DY[direction])) {
      throw new RangeError(`a forbidden step from [${x}, ${y}] leaves the grid`);
    }
    store.setMove(x, y, direction, false);
  }
}
