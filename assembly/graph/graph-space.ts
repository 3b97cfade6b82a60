import { fetch, List } from '../core/memory';
import { Area, leastGap } from '../core/search/areas';
import { Bound } from '../core/search/bound';
import { canRepair, carry, nextRepair, setFault } from '../core/landmarks/repairs';
import { breaksLandmarks, fetchLandmarks } from '../core/landmarks/table';
import { Action, drive, Search } from '../core/search/search';
import { Move, State, Stop } from '../core/search/state';
import { addPassed, chainCount, chainFrom } from './chains';
import { Arc, ENTERS, fetchPage, LEAVES, Waypoint, waypointAt } from './rows';

/** A walk along bends is cut after this many waypoints, so that one expansion stays short. */
const MAX_BENDS = 64;

/** The links of a waypoint graph. */
@unmanaged
export class GraphSpace {
  @inline moveOf(_arrival: u8): Move {
    return Move.Link;
  }

  @inline bound(bound: Bound, place: u32): f64 {
    if (bound.areas.bytes != offsetof<Area>()) return bound.isZero ? 0 : this.gap(bound.areas, place) * bound.perLength;
    const area = changetype<Area>(bound.areas.start);
    const waypoint = waypointAt(place);
    const dx = area.x - waypoint.x;
    const dy = area.y - waypoint.y;
    const dz = area.z - waypoint.z;
    const gap = (sqrt(dx * dx + dy * dy + dz * dz) - area.radius) * area.sign;
    return gap > 0 ? gap * bound.perLength : 0;
  }

  gap(areas: List, place: u32): f64 {
    const waypoint = waypointAt(place);
    return leastGap(areas, waypoint.x, waypoint.y, waypoint.z);
  }

  /** The host knows each place's id. */
  @inline locate(place: u32, stop: Stop): void {
    stop.x = place;
    stop.y = 0;
    stop.z = 0;
  }

  @inline expand(search: Search<GraphSpace>, place: u32, cost: f64, _arrival: u8): void {
    const direction = search.backward ? ENTERS : LEAVES;
    const chains = search.takesShortcuts && search.nodes.peek(place).role == 0 ? chainCount(place) : 0;
    // Asking for all the far ends first lets their cache misses overlap.
    for (let index: u32 = 0; index < chains && search.usesLandmarks; index++) {
      const far = chainFrom(place, index).far >> 2;
      fetchLandmarks(far);
      fetch(changetype<usize>(waypointAt(far)) + offsetof<Waypoint>('y'));
      fetch(changetype<usize>(chainFrom(far, 0)));
    }
    for (let index: u32 = 0; index < chains; index++) {
      const chain = chainFrom(place, index);
      // The arrival is 1 more than the chain's index, and 0 by an ordinary link.
      if (chain.far & direction) search.relax(place, chain.far >> 2, cost + chain.cost, <u8>(index + 1));
    }
    if (chains == 0) this.followLinks(search, place, cost, direction);
  }

  @inline private followLinks(search: Search<GraphSpace>, place: u32, cost: f64, direction: u32): void {
    const waypoint = waypointAt(place);
    for (let at = waypoint.firstArc, end = at + waypoint.arcCount * offsetof<Arc>(); at < end; at += offsetof<Arc>()) {
      this.follow(search, place, cost, changetype<Arc>(at), direction);
    }
  }

  addBetween(route: List, parent: u32, _child: u32, arrival: u8): void {
    if (arrival > 0) addPassed(route, chainFrom(parent, arrival - 1));
  }

  /**
   * Takes a link. Most waypoints of a road have just one way on, so a canonical search passes through those without
   * queueing them, and stops at dead ends. They stay open, and may yet be improved from their other side.
   */
  @inline private follow(search: Search<GraphSpace>, from: u32, cost: f64, arc: Arc, direction: u32): void {
    for (let left = search.canonical ? MAX_BENDS : 0; arc.far & direction; left--) {
      const place = arc.far >> 2;
      cost += search.inFixedPoint(arc.cost);
      if (!search.improves(place, cost)) return;
      if (!search.nodes.hasPageOf(place)) fetchPage(place);
      const node = search.record(from, place, cost, 0);
      const waypoint = waypointAt(place);
      if (left == 0 || waypoint.arcCount > 2 || node.isGoal) {
        search.queueByCall(place, cost, this.bound(search.bound, place));
        return;
      }
      if (waypoint.arcCount < 2) return;
      arc = changetype<Arc>(
        waypoint.firstArc + u32(changetype<Arc>(waypoint.firstArc).far >> 2 == from) * offsetof<Arc>(),
      );
      from = place;
    }
  }
}

/** Checks the links out of a waypoint against the landmarks. */
export function inspectWaypoint(place: u32): void {
  const waypoint = waypointAt(place);
  let isAtFault = false;
  for (let index: u32 = 0; index < waypoint.arcCount && !isAtFault; index++) {
    const arc = changetype<Arc>(waypoint.firstArc + index * offsetof<Arc>());
    isAtFault = (arc.far & LEAVES) != 0 && breaksLandmarks(place, arc.far >> 2, arc.cost);
  }
  setFault(place, isAtFault);
}

/** Repairs the landmarks around at most this many waypoints. */
export function repairWaypoints(count: u32): void {
  for (; count > 0 && canRepair(); count--) {
    const place = nextRepair();
    const waypoint = waypointAt(place);
    for (let index: u32 = 0; index < waypoint.arcCount; index++) {
      const arc = changetype<Arc>(waypoint.firstArc + index * offsetof<Arc>());
      carry(place, arc.far >> 2, arc.far & LEAVES ? arc.cost : Infinity, arc.far & ENTERS ? arc.cost : Infinity);
    }
  }
}

/** Drives a search over a graph's links. */
export function graphLinks(state: State, action: Action, argument: u32): u32 {
  return drive<GraphSpace>(state, action, argument);
}
