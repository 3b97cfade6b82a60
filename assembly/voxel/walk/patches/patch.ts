// A prepared walker's world is cut into patches, each of which knows the cheapest ways across itself.
//
// Every move belongs to one plot: the column of 16×16 that holds the lowest corner of its two ends. A patch is the moves
// of a plot that hang together, with the places at their ends as its members. A place that is a member of several is a
// port of each. Those lie on the lines between plots, or at the ends of a jump across one. A link is a plot of its own.
//
// A patch is built when it is first needed, and dropped when an edit comes near a member. What it holds follows from
// the world alone, so it makes no difference to a path when that was.

import { hasLinks, Link, nextLink } from '../../../cells/links';
import { take } from '../../../core/memory';
import { PAGE_PLACES } from '../../../core/search/nodes';
import { knownPlaceAt, placeLimit, Places } from '../places';
import { WalkMove } from '../rules';
import { giveBack } from './blocks';

/** Costs in patches are whole numbers below `FAR`, or else `NO_WAY`. Any two of them add up without overflow. */
export const FAR: i32 = 1 << 29;
export const NO_WAY: i32 = (1 << 30) - 1;
export const NO_PORT: i32 = -1;
/** A patch with more, such as one in deep water, gets no table. */
export const MAX_TABLE_PORTS: u32 = 384;
/** The ways from this many ports are found together. */
export const BATCH: u32 = 16;

/** Plots are also cut every 256 levels, away from where most worlds have their ground. */
const PLOT_FLOOR: i32 = -32;

export function plotOf(place: u32, far: u32, move: WalkMove): u64 {
  if (move == WalkMove.Link) return ~(((<u64>min(place, far)) << 32) | max(place, far));
  const one = Places.at(place);
  const other = Places.at(far);
  // Only the plots of one place's moves are ever compared, so a few bits of each coordinate tell them apart.
  const x = (min(one.x, other.x) >> 4) & 255;
  const z = (min(one.z, other.z) >> 4) & 255;
  return x | (z << 8) | ((((min(one.y, other.y) - PLOT_FLOOR) >> 8) & 255) << 16);
}

@unmanaged
export class Member {
  place: u32;
  patch: Patch;
  /** The same place in its next patch, or 0. */
  next: usize;
  port: i32;
}

/** A move into a member. */
@unmanaged
export class Arc {
  /** The index of the member that it leaves, then three bits for its kind. */
  link: u32;
  cost: i32;

  @inline get from(): u32 {
    return this.link >> 3;
  }

  @inline get move(): WalkMove {
    return this.link & 7;
  }
}

/** A port, and one of the other plots in which its place has moves. */
@unmanaged
export class Border {
  plot: u64;
  port: u64;
}

/** Up to four ports in a row that another patch has in a row too, so that one vector hands their costs over. */
@unmanaged
export class Gate {
  other: Patch;
  /** The offsets of the first port in the arrays of both. */
  lane: usize;
  otherLane: usize;
  count: i32;
}

@unmanaged
export class Patch {
  /** What the search of this number has noted of it. */
  visit: usize;
  search: u32;
  /** Whether it was dropped. Taking it apart is left to whoever next comes across it, which for mobs may be never. */
  isDropped: bool;
  /** The count of its ports, rounded up to whole vectors. */
  lanes: u32;
  /** For each port a row with the cost to every port; 0 if it has too many for that. */
  table: usize;
  /** For each port the cost to it from the one before, and then for each that from the one after. */
  sideways: usize;
  /** For each port its x, then for each its z, and then for each the height of its feet. */
  positions: usize;
  /** Its gates. There are none until a search needs them, and none again once a neighbour is taken apart. */
  gates: usize;
  gatesEnd: usize;
  borders: usize;
  bordersEnd: usize;
  /** For each port the index of its member. Those of one line between plots come together. */
  ports: usize;
  portCount: u32;
  /** They are in the order of their z, x and y. */
  members: usize;
  memberCount: u32;
  /** For each member the index of its first arc, and one more for the end. */
  firstArcs: usize;
  arcs: usize;
  /** The most that the indexes of an arc's ends differ. */
  reach: i32;
  /** For each batch of ports and each member, a byte for each port: by which of its arcs the way from there comes. */
  ways: usize;
  bytes: usize;
  plot: u64;
  /** Whether its costs are not whole, or too high. Then no search can cross it. */
  isUnfit: bool;

