import { forEachCell, type Box } from '../map/boxes';
import type { Moves, PlaceVisitor } from './moves';

/** Visits the positions at which the body is wholly on the map and covers some cell of a box. */
export function forEachPosition(moves: Moves, { min, max }: Box, visit: PlaceVisitor): void {
  const [width, height, depth] = moves.body;
  forEachCell({ min: [min[0] - width + 1, min[1] - height + 1, min[2] - depth + 1], max }, (x, y, z) => {
    if (moves.contains([x, y, z]) && moves.contains([x + width - 1, y + height - 1, z + depth - 1])) visit(x, y, z);
  });
}
