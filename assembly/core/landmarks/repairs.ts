// Repairs landmarks that an edit has broken, by carrying each nearness along the moves that it can now take (label
// correcting, for all columns at once). Nearness only ever rises, so the work ends, and follows what got nearer.
//
// Each space has a function that takes places from `nextRepair` and calls `carry` for each of their neighbours.

import { take } from '../memory';
import { fallingColumns, isComplete, NEAREST, placeCount, rowBytes, rows, scale, tollOf } from './table';

const enum Flag {
  /** A move out of the place breaks the landmarks. Undoing the edit clears it. */
  Fault = 1,
  /** Its neighbours may have to be raised. */
  Raised = 2,
  Queued = 4,
}

/** A byte for each place. */
let flags: usize = 0;
/** The places that are at fault or raised. */
let unsound: u32 = 0;
/** A ring of the places that are queued, each at most once. */
let queue: usize = 0;
let first: u32 = 0;
let queued: u32 = 0;
/** Whether the place that is being repaired was at fault. Then it may be the one that has to be raised. */
let wasAtFault = false;
let isBeyondRepair = false;

export function landmarksHold(): bool {
  return isComplete && !needsRepair();
}

export function needsRepair(): bool {
  return unsound != 0 || isBeyondRepair;
}

export function canRepair(): bool {
  return unsound != 0 && !isBeyondRepair;
}

/** Forgets at most this many repairs. Returns whether none is left. */
export function dropRepairs(count: u32): bool {
  if (flags == 0) {
    flags = take(placeCount);
    queue = take(placeCount * sizeof<u32>());
  }
  while (queued > 0 && count-- > 0) nextRepair();
  isBeyondRepair = false;
  return queued == 0;
}

function setFlags(place: u32, next: u32): void {
  const last: u32 = load<u8>(flags + place);
  unsound += u32((next & ~Flag.Queued) != 0) - u32((last & ~Flag.Queued) != 0);
  if (next & ~last & Flag.Queued) {
    const end = first + queued++;
    store<u32>(queue + (end < placeCount ? end : end - placeCount) * sizeof<u32>(), place);
  }
  if (next != last) store<u8>(flags + place, next);
}

/** Records, after an edit, whether any move out of a place breaks the landmarks. */
export function setFault(place: u32, isAtFault: bool): void {
  const last: u32 = load<u8>(flags + place);
  setFlags(place, isAtFault ? last | Flag.Fault | Flag.Queued : last & ~Flag.Fault);
}

export function nextRepair(): u32 {
  const place = load<u32>(queue + first * sizeof<u32>());
  // Starting over keeps the ring in the cache.
  first = --queued == 0 || first + 1 == placeCount ? 0 : first + 1;
  wasAtFault = (load<u8>(flags + place) & Flag.Fault) != 0;
  setFlags(place, 0);
  return place;
}

/** Raises a neighbour as far as the moves to it and back from it demand. A move that does not exist costs `Infinity`. */
export function carry(place: u32, neighbour: u32, costTo: f64, costBack: f64): void {
  const outward = <i32>min<f64>(costTo * scale, NEAREST);
  const inward =
    costBack == Infinity ? NEAREST : <i32>min<f64>(costBack * scale, NEAREST) + tollOf(neighbour) - tollOf(place);
  // Only a link can be cheaper than the difference of two tolls. Nearness would rise along it for ever.
  if (inward < 0) isBeyondRepair = true;
  const never = i32x4.splat(NEAREST);
  const falls = i32x4.min_s(
    v128.bitselect(i32x4.splat(outward), never, fallingColumns(false)),
    v128.bitselect(i32x4.splat(inward), never, fallingColumns(true)),
  );
  let rose = i32x4.splat(-i32(wasAtFault));
  const row = rows + place * rowBytes;
  const other = rows + neighbour * rowBytes;
  for (let at: usize = 0, end = rowBytes; at < end; at += 16) {
    const last = v128.load(other + at);
    const next = i32x4.max_s(last, i32x4.sub(v128.load(row + at), falls));
    v128.store(other + at, next);
    rose = v128.or(rose, v128.xor(last, next));
  }
  if (v128.any_true(rose)) setFlags(neighbour, load<u8>(flags + neighbour) | Flag.Raised | Flag.Queued);
}
