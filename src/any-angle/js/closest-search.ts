import type { Point2 } from '../../core/input/points';
import type { Line, Trip } from '../engine';
import { Progress } from '../generated/bindings';
import { clamp, SAME_DISTANCE } from '../space/nearest';
import type { Obstacles } from '../space/obstacles';
import { distance, isClear } from '../space/straight-line';
import { lineBy, TautSearch, type Root } from './taut-search';

/**
 * Finds, of all points within `maxCost`, the one nearest to a goal that is not among them. From the last bend of its
 * path it lies either straight toward the goal, where the cost runs out, or on a wall.
 */
export class ClosestSearch extends TautSearch {
  /** The best point so far. */
  #end: Point2;
  #last: Root | undefined;
  #gap = Infinity;
  #cost = Infinity;

  constructor(obstacles: Obstacles, trip: Trip) {
    super(obstacles, trip);
    this.#end = trip.start;
    this.begin();
  }

  line(): Line {
    return lineBy(this.#last, this.#end);
  }

  protected admits(cost: number, key: number): boolean {
    const { maxCost } = this.trip;
    return cost <= maxCost && key - maxCost <= this.#gap + SAME_DISTANCE;
  }

  protected arrive(root: Root): void {
    // Nothing with this key or a later one can end nearer than the key less the cost allowed.
    if (!this.admits(0, this.key)) return void (this.progress = Progress.Limited);
    const { goal, maxCost } = this.trip;
    const { point } = root;
    this.#offer(root, point);
    const share = Math.min((maxCost - root.cost) / distance(point, goal), 1);
    const end: Point2 = [point[0] + share * (goal[0] - point[0]), point[1] + share * (goal[1] - point[1])];
    if (distance(point, end) > 0 && this.obstacles.fits(end) && isClear(this.obstacles, point, end)) {
      this.#offer(root, end);
    }
  }

  protected override stretch(root: Root, from: Point2, to: Point2): void {
    const along = from[0] === to[0] ? 1 : 0;
    const left = this.trip.maxCost - root.cost;
    const reach = Math.sqrt(left * left - (from[1 - along] - root.point[1 - along]) ** 2);
    const min = Math.max(Math.min(from[along], to[along]), root.point[along] - reach);
    const max = Math.min(Math.max(from[along], to[along]), root.point[along] + reach);
    const end: Point2 = [from[0], from[1]];
    end[along] = clamp(this.trip.goal[along], min, max);
    if (min <= max) this.#offer(root, end);
  }

  #offer(root: Root, end: Point2): void {
    const gap = distance(end, this.trip.goal);
    const cost = root.cost + distance(root.point, end);
    if (gap > this.#gap + SAME_DISTANCE || (gap >= this.#gap - SAME_DISTANCE && cost >= this.#cost)) return;
    this.#gap = Math.min(gap, this.#gap);
    this.#cost = cost;
    this.#last = root;
    this.#end = end;
  }
}
