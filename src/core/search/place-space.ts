import type { Point3 } from '../input/points';
import { PointSet } from '../moves/point-set';
import { leastGap, POINT_BODY } from '../moves/area';
import type { Moves, Place } from '../moves/moves';
import type { Task } from './engine';
import type { AStar, Space } from './a-star';

/** The arrival of a node that was reached by a link. */
export const ARRIVED_BY_LINK = 255;

/** The space of one task: a numbering of the map's places, the moves between them, and the task's goal. */
export abstract class PlaceSpace<Agent extends Moves = Moves> implements Space {
  /** Whether some move needed a chunk that is not loaded. */
  undecided = false;
  settle: Space['settle'] = undefined;
  readonly #goals: PointSet;

  constructor(
    protected readonly moves: Agent,
    protected readonly task: Task,
  ) {
    this.#goals = new PointSet(task.places, POINT_BODY);
  }

  abstract nodeAt(x: number, y: number, z: number): number;
  abstract placeOf(node: number): Place;
  abstract expand(node: number, cost: number, search: AStar): void;
  protected abstract bound(x: number, y: number, z: number): number;

  /** Offers the search a move to a place. */
  reach(search: AStar, x: number, y: number, z: number, cost: number, arrival = 0): void {
    if (search.improves(this.nodeAt(x, y, z), cost)) search.push(cost, this.bound(x, y, z) * this.task.weight, arrival);
  }

  positionOf(node: number): Point3 {
    return this.moves.positionOf(this.placeOf(node));
  }

  isGoal(node: number): boolean {
    const { places, areas } = this.task;
    if (places.length > 0 && this.#goals.touches(...this.placeOf(node))) return true;
    return areas.length > 0 && leastGap(areas, ...this.positionOf(node)) === 0;
  }
}
