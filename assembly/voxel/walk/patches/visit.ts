import { giveBack, takeBlock } from './blocks';
import { NO_WAY, Patch } from './patch';

const FIELD_BYTES: usize = 48;

/** The vector of a gate may reach past the last array. */
function bytesFor(laneBytes: usize): usize {
  return FIELD_BYTES + 4 * laneBytes + 16;
}

/** What one search has noted of one patch. Its arrays follow the fields, each with 32 bits for a port. */
@unmanaged
export class Visit {
  /** The one that the search made before. */
  earlier: usize;
  patch: Patch;
  laneBytes: usize;
  /** The lowest cost plus bound among the ports that wait; `NO_WAY` if none does. */
  key: i32;
  /** A cost for each member, if the patch has an end of the trip or no table; otherwise 0. */
  costs: usize;
  costBytes: usize;
  /** The first and the last member whose costs were lowered since they were settled. */
  firstLowered: i32;
  lastLowered: i32;
  hasBounds: bool;
  hasGoal: bool;

  static create(patch: Patch, earlier: usize): Visit {
    const laneBytes = patch.lanes * sizeof<i32>();
    const visit = changetype<Visit>(takeBlock(bytesFor(laneBytes)));
    visit.earlier = earlier;
    visit.patch = patch;
    visit.laneBytes = laneBytes;
    visit.key = NO_WAY;
    visit.costs = 0;
    // This stands before the first port.
    store<i32>(visit.known - sizeof<i32>(), NO_WAY);
    visit.hasBounds = visit.hasGoal = false;
    for (let at = visit.known, end = visit.inner; at < end; at += 16) {
      v128.store(at, i32x4.splat(NO_WAY));
      v128.store(at + laneBytes, i32x4.splat(NO_WAY));
    }
    if (patch.table == 0) visit.openUp();
    return visit;
  }

  /** The cheapest way yet to each port. */
  @inline get known(): usize {
    return changetype<usize>(this) + FIELD_BYTES;
  }

  /** The cheapest way yet whose costs were carried across the patch. A port waits while `known` is lower. */
  @inline get inner(): usize {
    return this.known + this.laneBytes;
  }

  /** The least that the rest of the trip costs. */
  @inline get bounds(): usize {
    return this.known + 2 * this.laneBytes;
  }

  /** The visit that a `known` way came through, or 0 for this one. */
  @inline get givers(): usize {
    return this.known + 3 * this.laneBytes;
  }

  @inline costAt(member: u32): usize {
    return this.costs + member * sizeof<i32>();
  }

  /** Gives it a cost for each member. */
  openUp(): void {
    if (this.costs != 0) return;
    this.costBytes = this.patch.memberCount * sizeof<i32>() + 16;
    this.costs = takeBlock(this.costBytes);
    this.firstLowered = i32.MAX_VALUE;
    this.lastLowered = -1;
    for (let at: usize = 16; at < this.costBytes; at += 16) v128.store(this.costs + at - 16, i32x4.splat(NO_WAY));
  }

  @inline lower(member: i32, cost: i32): void {
    if (cost >= load<i32>(this.costAt(member))) return;
    store<i32>(this.costAt(member), cost);
    this.firstLowered = min(this.firstLowered, member);
    this.lastLowered = max(this.lastLowered, member);
  }

  /** Its patch may be gone by now. */
  free(): void {
    if (this.costs != 0) giveBack(this.costs, this.costBytes);
    giveBack(changetype<usize>(this), bytesFor(this.laneBytes));
  }
}
