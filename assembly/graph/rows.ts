// A graph as one kind of agent sees it. The host writes these records, and numbers near waypoints together.

import { CACHE_LINE, fetch, take } from '../core/memory';
import { PAGE_PLACES } from '../core/search/nodes';

/** A link, as one of its two waypoints sees it. */
@unmanaged
export class Arc {
  /** Bits 31 to 62 of a double. The host rounds costs so that the lower ones are 0. */
  costBits: u32;
  /** The place at the far end, times 4, plus `LEAVES` and `ENTERS`. */
  far: u32;

  @inline get cost(): f64 {
    return reinterpret<f64>((<u64>this.costBits) << 31);
  }
}

export const LEAVES: u32 = 1;
export const ENTERS: u32 = 2;

@unmanaged
export class Waypoint {
  /** Its arcs, by the id at their far end. Links that are solid to the agent are left out. */
  firstArc: usize;
  arcCount: u32;
  x: f64;
  y: f64;

  /** Only waypoints in three dimensions have room for this. */
  @inline get z(): f64 {
    return waypointBytes > offsetof<Waypoint>() ? load<f64>(changetype<usize>(this), offsetof<Waypoint>()) : 0;
  }
}

let waypoints: usize = 0;
let waypointBytes: usize = 0;

/** Returns the address of the first record. */
export function allocateWaypoints(count: u32, bytesEach: usize): usize {
  waypointBytes = bytesEach;
  // The last page is whole too, so that it can be fetched.
  return (waypoints = take((count + PAGE_PLACES) * bytesEach));
}

export function waypointAt(place: u32): Waypoint {
  return changetype<Waypoint>(waypoints + place * waypointBytes);
}

/** More than this between the first row of a page and its last means that an edit has moved one of them. */
const MAX_ROWS_BYTES: usize = 4096;

/** Fetches the waypoints of a place's page and their arcs together. A search would miss the cache on each in turn. */
export function fetchPage(place: u32): void {
  const first = waypointAt(place & ~(PAGE_PLACES - 1));
  const last = waypointAt(place | (PAGE_PLACES - 1));
  fetchAll(changetype<usize>(first), changetype<usize>(last));
  if (last.firstArc - first.firstArc <= MAX_ROWS_BYTES) fetchAll(first.firstArc, last.firstArc);
}

function fetchAll(first: usize, last: usize): void {
  for (let at = first; at < last; at += CACHE_LINE) fetch(at);
}
