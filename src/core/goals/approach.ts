import { comparePoints, type Point3 } from '../input/points';
import { gapLeft, type Area } from '../moves/area';
import { YES, type Moves, type Place, type PlaceVisitor } from '../moves/moves';
import { STOP_SIZE, type Route } from '../moves/route';
import type { Answer } from '../query/path';
import type { Job } from '../slices/budget';
import type { Lister } from './target';

/** After looking at this many places, it gives the exploring one expansion for each further look. */
const FREE_LOOKS = 8192;
const FIRST_RADIUS = 2;

/** The searches that it takes. */
export interface Approaches {
  /** Explores from the start up to this many expansions in all. Once that has ended, gives the way to the closest place. */
  explore(expansions: number): Job<Answer | undefined>;
  /** Searches for some places. If it finds none, `isSealed` or `explore` will know more. */
  seek(places: readonly Place[]): Job<Answer>;
  /** Whether it is known that no path leads to a place. */
  isSealed(place: Place): boolean;
}

/**
 * Finds the way to the place that is closest to a goal which cannot be reached. It looks outward from the goal and tries
 * the nearest places that are not known to be sealed, which costs what lies around the goal. Meanwhile it explores from
 * the start, which costs what the agent can reach, and the first to end has the answer.
 *
 * What is known depends on earlier queries. It only saves searches, and never decides which one gives the answer.
 */
export function* approach(moves: Moves, lister: Lister, areas: readonly Area[], ways: Approaches): Job<Answer> {
  const gapAt = (x: number, y: number, z: number): number => {
    let least = Infinity;
    for (const area of areas) least = Math.min(least, gapLeft(moves, area, x, y, z));
    return least;
  };
  function* lookWithin(distance: number, visit: PlaceVisitor): Job<void> {
    for (const area of areas) yield* lister.scan(widened(area, distance), visit);
  }
  for (let radius = FIRST_RADIUS, ruledOut = -1, share = -FREE_LOOKS; ; ruledOut = radius, radius *= 2) {
    for (const area of areas) share += moves.countIn(widened(area, radius)) + 1;
    for (;;) {
      const explored = yield* ways.explore(share);
      if (explored && explored.expanded <= share) return explored;
      const [x, y, z] = explored ? (explored.route as Route).subarray(-STOP_SIZE) : [];
      let least = explored ? gapAt(x, y, z) : Infinity;
      if (!explored) {
        yield* lookWithin(radius, (x, y, z) => {
          const gap = gapAt(x, y, z);
          const isCloser = gap > ruledOut && gap < least && moves.stands(x, y, z, lister.noEnd) === YES;
          if (isCloser && !ways.isSealed([x, y, z])) least = gap;
        });
      }
      if (least > radius || least <= ruledOut) break;
      const ring: Place[] = [];
      yield* lookWithin(least, (x, y, z) => {
        if (gapAt(x, y, z) === least && moves.stands(x, y, z, lister.noEnd) === YES) ring.push([x, y, z]);
      });
      const answer = ring.length > 0 && (yield* ways.seek(ring.sort(comparePoints)));
      if (answer && answer.status === 'found') return answer;
      ruledOut = least;
    }
  }
}

/** An area that holds every place within a distance of another, with a margin for rounding. */
function widened({ centre, radius, body, box }: Area, distance: number): Area {
  const grown = (corner: Point3, by: number): Point3 =>
    corner.map((value) => value + Math.ceil(distance) * by) as Point3;
  const around = box && { min: grown(box.min, -1), max: grown(box.max, 1) };
  return { centre, radius: (radius + distance) * (1 + 1e-9), away: false, body, box: around };
}
