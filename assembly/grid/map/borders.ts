// A border is a cell next to an open one that costs something else, or on or next to one with a forbidden step. Between
// borders all ground is alike, so jumps and canonical steps work there as on a plain map. The host gives terrains of one
// cost one id, solids included.

import { barred, bitsFrom, cellAt, Plane, planeBytes, rowBytes, rows, stride } from './cells';

let costsDiffer = false;
let solid = 0;

/** Has the borders between terrains kept from now on. @param solidTerrain -1 if there is none */
export function keepBorders(solidTerrain: i32): void {
  costsDiffer = true;
  solid = solidTerrain;
}

export function keepsBorders(): bool {
  return costsDiffer || barred != 0;
}

export function isBorder(x: i32, y: i32): bool {
  return (bitsFrom(rows + Plane.Borders * planeBytes + y * rowBytes, x) & 1) != 0;
}

/** The borders of a tile of 8×8, a byte for each row. */
export function bordersIn(x: i32, y: i32): u64 {
  const solids = i8x16.splat(<i8>solid);
  let tile: u64 = 0;
  for (let row = 0; row < 8; row++) {
    const cell = cellAt(x, y + row);
    const own = v128.load64_zero(cell);
    const harmless = solid < 0 ? own : solids;
    let unlike = i8x16.splat(0);
    for (let neighbour = 0; neighbour < 9; neighbour++) {
      const offset = (neighbour / 3 - 1) * stride + (neighbour % 3) - 1;
      const other = v128.load64_zero(cell + offset);
      if (costsDiffer) unlike = v128.or(unlike, v128.and(i8x16.ne(other, own), i8x16.ne(other, harmless)));
      if (barred != 0) unlike = v128.or(unlike, v128.load64_zero(barred + (y + row) * stride + x + offset));
    }
    tile |= (<u64>i8x16.bitmask(i8x16.ne(unlike, i8x16.splat(0)))) << (8 * row);
  }
  return tile;
}
