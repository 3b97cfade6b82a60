import type { GraphStore } from '../map/graph-store';
import type { IdRanks } from '../map/id-ranks';
import { inPieces } from '../../core/wasm/in-pieces';

const WAYPOINTS_PER_CELL = 2;

/**
 * Numbers a graph's waypoints along a Z-shaped curve, so that those that lie together are stored together. It is a
 * counting sort by cell, which leaves the waypoints of one cell in the order of their ids.
 *
 * @returns for each rank below `count`, its number
 */
export function* orderByPosition(store: GraphStore, ranks: IdRanks, count: number): Generator<void, Int32Array> {
  const { dimensions } = store;
  const coordinateOf = (rank: number, axis: number): number =>
    store.positions[store.slotOf(ranks.idOf(rank)) * dimensions + axis];
  const min = [Infinity, Infinity, Infinity];
  let side = 0;
  for (const pass of ['min', 'side']) {
    yield* inPieces(count, (rank) => {
      for (let axis = 0; axis < dimensions; axis++) {
        const value = coordinateOf(rank, axis);
        if (pass === 'min') min[axis] = Math.min(min[axis], value);
        else side = Math.max(side, value - min[axis]);
      }
    });
  }

  const bits = Math.floor(Math.log2(count / WAYPOINTS_PER_CELL + 1) / dimensions);
  const lastCell = (1 << bits) - 1;
  // Each bit of a cell's coordinate, moved apart to leave room for those of the other axes.
  const spread = new Int32Array(lastCell + 1);
  for (let cell = 1; cell <= lastCell; cell++) spread[cell] = (spread[cell >> 1] << dimensions) | (cell & 1);

  const numbers = new Int32Array(count);
  const starts = new Int32Array((1 << (bits * dimensions)) + 1);
  yield* inPieces(count, (rank) => {
    for (let axis = 0; axis < dimensions; axis++) {
      // The mask also tames a waypoint that was moved during a pause, and a graph with no extent.
      const cell = (((coordinateOf(rank, axis) - min[axis]) / side) * (lastCell + 0.999)) & lastCell;
      numbers[rank] |= spread[cell] << axis;
    }
    starts[numbers[rank] + 1]++;
  });
  yield* inPieces(starts.length - 1, (cell) => (starts[cell + 1] += starts[cell]));
  yield* inPieces(count, (rank) => (numbers[rank] = starts[numbers[rank]]++));
  return numbers;
}
