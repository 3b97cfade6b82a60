import { areaAround, type Area } from '../moves/area';
import { MAX_SCANNED, NO, UNKNOWN, YES, type Aims, type Moves, type Place, type Verdict } from '../moves/moves';
import type { PointSet } from '../moves/point-set';
import { PLACES_PER_EXPANSION, Scanner, workOf } from '../moves/scanner';
import type { Budget, Job } from '../slices/budget';
import type { Pieces } from './goal';
import { withinReason } from './judge';

/** An area over no more places than this is made a list at once, which jumps and landmarks can aim for. */
const MAX_LISTED = 4096;
/** So are up to this many such areas of one goal. */
const MAX_LISTED_AREAS = 8;

/** A goal as it stands on the map now: a list of places, and the areas that are not listed. */
export interface Target extends Aims {
  /** The places of all the groups. The agent can stand at each. */
  readonly places: readonly Place[];
  /** Whether a part of the goal depends on a chunk that is not loaded. */
  readonly undecided: boolean;
}

export function targetAt(places: readonly Place[], undecided = false): Target {
  return { places, groups: [places], areas: [], undecided };
}

export function targetIn(areas: readonly Area[]): Target {
  return { places: [], groups: [], areas, undecided: false };
}

export function targetOfPoint(moves: Moves, point: Place, noEnd: PointSet | undefined): Target {
  const stands = standsAt(moves, point, noEnd);
  return targetAt(stands === YES ? [point] : [], stands === UNKNOWN);
}

function standsAt(moves: Moves, point: Place, noEnd: PointSet | undefined): Verdict {
  return moves.isLoaded(point) ? moves.stands(point[0], point[1], point[2], noEnd) : UNKNOWN;
}

/** Finds the places of a goal at which a path may end, on a job's budget. */
export class Lister extends Scanner {
  constructor(
    moves: Moves,
    budget: Budget,
    readonly noEnd: PointSet | undefined,
  ) {
    super(moves, budget);
  }

  *targetOf({ points, areas }: Pieces, maxListed = MAX_LISTED, maxAreas = MAX_LISTED_AREAS): Job<Target> {
    const { moves, noEnd } = this;
    const target = { places: [] as Place[], groups: [] as Place[][], areas: [] as Area[], undecided: false };
    const { places, groups } = target;
    const note = (stands: Verdict, x: number, y: number, z: number): void => {
      if (stands === YES) places.push([x, y, z]);
      else if (stands === UNKNOWN) target.undecided = true;
    };
    let grouped = 0;
    const endGroup = (): void => {
      if (places.length > grouped) groups.push(places.slice(grouped));
      grouped = places.length;
    };
    for (const point of points) {
      note(standsAt(moves, point, noEnd), point[0], point[1], point[2]);
      endGroup();
      if (this.charge(1)) yield* this.pause();
    }
    let room = maxListed * maxAreas;
    for (const area of areas) {
      if (area.away ? moves.isOutOfRange?.(area) : (area.beyond ?? 0) > area.radius) continue;
      const work = area.away ? Infinity : workOf(moves, area);
      if (work > Math.min(maxListed, room)) {
        target.areas.push(withinReason(moves, area));
      } else {
        room -= work;
        yield* this.scan(area, (x, y, z) => note(moves.stands(x, y, z, noEnd), x, y, z));
        endGroup();
      }
    }
    return target;
  }

  /** Whether the agent can stand anywhere in the target. One that is too large to look through gets a yes. */
  *hasRoom({ places, areas, undecided }: Target): Job<Verdict> {
    const { moves, noEnd } = this;
    let room: Verdict = places.length > 0 ? YES : undecided ? UNKNOWN : NO;
    let left = MAX_LISTED_AREAS * MAX_SCANNED;
    for (const area of areas) {
      const work = workOf(moves, area);
      if (room === YES || work > MAX_SCANNED || (left -= work) < 0) return YES;
      yield* this.scan(area, (x, y, z) => (room = moves.stands(x, y, z, noEnd) || room) === YES);
    }
    return room;
  }
}

/** The whole goal, blocked parts included, for `closest` to head for. */
export function aimsOf(moves: Moves, { points, areas }: Pieces): Aims {
  return { groups: points.map((point) => [point]), areas: areas.map((area) => withinReason(moves, area)) };
}

/** What `closest` measures the distance to. */
export function approachedBy(moves: Moves, { groups, areas }: Aims): Area[] {
  return [...groups.flat().map((place) => areaAround(moves.positionOf(place), 0)), ...areas];
}

/** After how many expansions a search had better list all of these areas; `Infinity` if it cannot. */
export function priceOfListing(moves: Moves, areas: readonly Area[]): number {
  const sumOf = (measure: (area: Area) => number): number => areas.reduce((sum, area) => sum + measure(area), 0);
  if (sumOf((area) => (area.away ? Infinity : moves.countIn(area))) > MAX_SCANNED) return Infinity;
  return Math.ceil(sumOf((area) => workOf(moves, area)) / PLACES_PER_EXPANSION);
}
