import { fetch, List } from '../core/memory';
import { Ball, leastGap } from '../core/search/areas';
import { Bound } from '../core/search/bound';
import { breaksLandmarks, fetchLandmarks, setFault } from '../core/landmarks/table';
import { Search } from '../core/search/search';
import { Stop } from '../core/search/state';
import { addPassed, highwayCount, highwayFrom } from './chains';
import { Arc, ENTERS, fetchPage, LEAVES, Waypoint, waypointAt } from './rows';

/** A chain is cut after this many waypoints, so that one expansion stays short. */
const MAX_CHAIN = 64;

/** The links of a waypoint graph. */
@unmanaged
export class GraphSpace {
  @inline bound(bound: Bound, place: u32): f64 {
    if (bound.balls.bytes != offsetof<Ball>()) return bound.isZero ? 0 : this.gap(bound.balls, place) * bound.perLength;
    const ball = changetype<Ball>(bound.balls.start);
    const waypoint = waypointAt(place);
    const dx = ball.x - waypoint.x;
    const dy = ball.y - waypoint.y;
    const dz = ball.z - waypoint.z;
    const gap = (sqrt(dx * dx + dy * dy + dz * dz) - ball.radius) * ball.sign;
    return gap > 0 ? gap * bound.perLength : 0;
  }

  gap(balls: List, place: u32): f64 {
    const waypoint = waypointAt(place);
    return leastGap(balls, waypoint.x, waypoint.y, waypoint.z);
  }

  /** The host knows each place's id. */
  @inline locate(place: u32, stop: Stop): void {
    stop.x = place;
    stop.y = 0;
    stop.z = 0;
  }

  @inline expand(search: Search<GraphSpace>, place: u32, cost: f64, _arrival: u8): void {
    const way = search.backward ? ENTERS : LEAVES;
    const highways = search.takesHighways && search.nodes.peek(place).role == 0 ? highwayCount(place) : 0;
    // Asking for all the far ends first lets their cache misses overlap.
    for (let index: u32 = 0; index < highways && search.usesLandmarks; index++) {
      const far = highwayFrom(place, index).far >> 2;
      fetchLandmarks(far);
      fetch(changetype<usize>(waypointAt(far)) + offsetof<Waypoint>('y'));
      fetch(changetype<usize>(highwayFrom(far, 0)));
    }
    for (let index: u32 = 0; index < highways; index++) {
      const highway = highwayFrom(place, index);
      // The arrival is 1 more than the highway's index, and 0 by an ordinary link.
      if (highway.far & way) search.relax(place, highway.far >> 2, cost + highway.cost, <u8>(index + 1));
    }
    if (highways == 0) this.followLinks(search, place, cost, way);
  }

  @inline private followLinks(search: Search<GraphSpace>, place: u32, cost: f64, way: u32): void {
    const waypoint = waypointAt(place);
    for (let at = waypoint.firstArc, end = at + waypoint.arcCount * offsetof<Arc>(); at < end; at += offsetof<Arc>()) {
      this.follow(search, place, cost, changetype<Arc>(at), way);
    }
  }

  addBetween(route: List, parent: u32, _child: u32, arrival: u8): void {
    if (arrival > 0) addPassed(route, highwayFrom(parent, arrival - 1));
  }

  /**
   * Takes a link. Most waypoints of a road have just one way on, so a canonical search passes through those without
   * queueing them, and stops at dead ends. They stay open, and may yet be improved from their other side.
   */
  @inline private follow(search: Search<GraphSpace>, from: u32, cost: f64, arc: Arc, way: u32): void {
    for (let left = search.canonical ? MAX_CHAIN : 0; arc.far & way; left--) {
      const place = arc.far >> 2;
      cost += search.inGrains(arc.cost);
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
