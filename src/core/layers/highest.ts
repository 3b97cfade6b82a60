import type { Point3 } from '../input/points';
import { forEachCell } from '../map/boxes';
import type { LayerCells } from './layer-cells';
import { TILE_CELLS } from './tiles';

const ZEROS = /* @__PURE__ */ new Float32Array(TILE_CELLS);
const highest = /* @__PURE__ */ new Float32Array(TILE_CELLS);
let cells = /* @__PURE__ */ new Float32Array(0);

/**
 * `layer.highest` at each position of a tile, x fastest, except that `Infinity` may stand for 0. It is valid until the
 * next call. The highest in a box is found an axis at a time, so the work does not grow with the body's volume.
 */
export function highestInTile(layer: LayerCells, tile: Point3, body: Point3): Float32Array {
  if (body[0] * body[1] * body[2] === 1) return layer.tiles.get(...tile)?.values ?? ZEROS;
  const positions = layer.tiling.cellsOf(...tile);
  const { min } = positions;
  const max = positions.max.map((last, axis) => last + body[axis] - 1) as Point3;
  const [width, height, depth] = max.map((last, axis) => last - min[axis] + 1);
  const count = width * height * depth;
  if (cells.length < count) cells = new Float32Array(count);
  let next = 0;
  forEachCell({ min, max }, (x, y, z) => {
    const extra = layer.get(x, y, z);
    cells[next++] = extra < Infinity ? extra : 0;
  });
  widen(count, 1, body[0]);
  widen(count, width, body[1]);
  widen(count, width * height, body[2]);
  next = 0;
  forEachCell(positions, (x, y, z) => {
    highest[next++] = cells[x - min[0] + width * (y - min[1] + height * (z - min[2]))];
  });
  return highest;
}

/** Gives each cell the highest in the run that it begins, by doubling. Runs that wrap round begin at no position. */
function widen(count: number, stride: number, length: number): void {
  for (let run = 1; run < length; run *= 2) {
    const ahead = Math.min(run, length - run) * stride;
    for (let at = 0; at + ahead < count; at++) cells[at] = Math.max(cells[at], cells[at + ahead]);
  }
}
