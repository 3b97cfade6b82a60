import { wholeDiagonal, wholeStraight } from '../../cells/metric';
import { Bound, Box } from '../../core/search/bound';
import { State } from '../../core/search/state';
import { placeAt } from '../map/cells';
import { Block, CELL, Edge, PITCH, SIDE, unitsIn } from './blocks';

/**
 * No more than the least cost plus bound among some cells of a seam. The bound must be made of boxes.
 *
 * @param places the binary places of the costs
 */
export function leastEstimate(state: State, block: Block, edge: Edge, cells: u32, places: i32): f64 {
  const geometric = <f64>leastAcrossSpace(state.bound, block, edge, cells, places);
  return state.usesLandmarks ? max(geometric, leastByLandmarks(state, block, edge, cells, places)) : geometric;
}

function leastByLandmarks(state: State, block: Block, edge: Edge, cells: u32, places: i32): f64 {
  const line = (edge & 1) * PITCH;
  let least = f64x2.splat(Infinity);
  for (; cells != 0; cells &= cells - 1) {
    const cell = <i32>ctz(cells);
    const place =
      edge < Edge.Left ? placeAt(block.left + cell, block.top + line) : placeAt(block.left + line, block.top + cell);
    const cost = <f64>load<u32>(block.seam(edge) + cell * CELL);
    least = f64x2.pmin(least, f64x2.splat(cost + state.goalDistances.bound(place) * unitsIn(places)));
  }
  return f64x2.extract_lane(least, 0);
}

/** A sum that overflows comes out too low, which only has the neighbour visited early. */
function leastAcrossSpace(bound: Bound, block: Block, edge: Edge, cells: u32, places: i32): u32 {
  const isRow = edge < Edge.Left;
  const line = select(block.top, block.left, isRow) + (edge & 1) * PITCH;
  const weight = (<i32>bound.leastWeight) << places;
  const perStep = i32x4.splat(wholeStraight * weight);
  const perSlant = i32x4.splat((wholeDiagonal - wholeStraight) * weight);
  const zero = i32x4.splat(0);
  let least = i32x4.splat(-1);
  for (let at = bound.boxes.start; at < bound.boxes.end; at += offsetof<Box>()) {
    const box = changetype<Box>(at);
    const across = i32x4.splat(isRow ? box.distanceY(line) : box.distanceX(line));
    const low = i32x4.splat(select(box.minX - block.left, box.minY - block.top, isRow));
    const high = i32x4.splat(select(box.maxX - block.left, box.maxY - block.top, isRow));
    let cell = 0;
    do {
      const position = i32x4.add(i32x4.splat(cell), i32x4(0, 1, 2, 3));
      const along = i32x4.max_s(i32x4.max_s(i32x4.sub(low, position), i32x4.sub(position, high)), zero);
      const rest = i32x4.add(
        i32x4.mul(i32x4.max_s(along, across), perStep),
        i32x4.mul(i32x4.min_s(along, across), perSlant),
      );
      const isLeftOut = i32x4.eq(v128.and(i32x4.splat(cells >> cell), i32x4(1, 2, 4, 8)), zero);
      least = i32x4.min_u(least, v128.or(i32x4.add(v128.load(block.seam(edge) + cell * CELL), rest), isLeftOut));
    } while ((cell += 4) < SIDE);
  }
  least = i32x4.min_u(least, v128.shuffle<u32>(least, least, 2, 3, 0, 1));
  return min<u32>(i32x4.extract_lane(least, 0), i32x4.extract_lane(least, 1));
}
