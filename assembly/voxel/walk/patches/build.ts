// Gathers a patch from the moves of its places.

import { hasLinks, Link, nextLink } from '../../../cells/links';
import { List } from '../../../core/memory';
import { Heap } from '../../../core/search/heap';
import { feetAt } from '../ground';
import { forEachMove } from '../moves';
import { Places, walkPlaceAt } from '../places';
import { WalkMove } from '../rules';
import { takeBlock } from './blocks';
import {
  Arc,
  BATCH,
  Border,
  clearDropped,
  FAR,
  findMember,
  Gate,
  MAX_TABLE_PORTS,
  Member,
  NO_PORT,
  Patch,
  plotOf,
  Seat,
} from './patch';
import { fillTable } from './table';

/** The most ports times members of a patch that has a table. */
const MAX_TABLE_WAYS: u64 = 1 << 20;
/** A way names its arc in a byte. */
const MAX_TABLE_ARCS: u32 = 255;
/** A cost counts as whole if it errs by less than this share. */
const ROUNDING: f64 = 2e-7;

/** A patch counts this many for each unit of a search's costs. */
export let patchScale: f64 = 1;
/** How many members all the patches that were built have had. It stands for the work that they took. */
export let membersBuilt: u32 = 0;

const found = changetype<List>(memory.data(offsetof<List>()));
const plots = changetype<List>(memory.data(offsetof<List>()));
let order = changetype<Heap>(0);
let patch = changetype<Patch>(0);
let plot: u64 = 0;
let arcCount: u32 = 0;

export function setPatchScale(scale: f64): void {
  patchScale = scale;
}

@unmanaged
class PlotLister {
  @inline visit(place: u32, far: u32, _cost: f64, move: WalkMove): void {
    notePlot(plotOf(place, far, move));
  }
}

function notePlot(one: u64): void {
  for (let at = plots.start; at < plots.end; at += sizeof<u64>()) if (load<u64>(at) == one) return;
  plots.resize(plots.bytes + sizeof<u64>());
  store<u64>(plots.end - sizeof<u64>(), one);
}

function listPlots(place: u32): u32 {
  plots.bytes = 0;
  forEachMove(changetype<PlotLister>(0), place, false);
  forEachMove(changetype<PlotLister>(0), place, true);
  return plots.bytes / sizeof<u64>();
}

/** The address of a place's member in its patch of this index, or 0 if it has no more. The patch is built if need be. */
export function nthMember(place: u32, index: u32): usize {
  if (index >= listPlots(place)) return 0;
  return changetype<usize>(memberIn(place, load<u64>(plots.start + index * sizeof<u64>())));
}

/** A place's member in a plot where it has a move. The patch is built if need be. */
export function memberIn(place: u32, ofPlot: u64): Member {
  if (findMember(place, ofPlot) == 0) build(place, ofPlot);
  return changetype<Member>(findMember(place, ofPlot));
}

@unmanaged
class Gatherer {
  @inline visit(place: u32, far: u32, _cost: f64, move: WalkMove): void {
    const one = plotOf(place, far, move);
    if (one != plot) return notePlot(one);
    arcCount++;
    gather(far);
  }
}

function foundAt(index: u32): u32 {
  return load<u32>(found.start + index * sizeof<u32>());
}

function gather(place: u32): void {
  const seat = Seat.of(place);
  const count = <u32>(found.bytes / sizeof<u32>());
  if (seat.index < count && foundAt(seat.index) == place) return;
  seat.index = count;
  found.resize(found.bytes + sizeof<u32>());
  store<u32>(found.end - sizeof<u32>(), place);
}

/** Marks an entry of `order` as a port. */
const IS_PORT: u32 = 1 << 31;

function build(seed: u32, ofPlot: u64): void {
  if (changetype<usize>(order) == 0) order = Heap.create();
  plot = ofPlot;
  found.bytes = 0;
  gather(seed);
  let members: u32 = 0;
  let ports: u32 = 0;
  let borders: u32 = 0;
  let arcs: u32 = 0;
  let mostArcs: u32 = 0;
  for (; members * sizeof<u32>() < found.bytes; members++) {
    const place = foundAt(members);
    clearDropped(place);
    plots.bytes = 0;
    forEachMove(changetype<Gatherer>(0), place, false);
    arcCount = 0;
    forEachMove(changetype<Gatherer>(0), place, true);
    arcs += arcCount;
    mostArcs = max(mostArcs, arcCount);
    borders += plots.bytes / sizeof<u64>();
    ports += u32(plots.bytes > 0);
    const home = Places.at(place);
    const key = ((home.z & 1023) << 20) | ((home.x & 1023) << 10) | (home.y & 1023);
    order.push(key, plots.bytes > 0 ? place | IS_PORT : place);
    if (hasLinks()) numberLinkEnds(home.x, home.y, home.z);
  }
  const hasTable = ports <= MAX_TABLE_PORTS && <u64>ports * members <= MAX_TABLE_WAYS && mostArcs <= MAX_TABLE_ARCS;
  allocate(members, ports, borders, arcs, hasTable);
  seatMembers();
  listArcs();
  listPorts();
  if (hasTable && !patch.isUnfit) fillTable(patch);
  membersBuilt += members;
}

