import { areaAround, type Area } from '../moves/area';
import { MAX_SCANNED, NO, UNKNOWN, YES, type Aims, type Moves, type Place, type Verdict } from '../moves/moves';
import type { PointSet } from '../moves/point-set';
import type { GoalParts } from './query';

/** A `near` goal over no more places than this is made a list at once, which jumps and landmarks can aim for. */
const MAX_LISTED = 4096;
/** Listing this many places takes about as long as one expansion. */
const PLACES_PER_EXPANSION = 4;
/** An `awayFrom` distance is cut to this much beyond the map, so that distances on the map still register beside it. */
const MAX_OVERSHOOT = 1e6;

/** A goal as it stands on the map now. */
export interface Target extends Aims {
  /** The places of all the groups. The agent can stand at each. */
  readonly places: readonly Place[];
  /** Whether a part of the goal depends on a chunk that is not loaded. */
  readonly undecided: boolean;
}

export function targetOf(moves: Moves, goal: GoalParts, avoided: PointSet | undefined, maxListed = MAX_LISTED): Target {
  const places: Place[] = [];
  const groups: Place[][] = [];
  const areas: Area[] = [];
  let undecided = false;
  const add = (x: number, y: number, z: number): void => {
    const stands = moves.stands(x, y, z, avoided);
    if (stands === YES) places.push([x, y, z]);
    else if (stands === UNKNOWN) undecided = true;
  };
  let grouped = 0;
  const endGroup = (): void => {
    if (places.length > grouped) groups.push(places.slice(grouped));
    grouped = places.length;
  };
  for (const point of goal.points) {
    if (moves.isLoaded(point)) add(point[0], point[1], point[2]);
    else undecided = true;
    endGroup();
  }
  for (const area of goal.areas) {
    if (area.away && moves.isOutOfRange?.(area)) continue;
    if (area.away || moves.countIn(area) > maxListed) areas.push(withinReason(moves, area));
    else moves.forEachIn(area, add);
    endGroup();
  }
  return { places, groups, areas, undecided };
}

export function targetAt(places: readonly Place[]): Target {
  return { places, groups: [places], areas: [], undecided: false };
}

/** The whole goal, blocked parts included, for `closest` to head for. */
export function aimsOf(moves: Moves, goal: GoalParts): Aims {
  return { groups: goal.points.map((point) => [point]), areas: goal.areas.map((area) => withinReason(moves, area)) };
}

/** What `closest` measures the distance to. */
export function approachedBy(moves: Moves, { groups, areas }: Aims): Area[] {
  return [...groups.flat().map((place) => areaAround(moves.positionOf(place), 0)), ...areas];
}

/** After how many expansions a search had better list all of a target's areas; `Infinity` if it cannot. */
export function priceOfListing(moves: Moves, { areas }: Target): number {
  const count = areas.reduce((sum, area) => sum + (area.away ? Infinity : moves.countIn(area)), 0);
  return count > 0 && count <= MAX_SCANNED ? Math.ceil(count / PLACES_PER_EXPANSION) : Infinity;
}

/** Whether the agent can stand anywhere in the target. One that is too large to look through gets a yes. */
export function hasRoom(moves: Moves, target: Target, avoided: PointSet | undefined): Verdict {
  let room: Verdict = target.places.length > 0 ? YES : target.undecided ? UNKNOWN : NO;
  for (const area of target.areas) {
    if (room === YES || moves.countIn(area) > MAX_SCANNED) return YES;
    moves.forEachIn(area, (x, y, z) => (room = moves.stands(x, y, z, avoided) || room) === YES);
  }
  return room;
}

function withinReason(moves: Moves, area: Area): Area {
  if (!area.away || area.radius <= MAX_OVERSHOOT) return area;
  return { ...area, radius: Math.min(area.radius, moves.farthestFrom(area.centre) * (1 + 1e-9) + MAX_OVERSHOOT) };
}
