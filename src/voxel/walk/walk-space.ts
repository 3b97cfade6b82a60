import type { Task } from '../../core/search/engine';
import { SIXTEENTHS } from '../generated/bindings';
import { VoxelSpace } from '../voxel-space';
import type { WalkMoves } from './walk-moves';

/** A walker's space in the js engine. */
export class WalkSpace<Agent extends WalkMoves = WalkMoves> extends VoxelSpace<Agent> {
  readonly #goalFeet = goalFeetOf(this.moves, this.task);

  protected override bound(x: number, y: number, z: number): number {
    const flat = super.bound(x, y, z);
    if (!this.#goalFeet) return flat;
    const { ground, prices } = this.moves;
    const feet = y * SIXTEENTHS + ground.liftAt(x, y, z);
    const climb = Math.max(this.#goalFeet[0] - feet, feet - this.#goalFeet[1], 0);
    return flat + (climb / SIXTEENTHS) * prices.lengths[0] * prices.leastWeight;
  }
}

/**
 * The lowest and the highest feet among a task's goals, if its bound can add the climb to them. Under `heights` the
 * bound is otherwise flat. It must stay so where a link or an area could make that climb needless.
 */
export function goalFeetOf({ walker, ground, store }: WalkMoves, task: Task): [number, number] | undefined {
  const { places, areas, bound } = task;
  if (!walker.isUneven || store.links.size > 0 || bound.boxes.length === 0) return undefined;
  if (places.length === 0 || areas.length + bound.areas.length > 0) return undefined;
  const range: [number, number] = [Infinity, -Infinity];
  for (const place of places) {
    const feet = place[1] * SIXTEENTHS + ground.liftAt(...place);
    range[0] = Math.min(range[0], feet);
    range[1] = Math.max(range[1], feet);
  }
  return range;
}
