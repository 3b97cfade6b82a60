import { aimsAtPlaces, type Task } from '../../core/search/engine';
import type { Occupant, Plan } from '../../core/wasm/encoding';
import { VoxelEncoding } from '../wasm/voxel-encoding';
import type { FlyMoves } from './fly-moves';

/** A voxel world in the kernel, as a flyer sees it. */
export class FlyEncoding extends VoxelEncoding<FlyMoves> {
  /** Whether all places cost the same and there are diagonals, which canonical moves rely on. */
  readonly #isPlain = this.moves.diagonal && this.moves.onlyCost !== undefined;

  constructor(moves: FlyMoves, module: WebAssembly.Module) {
    super(moves, module);
    this.kernel.setUpFlight(moves.diagonal);
  }

  plan({ mayReorder, weight, filter }: Task): Plan {
    const canonical = mayReorder && weight === 1 && !filter && this.#isPlain;
    return { driver: this.kernel.flight, canonical, weight, leastWeight: this.moves.prices.leastWeight };
  }

  override setUp({ handle, task }: Occupant): void {
    const { boxes, areas } = task.bound;
    const isOneBox = boxes.length === 1 && areas.length === 0;
    if (isOneBox && aimsAtPlaces(task) && !task.avoided && this.plan(task).canonical) this.kernel.allowRuns(handle);
  }
}
