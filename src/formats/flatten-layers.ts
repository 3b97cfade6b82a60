import { OPEN } from './legend';

/** A rectangle of cells, in the file's coordinates. */
export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A layer, or a part of one: a symbol for each cell, row after row. */
export interface Sheet extends Bounds {
  ids: Uint32Array;
}

/** The symbol of a cell that a layer leaves empty. */
export const BARE = 0;

/** Lays sheets over each other, bottom first, and gives each cell within `bounds` the topmost terrain that blocks. */
export function flattenLayers(sheets: readonly Sheet[], bounds: Bounds, terrains: Map<number, number>): Uint8Array {
  const data = new Uint8Array(bounds.width * bounds.height).fill(terrains.get(BARE) ?? OPEN);
  const covered = new Uint8Array(data.length);
  for (const { x, y, width, height, ids } of sheets) {
    const lastRow = Math.min(height, bounds.y + bounds.height - y);
    const lastColumn = Math.min(width, bounds.x + bounds.width - x);
    for (let row = Math.max(0, bounds.y - y); row < lastRow; row++) {
      const start = (y - bounds.y + row) * bounds.width + x - bounds.x;
      for (let column = Math.max(0, bounds.x - x); column < lastColumn; column++) {
        const id = ids[row * width + column];
        if (id === BARE) continue;
        const terrain = terrains.get(id) ?? OPEN;
        // An open tile covers bare ground, but not a tile below it that blocks.
        if (terrain !== OPEN || !covered[start + column]) data[start + column] = terrain;
        covered[start + column] = 1;
      }
    }
  }
  return data;
}
