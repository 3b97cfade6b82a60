// Square maps in the manner of the Moving AI benchmark sets.
import { Cells, OPEN, WALL } from './cells';
import type { Random } from './random';

/** Rooms of 15×15 cells, with a narrow door in most walls. */
export function rooms(side: number, random: Random): Cells {
  const pitch = 16;
  const cells = new Cells(side, side);
  for (let line = 0; line < side; line += pitch) {
    cells.fill(line, 0, 1, side, WALL);
    cells.fill(0, line, side, 1, WALL);
  }
  for (let top = 0; top < side; top += pitch) {
    for (let left = 0; left < side; left += pitch) {
      if (random.chance(0.8)) cells.fill(left, top + random.between(1, pitch - 2), 1, random.between(1, 2), OPEN);
      if (random.chance(0.8)) cells.fill(left + random.between(1, pitch - 2), top, random.between(1, 2), 1, OPEN);
    }
  }
  return cells;
}

/** A maze without loops, whose corridors are 8 cells wide. */
export function maze(side: number, random: Random): Cells {
  const corridor = 8;
  const pitch = corridor + 1;
  const cells = new Cells(side, side);
  cells.data.fill(WALL);
  cells.fill(1, 1, corridor, corridor, OPEN);
  const trail = [[1, 1]];
  while (trail.length > 0) {
    const [x, y] = trail[trail.length - 1];
    const undug = [
      [x - pitch, y],
      [x + pitch, y],
      [x, y - pitch],
      [x, y + pitch],
    ].filter((next) => next.every((at) => at > 0 && at + corridor < side) && cells.get(next[0], next[1]) === WALL);
    if (undug.length === 0) {
      trail.pop();
      continue;
    }
    const [nextX, nextY] = random.pick(undug);
    const [width, height] = [corridor + Math.abs(nextX - x), corridor + Math.abs(nextY - y)];
    cells.fill(Math.min(x, nextX), Math.min(y, nextY), width, height, OPEN);
    trail.push([nextX, nextY]);
  }
  return cells;
}

/** Buildings at all angles. The rim stays open, so that copies laid side by side are connected. */
export function city(side: number, random: Random): Cells {
  const cells = new Cells(side, side);
  const reach = 40;
  for (let building = 0; building < (side * side) / 2500; building++) {
    const [centerX, centerY] = [random.between(reach, side - reach - 1), random.between(reach, side - reach - 1)];
    const [halfLength, halfWidth] = [random.between(10, 32), random.between(6, 16)];
    const angle = random.next() * Math.PI;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    for (let y = -reach; y <= reach; y++) {
      for (let x = -reach; x <= reach; x++) {
        const inside = Math.abs(x * cos + y * sin) <= halfLength && Math.abs(y * cos - x * sin) <= halfWidth;
        if (inside) cells.set(centerX + x, centerY + y, WALL);
      }
    }
  }
  return cells;
}

/** A quarter of the cells blocked at random. */
export function noise(side: number, random: Random): Cells {
  const data = Uint8Array.from({ length: side * side }, () => (random.chance(0.25) ? WALL : OPEN));
  return new Cells(side, side, data);
}
