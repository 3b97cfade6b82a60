import { lengthOf, type Point2 } from '../../core/input/points';
import { MemoryLimitError } from '../../core/search/engine';
import { Growth } from '../../core/search/growth';
import { OpenHeap } from '../../core/search/open-heap';
import type { CornerSearch, Line, Trip } from '../engine';
import { LEAN_TOLERANCE, Progress, STRETCH } from '../generated/bindings';
import { clamp } from '../space/nearest';
import type { Obstacles } from '../space/obstacles';
import { distance, isClear } from '../space/straight-line';
import { ConeScan, type Cone, type Observer } from './cone-scan';

/** About as many as fit in an engine's memory. */
const MAX_ENTRIES = 2 ** 23;

/** The start, or a corner with the cheapest way to it that is known. */
export interface Root {
  readonly point: Point2;
  /** The signs of the way into the corner's obstacle. */
  readonly intoX: number;
  readonly intoY: number;
  towardX: boolean;
  parent: Root | undefined;
  cost: number;
  closed: boolean;
}

interface WaitingCone {
  readonly root: Root;
  readonly scan: ConeScan;
  readonly cone: Cone;
}

/**
 * A* over the convex corners of obstacles, along taut paths only: each bend wraps its corner. What a corner sees is
 * scanned a stretch at a time, and the cones wait in the open list between stretches.
 */
export abstract class TautSearch implements CornerSearch {
  progress = Progress.Running;
  expanded = 0;
  /** The key that was popped last. */
  protected key = 0;
  protected isLimited = false;
  readonly #corners = new Map<number, Root>();
  readonly #entries: (Root | WaitingCone)[] = [];
  readonly #open = new OpenHeap(new Growth());

  constructor(
    protected readonly obstacles: Obstacles,
    protected readonly trip: Trip,
  ) {}

  abstract line(): Line;
  /** Whether to queue what costs at least this much to reach, and has this key. */
  protected abstract admits(cost: number, key: number): boolean;
  /**
   * Called before a root is scanned. It may end the search.
   *
   * @param isAhead whether a taut path can leave the root toward the goal
   */
  protected abstract arrive(root: Root, isAhead: boolean): void;
  protected stretch?(root: Root, from: Point2, to: Point2): void;

  protected begin(): this {
    const { start, goal } = this.trip;
    const root = { point: start, intoX: 0, intoY: 0, towardX: false, parent: undefined, cost: 0, closed: true };
    this.key = distance(start, goal);
    if (this.admits(0, this.key)) this.arrive(root, true);
    else this.progress = Progress.Limited;
    if (this.progress !== Progress.Running) return this;
    for (const signY of [1, -1]) for (const signX of [1, -1]) this.#scanFrom(root, signX, signY, 0, Infinity);
    return this;
  }

  run(expansions: number): void {
    const open = this.#open;
    while (this.progress === Progress.Running && expansions > 0) {
      if (open.isEmpty) return void (this.progress = this.isLimited ? Progress.Limited : Progress.Exhausted);
      const entry = this.#entries[open.pop()];
      this.key = open.key;
      if ('cone' in entry) {
        const { root, scan, cone } = entry;
        this.#sweep(root, scan, [cone], cone.row + STRETCH + ((cone.row - Math.floor(scan.y)) >> 1));
      } else if (entry.closed) {
        continue;
      } else {
        this.#expand(entry);
      }
      this.expanded++;
      expansions--;
    }
  }

