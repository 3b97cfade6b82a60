// Brings the costs in a block to their least by sweeping it in each direction until nothing changes, as the fast
// sweeping method does (Zhao 2005). The sweeps east and west run on a transposed copy.

import { Direction, rule, Rule } from '../map/directions';
import { Block, Edge, PITCH, ROW, SHEET } from './blocks';
import { lowerRow, sweep, sweepWide, takeLowered, transpose } from './rows';

/** The costs of the block that is being visited, a column to a row, and then its ground. */
const TURNED = memory.data(2 * SHEET, 64);
/** Its extras, a row to a row. */
const EXTRAS = memory.data(SHEET, 64);

/** The address of the costs along an edge of that block. */
export function costsAlong(block: Block, edge: Edge): usize {
  return (edge < Edge.Left ? block.costs : TURNED) + (edge & 1) * PITCH * ROW;
}

/** @param fresh all ones if a cost has been set within the block, and 0 if all that is new lies along its seams */
export function settle(block: Block, fresh: u32): void {
  const costs = block.costs;
  const turnedExtras = block.hasExtras ? block.extras : 0;
  const extras = block.hasExtras ? EXTRAS : 0;
  if (block.hasExtras) transpose(turnedExtras, extras);
  // These are the rows, or columns, from which the steps in one direction are still to be taken. The steps along a seam
  // have been taken by the neighbour.
  let south = fresh | u32(takeIn(block, Edge.Top) != 0);
  let north = fresh | (u32(takeIn(block, Edge.Bottom) != 0) << PITCH);
  transpose(costs, TURNED);
  transpose(block.ground, TURNED + SHEET);
  const left = takeIn(block, Edge.Left);
  const right = takeIn(block, Edge.Right);
  let east = fresh | u32(left != 0);
  let west = fresh | (u32(right != 0) << PITCH);
  for (let rows = left | right; ; rows = north = 0) {
    sweep(TURNED, turnedExtras, east, 1, Direction.East);
    sweep(TURNED, turnedExtras, west, -1, Direction.West);
    if ((rows |= takeLowered())) transpose(TURNED, costs);
    if (rule == Rule.Never) {
      sweep(costs, extras, south | rows, 1, Direction.South);
      sweep(costs, extras, north | rows, -1, Direction.North);
      south = 0;
    } else {
      north |= sweepWide(costs, extras, south | rows, 1, Direction.South);
      south = sweepWide(costs, extras, north | rows, -1, Direction.North);
    }
    if ((east = west = takeLowered()) == 0) return;
    transpose(costs, TURNED);
  }
}

function takeIn(block: Block, edge: Edge): u32 {
  return lowerRow(costsAlong(block, edge), block.seam(edge));
}
