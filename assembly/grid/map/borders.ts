// A border is a cell next to an open one that costs something else. Between borders all ground costs the same, so
// jumps and canonical steps work there as on a plain map. The host gives terrains of one cost one id, solids included.

import { bitsFrom, cellAt, Plane, planeBytes, rowBytes, rows, stride } from './cells';

export let hasBorders = false;
let solid = 0;

/** Has borders kept from now on. @param solidTerrain -1 if there is none */
export function keepBorders(solidTerrain: i32): void {
  hasBorders = true;
  solid = solidTerrain;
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
    let alike = i8x16.splat(-1);
    for (let neighbour = 0; neighbour < 9; neighbour++) {
      const other = v128.load64_zero(cell + (neighbour / 3 - 1) * stride + (neighbour % 3) - 1);
      alike = v128.and(alike, v128.or(i8x16.eq(other, own), i8x16.eq(other, harmless)));
    }
    tile |= (<u64>(~i8x16.bitmask(alike) & 0xff)) << (8 * row);
  }
  return tile;
}
