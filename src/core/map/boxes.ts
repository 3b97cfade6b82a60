import { describePoint, readCell, wrongCoordinates, type Point3 } from '../input/points';

/** The cells from `min` to `max`, both included. On a grid, z is 0. */
export interface Box {
  readonly min: Point3;
  readonly max: Point3;
}

/** A store of cells, which can tell whether a user's point is one of them. */
export interface CellReader {
  cell(value: unknown, name: string): Point3;
}

/** The box from `min` whose sides are `size` cells long. */
export function boxAt(min: Point3, size: Point3): Box {
  return { min, max: [min[0] + size[0] - 1, min[1] + size[1] - 1, min[2] + size[2] - 1] };
}

/** The lengths of a box's sides, in cells. */
export function sizeOf({ min, max }: Box): Point3 {
  return [max[0] - min[0] + 1, max[1] - min[1] + 1, max[2] - min[2] + 1];
}

/** The number of cells in a box. */
export function volumeOf({ min, max }: Box): number {
  return (max[0] - min[0] + 1) * (max[1] - min[1] + 1) * (max[2] - min[2] + 1);
}

/** Visits the cells of a box, x fastest. */
export function forEachCell({ min, max }: Box, visit: (x: number, y: number, z: number) => unknown): void {
  for (let z = min[2]; z <= max[2]; z++) {
    for (let y = min[1]; y <= max[1]; y++) {
      for (let x = min[0]; x <= max[0]; x++) visit(x, y, z);
    }
  }
}

/** Copies a user's size as three whole numbers of 1 or more. A grid is one cell deep. */
export function readSize(value: unknown, dimensions: 2 | 3): Point3 {
  const size = readCell(value, dimensions, 'size');
  if (dimensions === 2) size[2] = 1;
  if (size.some((side) => side < 1)) throw wrongCoordinates(size, dimensions, 'sides of 1 or more', 'size');
  return size;
}

/** Reads a box on a map from its two corners. */
export function readCorners(map: CellReader, min: unknown, max: unknown, dimensions: 1 | 2 | 3): Box {
  const box = { min: map.cell(min, 'min'), max: map.cell(max, 'max') };
  if (sizeOf(box).some((side) => side < 1)) {
    throw wrongCoordinates(box.max, dimensions, `no coordinate below min ${describePoint(box.min, dimensions)}`, 'max');
  }
  return box;
}

/** Reads a box on a map from its lowest corner and its size. */
export function readExtent(map: CellReader, min: unknown, size: unknown, dimensions: 2 | 3): Box {
  const box = boxAt(map.cell(min, 'min'), readSize(size, dimensions));
  map.cell(box.max, "the box's far corner");
  return box;
}
