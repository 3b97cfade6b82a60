// Sweeps keep no parents. The way back from a cell is by any step that accounts for its cost. Only the blocks are read,
// never the map, so there is such a step even if the map was edited while the search was paused.

import { wholeDiagonal, wholeStraight } from '../../cells/metric';
import { List } from '../../core/memory';
import { Move, Stop } from '../../core/search/state';
import { stepX, stepY } from '../map/directions';
import { Block, blockAt, Blocks, CELL, ROW } from './blocks';
import { Ground } from './ground';

/** Writes the stops from a cell that has this cost back to the source: each bend, change of price, and extra. */
export function traceBack(blocks: Blocks, x: i32, y: i32, cost: u32, route: List): void {
  route.bytes = 0;
  let heading = 0;
  let lastPrice: u32 = 0;
  // A cell on the edge of its block may have had its cost from the one to the left, above, or both.
  for (let side = 0; cost > 0; side++) {
    const block = changetype<Block>(blocks.find(blockAt(x - (side & 1), y - ((side >> 1) & 1))));
    if (changetype<usize>(block) == 0 || !block.hasGround) continue;
    // To try the last heading first keeps runs long.
    for (let turn = 0; turn < 8; turn++) {
      const direction = (heading + turn) & 7;
      const at = block.offsetOf(x, y);
      const ground = changetype<Ground>(block.ground + at);
      if (((<u32>ground.barred) >> direction) & 1) continue;
      const extra = block.hasExtras ? load<u32>(block.extras + (x - block.left) * ROW + (y - block.top) * CELL) : 0;
      const price = ((<u32>ground.weight * (direction & 1 ? wholeDiagonal : wholeStraight)) << blocks.places) + extra;
      const before = load<u32>(block.costs + at - stepY(direction) * ROW - stepX(direction) * CELL);
      if (before + price > cost) continue;
      if (turn > 0 || price != lastPrice || extra > 0) addStop(route, x, y);
      x -= stepX(direction);
      y -= stepY(direction);
      cost = before;
      heading = direction;
      lastPrice = extra > 0 ? 0 : price;
      turn = side = -1;
    }
  }
  addStop(route, x, y);
}

function addStop(route: List, x: i32, y: i32): void {
  const stop = route.add<Stop>();
  stop.x = x;
  stop.y = y;
  stop.z = 0;
  stop.move = Move.Step;
}