/** An edit is noticed only at places that have numbers, and one at the far end may open a link that is now of no use. */
function numberLinkEnds(x: i32, y: i32, z: i32): void {
  for (let side = 0; side < 2; side++) {
    for (let at: usize = 0; (at = nextLink(at, x, y, z, side == 1));) {
      const link = changetype<Link>(at);
      walkPlaceAt(link.x, link.y, link.z);
    }
  }
}

/** Where the next part of the patch's block begins. */
let cursor: usize = 0;

function carve(bytes: usize): usize {
  const start = cursor;
  cursor += (bytes + 15) & ~15;
  return start;
}

function allocate(members: u32, ports: u32, borders: u32, arcs: u32, hasTable: bool): void {
  // The first lay-out only measures.
  layOut(memory.data(offsetof<Patch>()), members, ports, borders, arcs, hasTable);
  const bytes = cursor - changetype<usize>(patch);
  layOut(takeBlock(bytes), members, ports, borders, arcs, hasTable);
  patch.bytes = bytes;
  patch.plot = plot;
  patch.search = 0;
  patch.isUnfit = patch.isDropped = false;
}

function layOut(block: usize, members: u32, ports: u32, borders: u32, arcs: u32, hasTable: bool): void {
  const lanes = (ports + 3) & ~3;
  cursor = block;
  patch = changetype<Patch>(carve(offsetof<Patch>()));
  patch.memberCount = members;
  patch.portCount = ports;
  patch.lanes = lanes;
  patch.sideways = carve(2 * lanes * sizeof<i32>());
  patch.positions = carve(3 * lanes * sizeof<i32>());
  patch.gates = patch.gatesEnd = carve(borders * offsetof<Gate>());
  patch.table = hasTable ? carve(ports * lanes * sizeof<i32>()) : 0;
  patch.ports = carve(ports * sizeof<u32>());
  patch.borders = patch.bordersEnd = carve(borders * offsetof<Border>());
  patch.members = carve(members * offsetof<Member>());
  patch.firstArcs = carve((members + 1) * sizeof<u32>());
  patch.arcs = carve(arcs * offsetof<Arc>());
  patch.ways = hasTable ? carve(((ports + BATCH - 1) & ~(BATCH - 1)) * members) : 0;
}

function seatMembers(): void {
  for (let index: u32 = 0; index < patch.memberCount; index++) {
    const entry = order.pop();
    const member = patch.member(index);
    const seat = Seat.of((member.place = entry & ~IS_PORT));
    member.patch = patch;
    member.port = entry & IS_PORT ? 0 : NO_PORT;
    member.next = seat.member;
    seat.member = changetype<usize>(member);
    seat.index = index;
  }
}

@unmanaged
class ArcWriter {
  @inline visit(place: u32, far: u32, cost: f64, move: WalkMove): void {
    if (plotOf(place, far, move) != plot) return;
    const arc = changetype<Arc>(patch.arcs + arcCount++ * offsetof<Arc>());
    const scaled = cost * patchScale;
    arc.link = (Seat.of(far).index << 3) | move;
    arc.cost = <i32>nearest(scaled);
    patch.reach = max(patch.reach, abs<i32>(arc.from - Seat.of(place).index));
    if (!(scaled < FAR) || abs(scaled - arc.cost) > scaled * ROUNDING) patch.isUnfit = true;
  }
}

function listArcs(): void {
  arcCount = patch.reach = 0;
  store<u32>(patch.firstArcs, 0);
  for (let index: u32 = 0; index < patch.memberCount; index++) {
    forEachMove(changetype<ArcWriter>(0), patch.member(index).place, true);
    store<u32>(patch.firstArcs + (index + 1) * sizeof<u32>(), arcCount);
  }
}

/** The members are in lines along x already. The ports of the two lines along z follow those. */
function listPorts(): void {
  let port = 0;
  for (let line = 0; line < 3; line++) {
    for (let index: u32 = 0; index < patch.memberCount; index++) {
      if (patch.member(index).port == NO_PORT) continue;
      const home = Places.at(patch.member(index).place);
      if (line == ((home.x & 15) == 0 && (home.z & 15) != 0 ? 1 + ((home.x >> 4) & 1) : 0)) addPort(port++, index);
    }
  }
}

function addPort(port: u32, index: u32): void {
  const member = patch.member(index);
  const home = Places.at(member.place);
  const position = patch.positions + port * sizeof<i32>();
  const laneBytes = patch.lanes * sizeof<i32>();
  member.port = port;
  store<u32>(patch.ports + port * sizeof<u32>(), index);
  store<i32>(position, home.x);
  store<i32>(position + laneBytes, home.z);
  store<i32>(position + 2 * laneBytes, feetAt(home.x, home.y, home.z));
  listPlots(member.place);
  for (let at = plots.start; at < plots.end; at += sizeof<u64>()) {
    if (load<u64>(at) == plot) continue;
    changetype<Border>(patch.bordersEnd).plot = load<u64>(at);
    changetype<Border>(patch.bordersEnd).port = port;
    patch.bordersEnd += offsetof<Border>();
  }
}
