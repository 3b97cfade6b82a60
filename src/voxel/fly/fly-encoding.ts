import { finiteCosts } from '../../core/moves/prices';
import type { Task } from '../../core/search/engine';
import type { Plan } from '../../core/wasm/encoding';
import { VoxelEncoding } from '../wasm/voxel-encoding';
import type { FlyMoves } from './fly-moves';

/** A voxel world in the kernel, as a flyer sees it. */
export class FlyEncoding extends VoxelEncoding<FlyMoves> {
  /** Whether all places cost the same and there are diagonals, which canonical moves rely on. */
  readonly #isPlain = this.moves.diagonal && finiteCosts(this.moves.costs).length === 1;

  constructor(moves: FlyMoves, module: WebAssembly.Module) {
    super(moves, module);
    this.kernel.setUpFlight(moves.diagonal);
  }

  plan({ mayReorder, weight, filter }: Task): Plan {
    const canonical = mayReorder && weight === 1 && !filter && this.#isPlain;
    return { driver: this.kernel.flight, canonical, weight, leastWeight: this.moves.prices.leastWeight };
  }
}
