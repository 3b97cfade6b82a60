import { ChunkTable } from '../core/map/chunk-table';
import type { Move } from '../core/generated/bindings';
import type { Point3 } from '../core/input/points';
import type { Place } from '../core/moves/moves';
import type { VoxelMoves } from './voxel-moves';
import { MemoryLimitError } from '../core/search/engine';
import type { AStar } from '../core/search/a-star';
import { CellSpace } from '../cells/cell-space';

/** A node's number must fit in 31 bits, and 12 of them are its place in the chunk. */
const MAX_CHUNKS = 2 ** 19;

/** A world's voxels, numbered chunk by chunk in the order in which the search reaches the chunks. */
export class VoxelSpace<Agent extends VoxelMoves = VoxelMoves> extends CellSpace<Agent> {
  /** Which copy of the world `nodeAt` numbers. A space that needs several nodes for a place has several. */
  protected copy = 0;
  readonly #numbers: ChunkTable<number>[] = [];
  readonly #corners: Point3[] = [];

  nodeAt(x: number, y: number, z: number): number {
    const numbers = (this.#numbers[this.copy] ??= new ChunkTable());
    let chunk = numbers.get(x >> 4, y >> 4, z >> 4);
    if (chunk === undefined) {
      if (this.#corners.length === MAX_CHUNKS) throw new MemoryLimitError();
      chunk = this.#corners.push([x & ~15, y & ~15, z & ~15]) - 1;
      numbers.set(x >> 4, y >> 4, z >> 4, chunk);
    }
    return (chunk << 12) | ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);
  }

  placeOf(node: number): Place {
    const corner = this.#corners[node >> 12];
    return [corner[0] + (node & 15), corner[1] + ((node >> 8) & 15), corner[2] + ((node >> 4) & 15)];
  }

  expand(node: number, cost: number, search: AStar): void {
    const { moves } = this;
    const { backward, avoided } = this.task;
    const place = this.placeOf(node);
    moves.expand(place, backward, avoided, {
      step: (x, y, z, price, move) => this.reach(search, x, y, z, cost + price, move),
      undecided: () => (this.undecided = true),
    });
    this.followLinks(search, ...place, cost);
  }

  /** An arrival is the kind of move itself. */
  override moveOf(arrival: number): Move {
    return super.moveOf(arrival) || arrival;
  }
}
