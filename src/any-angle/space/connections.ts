import type { Point2 } from '../../core/input/points';
import type { Journal } from '../../core/map/journal';
import type { Connections, Place } from '../../core/moves/moves';
import type { Obstacles } from './obstacles';

/** The agent can get from a free inner cell to those that share a side with it, and nowhere else. */
export function connectionsAmong(obstacles: Obstacles, journal: Journal): Connections {
  // Inner coordinates are one more than the map's.
  const reach = obstacles.body.span + 1;
  return {
    store: { axes: 2 },
    journal,
    reach: [reach, reach, 0],
    isTwoWayAt: () => true,
    forEachMove: ([x, y], _backward, _avoided, visit): void => {
      for (let step = -1; step <= 1; step += 2) {
        if (!obstacles.blocks(x + step, y)) visit(x + step, y, 0);
        if (!obstacles.blocks(x, y + step)) visit(x, y + step, 0);
      }
    },
  };
}

/** The free cells that a point lies in or on. */
export function freeCellsAt(obstacles: Obstacles, [x, y]: Point2): Place[] {
  const cells: Place[] = [];
  for (let column = Math.ceil(x) - 1; column <= x; column++) {
    for (let row = Math.ceil(y) - 1; row <= y; row++) if (!obstacles.blocks(column, row)) cells.push([column, row, 0]);
  }
  return cells;
}
