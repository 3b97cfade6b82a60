import { PointSet } from '../moves/point-set';
import { leastGap, POINT_BODY, type Area } from '../moves/area';
import type { Moves, Place } from '../moves/moves';
import type { Task } from './engine';
import type { AStar, NodeFilter, Space } from './a-star';
import { Move } from '../generated/bindings';

/** The arrival of a node that was reached by a link. */
export const ARRIVED_BY_LINK = 255;

/** The space of one task: a numbering of the map's places, the moves between them, and the task's goal. */
export abstract class PlaceSpace<Agent extends Moves = Moves> implements Space {
  /** Whether some move needed a chunk that is not loaded. */
  undecided = false;
  settle: Space['settle'] = undefined;
  readonly filter: NodeFilter | undefined;
  readonly #goals: PointSet;

  constructor(
    protected readonly moves: Agent,
    protected readonly task: Task,
  ) {
    this.#goals = new PointSet(task.places, POINT_BODY);
    const { filter, backward } = task;
    this.filter = filter && {
      backward,
      extraAt: (node): number => filter.extras?.unitsAt(...this.placeOf(node)) ?? 0,
      stopsAt: (node): boolean => filter.stopAt?.touches(...this.placeOf(node)) ?? false,
    };
  }

  abstract nodeAt(x: number, y: number, z: number): number;
  abstract placeOf(node: number): Place;
  abstract expand(node: number, cost: number, search: AStar): void;
  protected abstract bound(x: number, y: number, z: number): number;

  /** Offers the search a move to a place. */
  reach(search: AStar, x: number, y: number, z: number, cost: number, arrival = 0): void {
    if (search.improves(this.nodeAt(x, y, z), cost)) search.push(cost, this.bound(x, y, z) * this.task.weight, arrival);
  }

  /** The kind of move that an arrival stands for. */
  moveOf(arrival: number): Move {
    return arrival === ARRIVED_BY_LINK ? Move.Link : Move.Step;
  }

  /** The distance left from a node to the nearest of the areas. */
  gapAt(areas: readonly Area[], node: number): number {
    const position = this.moves.positionOf(this.placeOf(node));
    return leastGap(this.moves, areas, position[0], position[1], position[2]);
  }

  mayEndAt(node: number): boolean {
    return !this.task.filter?.noStop?.touches(...this.placeOf(node));
  }

  isGoal(node: number): boolean {
    const { places, areas, judge } = this.task;
    if (places.length > 0 && this.#goals.touches(...this.placeOf(node))) return true;
    if (areas.length === 0 || !this.mayEndAt(node)) return false;
    return judge ? judge.partAt(this.placeOf(node)) !== undefined : this.gapAt(areas, node) === 0;
  }
}
