// The shortest line among solid cells, the plain way: every solid is grown by half the agent into a box, and Dijkstra
// runs over every corner of every box, testing each line against all the boxes.

export type Position = readonly [x: number, y: number];
type Box = readonly [left: number, top: number, right: number, bottom: number];

/** Anything shallower than this is a touch. */
const TOUCH = 1e-7;

export const gapBetween = (a: Position, b: Position) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export class VisibilityGraph {
  private readonly boxes: Box[] = [];
  /** For a point: the vertices where two solids touch by their corners alone. */
  private readonly pinches: Position[] = [];
  private readonly vertices: Position[];
  private readonly half: number;

  constructor(
    private readonly width: number,
    private readonly height: number,
    isSolid: (x: number, y: number) => boolean,
    size: number,
  ) {
    const half = (this.half = size / 2);
    const onMap = (x: number, y: number) => x >= 0 && y >= 0 && x < width && y < height;
    const solid = (x: number, y: number) => !onMap(x, y) || isSolid(x, y);
    const corners = new Map<string, Position>();
    for (let y = -1; y <= height; y++) {
      for (let x = -1; x <= width; x++) {
        if (solid(x, y) && onMap(x, y)) {
          this.boxes.push([x - half, y - half, x + 1 + half, y + 1 + half]);
          for (const cornerX of [x - half, x + 1 + half]) {
            for (const cornerY of [y - half, y + 1 + half]) corners.set(`${cornerX} ${cornerY}`, [cornerX, cornerY]);
          }
        }
        if (size > 0) continue;
        // A point must not slip between two solids, so each pair and each square of them is a box too.
        const [own, right, below, across] = [solid(x, y), solid(x + 1, y), solid(x, y + 1), solid(x + 1, y + 1)];
        const someSolidOnMap = [0, 1].some((dx) => [0, 1].some((dy) => onMap(x + dx, y + dy) && solid(x + dx, y + dy)));
        if (!someSolidOnMap) continue;
        if (own && right) this.boxes.push([x, y, x + 2, y + 1]);
        if (own && below) this.boxes.push([x, y, x + 1, y + 2]);
        if (own && right && below && across) this.boxes.push([x, y, x + 2, y + 2]);
        if (own === across && right === below && own !== right) this.pinches.push([x + 1, y + 1]);
      }
    }
    this.vertices = [...corners.values()].filter((corner) => this.fits(corner) && !this.isPinch(corner));
  }

  isPinch(point: Position): boolean {
    return this.pinches.some((pinch) => gapBetween(pinch, point) < TOUCH);
  }

  fits(point: Position): boolean {
    const margin = this.half - TOUCH;
    const [x, y] = point;
    const isInside = x >= margin && y >= margin && x <= this.width - margin && y <= this.height - margin;
    return isInside && !this.boxes.some((box) => enters(point, point, box));
  }

  /** For two points that fit. */
  sees(from: Position, to: Position): boolean {
    return !this.boxes.some((box) => enters(from, to, box)) && !this.pinches.some((pinch) => passes(from, to, pinch));
  }

  /** The start and every corner that can be reached from it, each with its distance. */
  distancesFrom(start: Position): Map<Position, number> {
    const settled = new Map<Position, number>();
    const open = new Map<Position, number>([[start, 0]]);
    while (open.size > 0) {
      const [point, cost] = [...open].reduce((least, entry) => (entry[1] < least[1] ? entry : least));
      open.delete(point);
      settled.set(point, cost);
      for (const next of this.vertices) {
        const through = cost + gapBetween(point, next);
        if (!settled.has(next) && through < (open.get(next) ?? Infinity) && this.sees(point, next))
          open.set(next, through);
      }
    }
    return settled;
  }

  distanceTo(distances: Map<Position, number>, goal: Position): number {
    let least = Infinity;
    for (const [point, cost] of this.fits(goal) ? distances : []) {
      const through = cost + gapBetween(point, goal);
      if (through < least && this.sees(point, goal)) least = through;
    }
    return least;
  }

  /** Every point that could be the nearest to a target: each coordinate is the target's own, or that of a box's side. */
  footholds(target: Position): Position[] {
    const ys = [target[1], ...this.sides(this.height)];
    return [target[0], ...this.sides(this.width)].flatMap((x) => ys.map((y): Position => [x, y]));
  }

  /** Of all points within `maxCost`, the least distance left to the target, and the least cost of leaving just that. */
  closest(distances: Map<Position, number>, target: Position, maxCost: number): { gap: number; cost: number } {
    const candidates = this.footholds(target);
    for (const [[x, y], cost] of maxCost < Infinity ? distances : []) {
      const reach = maxCost - cost;
      if (reach < 0) continue;
      const share = reach / gapBetween([x, y], target);
      if (share < 1) candidates.push([x + share * (target[0] - x), y + share * (target[1] - y)]);
      for (const sign of [-1, 1]) {
        const across = (offset: number) => sign * Math.sqrt(reach ** 2 - offset ** 2);
        for (const side of this.sides(this.width)) candidates.push([side, y + across(side - x)]);
        for (const side of this.sides(this.height)) candidates.push([x + across(side - y), side]);
      }
    }
    const byGap = candidates.map((point) => ({ point, gap: gapBetween(point, target) })).filter(({ gap }) => gap >= 0);
    const best = { gap: Infinity, cost: Infinity };
    for (const { point, gap } of byGap.sort((a, b) => a.gap - b.gap)) {
      if (gap > best.gap + 1e-10) break;
      const cost = this.distanceTo(distances, point);
      if (cost < best.cost && cost <= maxCost + 1e-9) Object.assign(best, { gap: Math.min(gap, best.gap), cost });
    }
    return best;
  }

  private sides(cells: number): number[] {
    return [...new Set(Array.from({ length: cells + 1 }, (_, line) => [line - this.half, line + this.half]).flat())];
  }
}

/** Whether some of a line lies inside a box, deeper than a touch. */
function enters(from: Position, to: Position, box: Box): boolean {
  let [first, last] = [0, 1];
  for (let axis = 0; axis < 2 && first < last; axis++) {
    const low = box[axis] + TOUCH - from[axis];
    const high = box[axis + 2] - TOUCH - from[axis];
    const run = to[axis] - from[axis];
    if (run === 0 && (low >= 0 || high <= 0)) return false;
    if (run === 0) continue;
    first = Math.max(first, Math.min(low / run, high / run));
    last = Math.min(last, Math.max(low / run, high / run));
  }
  return first < last;
}

/** Whether a point lies on a line, away from its ends. */
function passes(from: Position, to: Position, point: Position): boolean {
  const length = gapBetween(from, to);
  const [dx, dy, x, y] = [to[0] - from[0], to[1] - from[1], point[0] - from[0], point[1] - from[1]];
  const along = (x * dx + y * dy) / length;
  return along > TOUCH && along < length - TOUCH && Math.abs(x * dy - y * dx) / length < TOUCH;
}
