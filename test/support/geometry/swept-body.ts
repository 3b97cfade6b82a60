// Straight lines by geometry alone: nothing here steps from cell to cell. Time runs from 0 to 1 along a line, and
// every time is one division of small whole numbers, so comparing two of them is exact.
import { cellsOfBox, distanceBetween, lastCell, samePoint } from '../oracle/space';
import type { Scene } from './scenes';

interface Overlap {
  cell: number[];
  /** The body's inside meets the cell's after `enters` and before `leaves`. */
  enters: number;
  leaves: number;
}

/** Every cell that a box overlaps as its lowest corner slides along a line. Touching is not overlapping. */
function sweep(body: number[], from: number[], to: number[]): Overlap[] {
  const min = from.map((start, axis) => Math.min(start, to[axis]));
  const max = from.map((start, axis) => Math.max(start, to[axis]) + body[axis] - 1);
  return cellsOfBox(min, max).flatMap((cell) => {
    let [enters, leaves] = [0, 1];
    cell.forEach((value, axis) => {
      const travel = to[axis] - from[axis];
      if (travel === 0) return;
      const touches = [(value - body[axis] - from[axis]) / travel, (value + 1 - from[axis]) / travel];
      enters = Math.max(enters, Math.min(...touches));
      leaves = Math.min(leaves, Math.max(...touches));
    });
    return enters < leaves ? [{ cell, enters, leaves }] : [];
  });
}

/** The whole positions on either side of a line are the cells that a body of one cell would overlap. */
function positionsBeside(from: number[], to: number[]): Overlap[] {
  return sweep([1, 1, 1], from, to);
}

/** Why the agent cannot slide along a line, or `undefined` if it can. */
export function obstacleOn(scene: Scene, from: number[], to: number[]): string | undefined {
  const swept = sweep(scene.body, from, to);
  const solid = swept.find(({ cell }) => scene.cellCost(cell) === Infinity);
  if (solid) return `the body overlaps [${solid.cell}]`;

  const travel = to.map((end, axis) => end - from[axis]);
  const barred = scene.forbidden.find(([a, b]) => headsAlong(travel, a, b) && straddles(swept, a, b));
  if (barred) return `the step from [${barred[0]}] to [${barred[1]}] is forbidden`;

  if (scene.kind === 'walk' && travel[1] !== 0) return 'the level changes';
  const gap = positionsBeside(from, to).find(({ cell }) => scene.floorFactor(cell) === Infinity);
  return gap && `nothing holds the body up at [${gap.cell}]`;
}

/** A line makes a straight step if it moves that way at all, and a diagonal one only if it has that very direction. */
function headsAlong([dx, dy]: number[], a: number[], b: number[]): boolean {
  const [stepX, stepY] = [b[0] - a[0], b[1] - a[1]];
  return dx * stepX + dy * stepY > 0 && (stepX === 0 || stepY === 0 || dx * stepX === dy * stepY);
}

function straddles(swept: Overlap[], a: number[], b: number[]): boolean {
  const [first, second] = [a, b].map((end) => swept.find(({ cell }) => samePoint(cell, end)));
  return !!first && !!second && Math.max(first.enters, second.enters) < Math.min(first.leaves, second.leaves);
}

/** A legal line pays at each moment for the dearest position beside it, but never for its start. */
export function lineCost(scene: Scene, from: number[], to: number[]): number {
  const priced = positionsBeside(from, to)
    .filter(({ cell }) => !samePoint(cell, from))
    .map((overlap) => ({ ...overlap, price: priceAt(scene, overlap.cell) }));
  const moments = [...new Set(priced.flatMap(({ enters, leaves }) => [enters, leaves]))].sort((a, b) => a - b);
  let cost = 0;
  for (let i = 1; i < moments.length; i++) {
    const present = priced.filter(({ enters, leaves }) => enters < moments[i] && leaves > moments[i - 1]);
    cost += (moments[i] - moments[i - 1]) * Math.max(...present.map(({ price }) => price));
  }
  return cost * distanceBetween(from, to);
}

function priceAt(scene: Scene, position: number[]): number {
  const covered = cellsOfBox(position, lastCell(position, scene.body));
  return Math.max(...covered.map(scene.cellCost)) * scene.floorFactor(position);
}
