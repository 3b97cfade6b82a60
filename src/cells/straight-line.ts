import type { Point3 } from '../core/input/points';
import type { CellMoves } from './cell-moves';
import type { Box } from '../core/map/boxes';
import type { Place } from '../core/moves/moves';

/**
 * What it costs to slide the body in a straight line between two places, or `Infinity` if it cannot.
 *
 * Between whole positions the body overlaps what it covers at the positions on either side, on each axis. So the line
 * is cut wherever a coordinate is whole, and each piece is checked, and priced at its dearest, as a box of positions.
 */
export function straightLineCost(moves: CellMoves, from: Place, to: Place): number {
  const travel = to.map((end, axis) => end - from[axis]) as Point3;
  const cells = travel.map(Math.abs);
  const length = moves.length(...travel);
  const passed = [0, 0, 0];
  const box: Box = { min: [0, 0, 0], max: [0, 0, 0] };
  let cost = 0;
  for (let done = 0; done < 1;) {
    let pieceEnd = 1;
    for (let axis = 0; axis < 3; axis++) {
      const step = Math.sign(travel[axis]);
      const behind = from[axis] + step * passed[axis];
      box.min[axis] = Math.min(behind, behind + step);
      box.max[axis] = Math.max(behind, behind + step);
      pieceEnd = Math.min(pieceEnd, (passed[axis] + 1) / cells[axis]);
    }
    if (!moves.canSlide(box, travel)) return Infinity;
    cost += (pieceEnd - done) * length * dearestIn(moves, box, from);
    // Equal fractions divide to the same float, so a line through a corner crosses both axes at once.
    for (let axis = 0; axis < 3; axis++) if ((passed[axis] + 1) / cells[axis] === pieceEnd) passed[axis]++;
    done = pieceEnd;
  }
  return cost;
}

/** The start is left out, since a path never pays for the place that it starts from. */
function dearestIn(moves: CellMoves, { min, max }: Box, start: Place): number {
  let dearest = 0;
  for (let z = min[2]; z <= max[2]; z++) {
    for (let y = min[1]; y <= max[1]; y++) {
      for (let x = min[0]; x <= max[0]; x++) {
        if (x !== start[0] || y !== start[1] || z !== start[2]) dearest = Math.max(dearest, moves.costAt(x, y, z));
      }
    }
  }
  return dearest;
}
