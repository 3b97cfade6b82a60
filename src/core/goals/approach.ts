import { comparePoints, type Point3 } from '../input/points';
import { gapLeft, type Area } from '../moves/area';
import { YES, type Moves, type Place, type PlaceVisitor } from '../moves/moves';
import { STOP_SIZE, type Route } from '../moves/route';
import type { Answer } from '../query/path';
import type { GoalJudge } from '../search/engine';
import type { Job } from '../slices/budget';
import type { Lister } from './target';

/** For each place that it looks at, the exploring may make an expansion. For the first so many, only one in 16. */
const CHEAP_LOOKS = 65_536;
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
 *
 * @param areas the goal or, if there is a `judge` to measure it, boxes that hold it
 */
export function* approach(
  moves: Moves,
  lister: Lister,
  areas: readonly Area[],
  ways: Approaches,
  judge?: GoalJudge,
): Job<Answer> {
  const gapAt = (x: number, y: number, z: number): number => {
    if (judge) return judge.gapAt([x, y, z], Infinity);
    let least = Infinity;
    for (const area of areas) least = Math.min(least, gapLeft(moves, area, x, y, z));
    return least;
  };
  function* lookBetween(least: number, most: number, visit: PlaceVisitor): Job<void> {
    for (const area of areas) yield* lister.scan(around(area, least, most), visit);
  }
  for (let radius = FIRST_RADIUS, ruledOut = -1, looks = 0; ; ruledOut = radius, radius *= 2) {
    for (const area of areas) looks += moves.countIn(around(area, 0, radius)) + 1;
    const share = Math.max(Math.floor(looks / 16), looks - CHEAP_LOOKS);
    for (;;) {
      const explored = yield* ways.explore(share);
      if (explored && explored.expanded <= share) return explored;
      const [x, y, z] = explored ? (explored.route as Route).subarray(-STOP_SIZE) : [];
      let least = explored ? gapAt(x, y, z) : Infinity;
      if (!explored) {
        yield* lookBetween(0, radius, (x, y, z) => {
          const gap = gapAt(x, y, z);
          const isCloser = gap > ruledOut && gap < least && moves.stands(x, y, z, lister.noEnd) === YES;
          if (isCloser && !ways.isSealed([x, y, z])) least = gap;
        });
      }
      if (least > radius || least <= ruledOut) break;
      const ring: Place[] = [];
      yield* lookBetween(least, least, (x, y, z) => {
        if (gapAt(x, y, z) === least && moves.stands(x, y, z, lister.noEnd) === YES) ring.push([x, y, z]);
      });
      const answer = ring.length > 0 && (yield* ways.seek(ring.sort(comparePoints)));
      if (answer && answer.status === 'found') return answer;
      ruledOut = least;
    }
  }
}

/** An area that holds every place whose gap to another lies in a range, with a margin for rounding. */
function around({ centre, radius, body, box, beyond }: Area, least: number, most: number): Area {
  const grown = (corner: Point3, by: number): Point3 => corner.map((value) => value + Math.ceil(most) * by) as Point3;
  const ball = { centre, radius: (radius + most) * (1 + 1e-9), away: false, body };
  if (box) return { ...ball, box: { min: grown(box.min, -1), max: grown(box.max, 1) } };
  return least > 0 && !beyond ? { ...ball, beyond: (radius + least) * (1 - 1e-9) } : ball;
}
