import { fetch } from '../../../core/memory';
import { MAX_TABLE_PORTS } from './patch';
import { Visit } from './visit';

/** The offsets of the ports that wait, with room to fill the last group of four. */
const WAITING = memory.data((MAX_TABLE_PORTS + 4) * sizeof<usize>());

/**
 * Carries the costs of a visit's waiting ports across its patch, but for those that cannot beat the best way found.
 * Returns how many rows of the table that took.
 */
export function carry(visit: Visit, best: i32): u32 {
  const patch = visit.patch;
  const known = visit.known;
  const laneBytes = visit.laneBytes;
  let end = WAITING;
  for (let lane: usize = 0; lane < laneBytes; lane += 16) {
    const costs = v128.load(known + lane);
    const mayBeat = i32x4.lt_s(i32x4.add(costs, v128.load(known + 2 * laneBytes + lane)), i32x4.splat(best));
    // A port that is reached as cheaply by way of the next in line adds nothing to that one's row. What lies before the
    // first port and after the last is a cost too, and has `NO_WAY` added to it.
    const fromBefore = i32x4.add(v128.load(known + lane - 4), v128.load(patch.sideways + lane));
    const fromAfter = i32x4.add(v128.load(known + lane + 4), v128.load(patch.sideways + laneBytes + lane));
    const otherwise = i32x4.min_u(v128.load(known + laneBytes + lane), i32x4.min_u(fromBefore, fromAfter));
    const waits = i32x4.bitmask(v128.and(mayBeat, i32x4.lt_s(costs, otherwise)));
    // Each is written, and kept only if it waits, which takes no branch.
    end = keep(keep(keep(keep(end, lane, waits), lane + 4, waits >> 1), lane + 8, waits >> 2), lane + 12, waits >> 3);
  }
  for (let at = WAITING; at < end; at += sizeof<usize>()) {
    const row = patch.table + load<usize>(at) * patch.lanes;
    fetch(row);
    fetch(row + (laneBytes >> 2));
    fetch(row + (laneBytes >> 1));
    fetch(row + laneBytes - (laneBytes >> 2));
  }
  // Four rows at a time wait for memory together. Taking the first again changes nothing.
  v128.store(end, i32x4.splat(load<i32>(WAITING)));
  for (let group = WAITING; group < end; group += 16) {
    const a = load<usize>(group, 0);
    const b = load<usize>(group, 4);
    const c = load<usize>(group, 8);
    const d = load<usize>(group, 12);
    const fromA = i32x4.splat(load<i32>(known + a));
    const fromB = i32x4.splat(load<i32>(known + b));
    const fromC = i32x4.splat(load<i32>(known + c));
    const fromD = i32x4.splat(load<i32>(known + d));
    // Each row is addressed from the array that it lowers.
    const base = patch.table - visit.inner;
    const rowA = base + a * patch.lanes;
    const rowB = base + b * patch.lanes;
    const rowC = base + c * patch.lanes;
    const rowD = base + d * patch.lanes;
    for (let at = visit.inner, last = visit.bounds; at < last; at += 16) {
      const first = i32x4.min_s(i32x4.add(v128.load(at + rowA), fromA), i32x4.add(v128.load(at + rowB), fromB));
      const second = i32x4.min_s(i32x4.add(v128.load(at + rowC), fromC), i32x4.add(v128.load(at + rowD), fromD));
      v128.store(at, i32x4.min_s(v128.load(at), i32x4.min_s(first, second)));
    }
  }
  return (end - WAITING) / sizeof<usize>();
}

function keep(end: usize, lane: usize, waits: u32): usize {
  store<usize>(end, lane);
  return end + (waits & 1) * sizeof<usize>();
}