  /** A path keeps its heading within one quadrant at a corner, and leans no farther from the wall than it came. */
  #expand(root: Root): void {
    const { point, towardX, intoX, intoY } = root;
    const [signX, signY] = towardX ? [intoX, -intoY] : [-intoX, intoY];
    const leanOf = (dx: number, dy: number): number => Math.abs(towardX ? dy / dx : dx / dy);
    const from = (root.parent as Root).point;
    const lean = leanOf(point[0] - from[0], point[1] - from[1]) * LEAN_TOLERANCE;
    const [dx, dy] = [signX * (this.trip.goal[0] - point[0]), signY * (this.trip.goal[1] - point[1])];
    root.closed = true;
    // A goal that is very near has no exact heading.
    this.arrive(root, dx >= 0 && dy >= 0 && (dx + dy <= 1 || leanOf(dx, dy) <= lean));
    if (this.progress !== Progress.Running) return;
    this.#scanFrom(root, signX, signY, towardX ? 1 / lean : 0, towardX ? Infinity : lean);
  }

  #scanFrom(root: Root, signX: number, signY: number, low: number, high: number): void {
    const observer: Observer = {
      corner: (x, y, intoX, intoY, towardX) => this.#relax(root, x, y, intoX, intoY, towardX),
      stretch: this.stretch?.bind(this, root),
    };
    const scan = new ConeScan(this.obstacles, observer, root.point, signX, signY);
    this.#sweep(root, scan, scan.begin(low, high), Math.floor(scan.y) + STRETCH);
  }

  #sweep(root: Root, scan: ConeScan, cones: Cone[], stopRow: number): void {
    const [goalX, goalY] = scan.mirror(...this.trip.goal);
    for (const cone of scan.sweep(cones, stopRow)) {
      // The shortest way to the goal through the cone's mouth. A goal on this side of it is mirrored to the other.
      const ahead = cone.row - this.obstacles.radius - scan.y;
      const beyond = Math.abs(goalY - scan.y - ahead);
      const mouth = ahead * clamp((goalX - scan.x) / (ahead + beyond), cone.low, cone.high);
      const key = root.cost + (lengthOf(mouth, ahead, 0) + lengthOf(goalX - scan.x - mouth, beyond, 0));
      this.#push({ root, scan, cone }, root.cost + ahead, Math.max(this.key, key));
    }
  }

  #relax(parent: Root, x: number, y: number, intoX: number, intoY: number, towardX: boolean): void {
    const { radius, width } = this.obstacles;
    const key = 4 * (y * width + x) + (intoX + 1) + (intoY + 1) / 2;
    let root = this.#corners.get(key);
    if (!root) {
      const point: Point2 = [x - intoX * radius, y - intoY * radius];
      this.#corners.set(key, (root = { point, intoX, intoY, towardX, parent, cost: Infinity, closed: false }));
    }
    const cost = parent.cost + distance(parent.point, root.point);
    if (root.closed || cost >= root.cost) return;
    root.cost = cost;
    root.parent = parent;
    root.towardX = towardX;
    this.#push(root, cost, cost + distance(root.point, this.trip.goal));
  }

  #push(entry: Root | WaitingCone, cost: number, key: number): void {
    if (this.#entries.length === MAX_ENTRIES) throw new MemoryLimitError();
    if (this.admits(cost, key)) this.#open.push(key, this.#entries.push(entry) - 1);
    else this.isLimited = true;
  }
}

/** The line by way of a root, which a search that has ended always has, to a point that it sees. */
export function lineBy(last: Root | undefined, end: Point2): Line {
  const points = [end];
  for (let root = last; root; root = root.parent) points.push(root.point);
  return points.reverse().flat();
}

/** The js engine's search for a path. */
export class PathSearch extends TautSearch {
  #last: Root | undefined;

  constructor(obstacles: Obstacles, trip: Trip) {
    super(obstacles, trip);
    this.begin();
  }

  line(): Line {
    return lineBy(this.#last, this.trip.goal);
  }

  protected admits(_cost: number, key: number): boolean {
    return key <= this.trip.maxCost;
  }

  /** A corner's key counts the straight way to the goal, so the first one that sees the goal ends the search. */
  protected arrive(root: Root, isAhead: boolean): void {
    const { goal } = this.trip;
    if (!isAhead || (distance(root.point, goal) > 0 && !isClear(this.obstacles, root.point, goal))) return;
    this.#last = root;
    this.progress = Progress.Found;
  }
}