  @inline member(index: u32): Member {
    return changetype<Member>(this.members + index * offsetof<Member>());
  }

  @inline indexOf(member: Member): u32 {
    return (changetype<usize>(member) - this.members) / offsetof<Member>();
  }

  @inline memberAt(port: u32): u32 {
    return load<u32>(this.ports + port * sizeof<u32>());
  }

  @inline arcsInto(member: u32): usize {
    return this.arcs + load<u32>(this.firstArcs + member * sizeof<u32>()) * offsetof<Arc>();
  }

  @inline row(port: u32): usize {
    return this.table + port * this.lanes * sizeof<i32>();
  }

  @inline way(port: u32, member: u32): usize {
    return this.ways + ((port / BATCH) * this.memberCount + member) * BATCH + (port % BATCH);
  }
}

/** What patches keep with a place. */
@unmanaged
export class Seat {
  /** The place in its first patch, or 0. */
  member: usize;
  /** Its index in the patch that is being built, if it is in that. */
  index: u32;

  @inline static of(place: u32): Seat {
    const page = Places.page(place);
    if (page.seats == 0) page.seats = take(PAGE_PLACES * offsetof<Seat>());
    return changetype<Seat>(page.seats + (place & (PAGE_PLACES - 1)) * offsetof<Seat>());
  }
}

/** The address of a place's member in the patch of a plot, or 0 if that is not built. */
export function findMember(place: u32, plot: u64): usize {
  let at = Seat.of(place).member;
  for (; at != 0; at = changetype<Member>(at).next) {
    const patch = changetype<Member>(at).patch;
    if (patch.plot == plot && !patch.isDropped) break;
  }
  return at;
}

/** Rises whenever a patch is dropped. A paused search that sees this change must not go on. */
export let drops: u32 = 0;

/** For a place whose moves have changed. Whether it can take a link matters at the other end too. */
export function dropPatchesOf(place: u32): void {
  dropOwnPatches(place);
  const home = Places.at(place);
  for (let side = 0; side < 2 && hasLinks(); side++) {
    for (let at: usize = 0; (at = nextLink(at, home.x, home.y, home.z, side == 1));) {
      const link = changetype<Link>(at);
      dropPatchesAt(link.x, link.y, link.z);
    }
  }
}

export function dropAllPatches(): void {
  for (let place = PAGE_PLACES; place < placeLimit; place++) dropOwnPatches(place);
}

export function dropPatchesAt(x: i32, y: i32, z: i32): void {
  const place = knownPlaceAt(x, y, z);
  if (place != 0) dropOwnPatches(place);
}

function dropOwnPatches(place: u32): void {
  if (Places.page(place).seats == 0) return;
  for (let at = Seat.of(place).member; at != 0; at = changetype<Member>(at).next) {
    changetype<Member>(at).patch.isDropped = true;
    drops++;
  }
}

/** Takes the dropped patches of a place apart. */
export function clearDropped(place: u32): void {
  for (let at = Seat.of(place).member; at != 0;) {
    const patch = changetype<Member>(at).patch;
    if (patch.isDropped) {
      takeApart(patch);
      at = Seat.of(place).member;
    } else {
      at = changetype<Member>(at).next;
    }
  }
}

function takeApart(patch: Patch): void {
  for (let index: u32 = 0; index < patch.memberCount; index++) unseat(patch.member(index));
  giveBack(changetype<usize>(patch), patch.bytes);
}

/** Takes a member out of its place's chain, and closes the gates of the others there. */
function unseat(member: Member): void {
  for (let pointer = changetype<usize>(Seat.of(member.place)), at: usize; (at = load<usize>(pointer)) != 0;) {
    const other = changetype<Member>(at);
    if (other == member) {
      store<usize>(pointer, member.next);
      continue;
    }
    pointer = at + offsetof<Member>('next');
    other.patch.gatesEnd = other.patch.gates;
  }
}
