// Finds the cheapest ways inside a patch by sweeping over its members, forth and back, until no cost falls. They are in
// the order of their coordinates, so on open ground one sweep each way does nearly all. That needs no queue, and a sweep
// can carry the costs from a whole batch of ports in its vectors.

import { List } from '../../../core/memory';
import { Arc, BATCH, FAR, NO_WAY, Patch } from './patch';

const BATCH_BYTES: usize = BATCH * sizeof<i32>();
/** For each member, its costs from the ports of a batch. */
const scratch = changetype<List>(memory.data(offsetof<List>()));

/**
 * Lowers one cost for each member, as far as the ways from those that were lowered allow. A sweep begins within an arc's
 * reach of the first of them, and ends once it is out of reach of the last. Returns false if any cost came to `FAR`.
 */
export function settle(patch: Patch, costs: usize, firstLowered: i32, lastLowered: i32): bool {
  const reach = patch.reach;
  let highest = 0;
  for (let step = 1, from = firstLowered, to = lastLowered; (to - from) * step >= 0; step = -step) {
    const edge = step > 0 ? <i32>patch.memberCount : -1;
    let index = min(max(from - step * reach, 0), <i32>patch.memberCount - 1);
    let firstFallen = edge;
    let lastFallen = index - step;
    for (; index != edge && ((index - to) * step <= reach || (index - lastFallen) * step <= reach); index += step) {
      const last = load<i32>(costs + index * sizeof<i32>());
      let cost = last;
      for (let at = patch.arcsInto(index), end = patch.arcsInto(index + 1); at < end; at += offsetof<Arc>()) {
        const arc = changetype<Arc>(at);
        cost = min(cost, load<i32>(costs + arc.from * sizeof<i32>()) + arc.cost);
      }
      store<i32>(costs + index * sizeof<i32>(), cost);
      highest |= select(cost, 0, cost < last);
      lastFallen = select(index, lastFallen, cost < last);
      firstFallen = select(index, firstFallen, bool(u32(cost < last) & u32(firstFallen == edge)));
    }
    from = lastFallen;
    to = firstFallen;
  }
  return highest < FAR;
}

/** Writes a patch's table and its ways. */
export function fillTable(patch: Patch): void {
  scratch.resize(patch.memberCount * BATCH_BYTES);
  const costs = scratch.start;
  for (let first: u32 = 0; first < patch.portCount; first += BATCH) {
    const count = min(BATCH, patch.portCount - first);
    for (let at = costs; at < scratch.end; at += 16) v128.store(at, i32x4.splat(NO_WAY));
    for (let lane: u32 = 0; lane < count; lane++)
      store<i32>(costs + patch.memberAt(first + lane) * BATCH_BYTES + lane * sizeof<i32>(), 0);
    for (let step = 1; sweepBatch(patch, costs, step);) step = -step;
    for (let index: u32 = 0; index < patch.memberCount; index++) noteWays(patch, costs, index, patch.way(first, index));
    for (let lane: u32 = 0; lane < count; lane++) {
      for (let port: u32 = 0, row = patch.row(first + lane); port < patch.lanes; port++) {
        const isPort = port < patch.portCount;
        const cost = isPort ? load<i32>(costs + patch.memberAt(port) * BATCH_BYTES + lane * sizeof<i32>()) : NO_WAY;
        store<i32>(row + port * sizeof<i32>(), cost);
      }
    }
  }
  for (let port: u32 = 0; port < patch.lanes; port++) {
    store<i32>(patch.sideways + port * sizeof<i32>(), costBetween(patch, port - 1, port));
    store<i32>(patch.sideways + (patch.lanes + port) * sizeof<i32>(), costBetween(patch, port + 1, port));
  }
}

/** A cost of 0 counts as none, or two ports could each stand in for the other. */
function costBetween(patch: Patch, from: u32, to: u32): i32 {
  const cost = from < patch.portCount ? load<i32>(patch.row(from) + to * sizeof<i32>()) : 0;
  return cost == 0 ? NO_WAY : cost;
}

/** Returns whether any cost fell. */
function sweepBatch(patch: Patch, costs: usize, step: i32): bool {
  const count = patch.memberCount;
  let fell = i32x4.splat(0);
  for (let index: u32 = step > 0 ? 0 : count - 1; index < count; index += step) {
    const own = costs + index * BATCH_BYTES;
    let a = v128.load(own, 0);
    let b = v128.load(own, 16);
    let c = v128.load(own, 32);
    let d = v128.load(own, 48);
    for (let at = patch.arcsInto(index), end = patch.arcsInto(index + 1); at < end; at += offsetof<Arc>()) {
      const from = costs + changetype<Arc>(at).from * BATCH_BYTES;
      const cost = i32x4.splat(changetype<Arc>(at).cost);
      a = i32x4.min_s(a, i32x4.add(v128.load(from, 0), cost));
      b = i32x4.min_s(b, i32x4.add(v128.load(from, 16), cost));
      c = i32x4.min_s(c, i32x4.add(v128.load(from, 32), cost));
      d = i32x4.min_s(d, i32x4.add(v128.load(from, 48), cost));
    }
    fell = v128.or(fell, v128.or(replace(own, a), replace(own + 16, b)));
    fell = v128.or(fell, v128.or(replace(own + 32, c), replace(own + 48, d)));
  }
  return v128.any_true(fell);
}

/** Returns the bits that changed. */
function replace(at: usize, costs: v128): v128 {
  const changed = v128.xor(costs, v128.load(at));
  v128.store(at, costs);
  return changed;
}

/** Writes, for each port of the batch, the last of a member's arcs that the cheapest way can come by. */
function noteWays(patch: Patch, costs: usize, index: u32, ways: usize): void {
  const own = costs + index * BATCH_BYTES;
  let chosen = i8x16.splat(0);
  let slot: i8 = 0;
  for (let at = patch.arcsInto(index), end = patch.arcsInto(index + 1); at < end; at += offsetof<Arc>()) {
    const from = costs + changetype<Arc>(at).from * BATCH_BYTES;
    const cost = i32x4.splat(changetype<Arc>(at).cost);
    const low = i16x8.narrow_i32x4_s(isTight(from, own, cost), isTight(from + 16, own + 16, cost));
    const high = i16x8.narrow_i32x4_s(isTight(from + 32, own + 32, cost), isTight(from + 48, own + 48, cost));
    chosen = v128.bitselect(i8x16.splat(slot++), chosen, i8x16.narrow_i16x8_s(low, high));
  }
  v128.store(ways, chosen);
  for (let at = own; at < own + BATCH_BYTES; at += 16) {
    const isFar = v128.and(i32x4.ge_s(v128.load(at), i32x4.splat(FAR)), i32x4.ne(v128.load(at), i32x4.splat(NO_WAY)));
    if (v128.any_true(isFar)) patch.isUnfit = true;
  }
}

function isTight(from: usize, to: usize, cost: v128): v128 {
  return i32x4.eq(i32x4.add(v128.load(from), cost), v128.load(to));
}
