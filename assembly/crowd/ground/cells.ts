// The cells of the tiles, and the cells that a body covers.
import { List } from '../../core/memory';
import { crowdTileAfter } from '../host';
import { Agent, Cell, Gait, Tile, TILE_BITS, TILE_CELLS } from '../records';

const cells = changetype<List>(memory.data(offsetof<List>()));
const tiles = changetype<List>(memory.data(offsetof<List>()));

/** A tile's side along x and y is 2 to this power: 8 by 8 on a grid, and 4 by 4 by 4 among voxels. */
let sideBits = 0;

export function setCrowdTileSide(bits: i32): void {
  sideBits = bits;
}

/** Makes room for tiles with numbers below this one. It moves all cells and tiles. */
export function reserveCrowdTiles(count: i32): void {
  tiles.resize(count * offsetof<Tile>());
  cells.resize(count * TILE_CELLS * offsetof<Cell>());
}

export function cellAt(cell: i32): Cell {
  return changetype<Cell>(cells.start + cell * offsetof<Cell>());
}

export function tileAt(tile: i32): Tile {
  return changetype<Tile>(tiles.start + tile * offsetof<Tile>());
}

/** One of the cells of a body, which are counted from 0 to the gait's `volume`. */
export function bodyCell(gait: Gait, place: i32, part: i32): Cell {
  return cellAt(part == 0 ? place : partOfBody(gait, place, part));
}

function partOfBody(gait: Gait, place: i32, part: i32): i32 {
  const last = (1 << sideBits) - 1;
  const layer = part / gait.width;
  const x = (place & last) + (part % gait.width);
  const y = ((place >> sideBits) & last) + (layer % gait.height);
  const z = ((place & (TILE_CELLS - 1)) >> (2 * sideBits)) + layer / gait.height;
  const tile = walk(walk(walk(place >> TILE_BITS, 0, x >> sideBits), 1, y >> sideBits), 2, z >> sideBits);
  return (tile << TILE_BITS) | (x & last) | ((y & last) << sideBits) | ((z & last) << (2 * sideBits));
}

function walk(tile: i32, axis: i32, count: i32): i32 {
  for (; count > 0; count--) {
    let after = load<i32>(changetype<usize>(tileAt(tile)) + 4 * axis);
    if (!after) {
      after = crowdTileAfter(tile, axis);
      store<i32>(changetype<usize>(tileAt(tile)) + 4 * axis, after);
    }
    tile = after;
  }
  return tile;
}

export function occupy(gait: Gait, place: i32, occupant: Agent | null): void {
  for (let part = 0; part < gait.volume; part++) bodyCell(gait, place, part).occupant = occupant;
}

/** An agent that a body at this place would overlap. */
export function occupantUnder(gait: Gait, place: i32): Agent | null {
  for (let part = 0; part < gait.volume; part++) {
    const occupant = bodyCell(gait, place, part).occupant;
    if (occupant) return occupant;
  }
  return null;
}

export function overlapsFixed(gait: Gait, place: i32): bool {
  for (let part = 0; part < gait.volume; part++) {
    const occupant = bodyCell(gait, place, part).occupant;
    if (occupant && occupant.isFixed) return true;
  }
  return false;
}

export function crowdOccupantAt(cell: i32): Agent | null {
  return cellAt(cell).occupant;
}
