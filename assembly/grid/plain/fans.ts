// The fans that searches have needed: a jump point graph (Harabor, Uras, Stuckey and Koenig), built a node at a time, of
// which an edit spoils only the fans that cross it. A kept fan is just what a new scan would give, so no path, and no count
// of expansions, depends on which are kept.

import { List, take } from '../../core/memory';
import { FROM_SOURCE } from '../../core/search/nodes';
import { height, width } from '../map/cells';
import { now } from '../map/edit-times';
import { Arc, Fan, MAX_ARCS } from './fan';
import { SPREAD, Visit } from './visits';

const FIRST_SLOT_BITS: u32 = 10;
const MAX_FAN_BYTES: usize = offsetof<Fan>() + MAX_ARCS * offsetof<Arc>();
/** Fans lie in slabs, each of which starts with the address of the next. */
const SLAB_BYTES: usize = 1 << 14;
/** Once they fill this much, or this much for each cell, all are dropped. */
const MAX_BYTES: u32 = 24 << 20;
const MAX_BYTES_PER_CELL: u32 = 64;

/** A hash table of addresses, under a quarter full. */
const slots = changetype<List>(memory.data(offsetof<List>()));
let shift: u32 = 0;
let count: u32 = 0;
const FIRST_SLAB = memory.data(sizeof<usize>());
let slab: usize = 0;
let slabsLeft: u32 = 0;
/** Where the next fan is scanned to. */
let spare: usize = 0;

/** Rises whenever all fans are dropped, and their addresses come to mean nothing. */
export let generation: u32 = 0;

/** Makes the table ready, the first time. */
export function openFans(): void {
  if (spare == 0) dropFans();
}

@unmanaged
export class Fans {
  /** A visit's fan, which is good until the next call. @param goal the probe of the one cell that is marked */
  @inline static of(visit: Visit, goal: v128): Fan {
    const kept = visit.fan;
    return kept.time == now && !kept.mayCross(goal) ? kept : findFan(visit, goal);
  }

  /** The fan that is kept for an arc's node, if any. Reading its time also starts it on its way into the cache. */
  @inline static beyond(arc: Arc): Fan {
    if (reinterpret<u64>(arc.fan.time) == 0) arc.fan = load<Fan>(slotOf(arc.cell, arc.arrival));
    return arc.fan;
  }
}

function slotOf(cell: u32, arrival: u32): usize {
  let slot = slots.start + (((cell + (arrival << 13)) * SPREAD) >> shift) * sizeof<usize>();
  while (load<usize>(slot) != 0 && (load<Fan>(slot).cell != cell || load<Fan>(slot).arrival != arrival)) {
    slot = (slot == slots.start ? slots.end : slot) - sizeof<usize>();
  }
  return slot;
}

function scanFan(cell: u32, arrival: u32): Fan {
  changetype<Fan>(spare).scan(cell, arrival);
  return changetype<Fan>(spare);
}

function serves(fan: Fan, goal: v128): bool {
  return fan.time != 0 && !fan.mayCross(goal) && (fan.time == now || fan.renew());
}

function findFan(visit: Visit, goal: v128): Fan {
  if (visit.arrival == FROM_SOURCE) return scanFan(visit.cell, visit.arrival);
  if (serves(visit.fan, goal)) return visit.fan;
  const slot = slotOf(visit.cell, visit.arrival);
  const kept = load<Fan>(slot);
  if (kept != visit.fan && serves(kept, goal)) return kept;
  const fan = scanFan(visit.cell, visit.arrival);
  if (fan.mayCross(goal)) return fan;
  const old = load<usize>(slot);
  if (old != 0 && fan.bytes <= changetype<Fan>(old).bytes) {
    memory.copy(old, spare, fan.bytes);
    return fan;
  }
  store<usize>(slot, spare);
  if (old != 0) kept.time = 0;
  else if (++count >= (<u32>1) << (30 - shift)) growSlots();
  spare = fan.end;
  if (spare + MAX_FAN_BYTES <= slab + SLAB_BYTES) return fan;
  if (slabsLeft-- > 0) takeSlab();
  else dropFans();
  return fan;
}

function takeSlab(): void {
  if (load<usize>(slab) == 0) store<usize>(slab, take(SLAB_BYTES));
  slab = load<usize>(slab);
  spare = slab + sizeof<u64>();
}

function dropFans(): void {
  if (shift == 0) slots.resize(sizeof<usize>() << (32 - (shift = 32 - FIRST_SLOT_BITS)));
  memory.fill(slots.start, 0, slots.bytes);
  count = 0;
  generation++;
  slab = FIRST_SLAB;
  slabsLeft = (min<u32>(width * height, MAX_BYTES / MAX_BYTES_PER_CELL) * MAX_BYTES_PER_CELL) / SLAB_BYTES;
  takeSlab();
}

function growSlots(): void {
  const start = slots.start;
  const end = slots.end;
  slots.bytes = 0;
  slots.resize(sizeof<usize>() << (32 - --shift));
  for (let at = start; at < end; at += sizeof<usize>()) {
    if (load<usize>(at) != 0) store<Fan>(slotOf(load<Fan>(at).cell, load<Fan>(at).arrival), load<Fan>(at));
  }
}
