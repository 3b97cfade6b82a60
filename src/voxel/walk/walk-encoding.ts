import type { Task } from '../../core/search/engine';
import type { Plan } from '../../core/wasm/encoding';
import { VoxelEncoding } from '../wasm/voxel-encoding';
import type { WalkMoves } from './walk-moves';

/** A voxel world in the kernel, as a walker sees it. */
export class WalkEncoding extends VoxelEncoding<WalkMoves> {
  constructor(moves: WalkMoves, module: WebAssembly.Module) {
    super(moves, module, moves);
    this.kernel.setUpWalk(moves.diagonal, moves.stepUp, moves.drop);
  }

  plan({ weight }: Task): Plan {
    return { driver: this.kernel.walk, canonical: false, weight, leastWeight: this.moves.prices.leastWeight };
  }
}
