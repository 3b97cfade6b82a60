// The nodes that one end of a query leads to. On open ground there are dozens, and each has a long label. Landmarks then
// tell which is the most promising, and which cannot beat a path that is known.

import { addEnd, BACKWARD } from '../../core/hierarchy/look-up';
import { addName } from '../../core/hierarchy/passages';
import { fetchLandmarks, GoalDistances } from '../../core/landmarks/table';
import { List, take } from '../../core/memory';
import { hasLinks } from '../../cells/links';
import { placeAt, Plane } from '../map/cells';
import { Stops } from '../map/stops';
import { ALL_QUADRANTS, findReached, priceBetween } from './reach';
import { nodeAt, Snapshot, xOfName, yOfName } from './snapshot';

function placeOf(name: u32): u32 {
  return placeAt(xOfName(name), yOfName(name));
}

@unmanaged
export class End {
  side: u32;
  cell: u32;
  nodes: List;
  /** For each node, a lower bound on the cost of a path by way of it; and the least of those. */
  estimates: List;
  least: f64;
  toOtherEnd: GoalDistances;

  static create(side: u32): End {
    const end = changetype<End>(take(offsetof<End>()));
    end.side = side;
    end.nodes = List.create();
    end.estimates = List.create();
    end.toOtherEnd = GoalDistances.create();
    return end;
  }

  @inline get count(): u32 {
    return this.nodes.bytes / sizeof<u32>();
  }

  @inline private nodeAt(index: u32): u32 {
    return load<u32>(this.nodes.start + index * sizeof<u32>());
  }

  scanFrom(cell: u32): void {
    this.cell = cell;
    this.nodes.bytes = this.estimates.bytes = 0;
    if (Snapshot.has(Plane.Marks, Stops.inRow(xOfName(cell), yOfName(cell)))) addName(this.nodes, cell);
    findReached(xOfName(cell), yOfName(cell), ALL_QUADRANTS, this.nodes);
  }

  /** What landmarks tell of the way between a cell on this side and the other end. */
  leastCost(cell: u32, otherEnd: u32): f64 {
    this.aimAt(otherEnd);
    return this.leastFrom(cell);
  }

  private aimAt(otherEnd: u32): void {
    this.toOtherEnd.clear(this.side == BACKWARD);
    this.toOtherEnd.include(placeOf(otherEnd));
  }

  private leastFrom(cell: u32): f64 {
    return this.toOtherEnd.bound(placeOf(cell));
  }

  /** Works out the estimates, and returns the least. */
  estimate(otherEnd: u32): f64 {
    const count = this.count;
    for (let index: u32 = 0; index < count; index++) fetchLandmarks(placeOf(this.nodeAt(index)));
    this.aimAt(otherEnd);
    this.estimates.resize(count * sizeof<f64>());
    this.least = Infinity;
    for (let index: u32 = 0; index < count; index++) {
      const node = this.nodeAt(index);
      const onward = max(this.leastFrom(node), hasLinks() ? 0 : priceBetween(node, otherEnd));
      const estimate = priceBetween(this.cell, node) + onward;
      store<f64>(this.estimates.start + index * sizeof<f64>(), estimate);
      this.least = min(this.least, estimate);
    }
    return this.least;
  }

  /** Gives the look-up the first of the most promising nodes, and all that may lead to a path below a cost. */
  addBelow(cost: f64): void {
    let least = this.least;
    for (let index: u32 = 0; index < this.count; index++) {
      if (this.estimates.bytes > 0) {
        const estimate = load<f64>(this.estimates.start + index * sizeof<f64>());
        if (estimate == least) least = -1;
        else if (estimate >= cost) continue;
      }
      const node = this.nodeAt(index);
      addEnd(nodeAt(xOfName(node), yOfName(node)), this.side, priceBetween(this.cell, node));
    }
  }
}
