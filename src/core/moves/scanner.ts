import type { Point3 } from '../input/points';
import { volumeOf } from '../map/boxes';
import type { Budget, Job } from '../slices/budget';
import type { Area } from './area';
import type { Moves, PlaceVisitor } from './moves';

/** Looking at this many places takes about as long as one expansion. */
export const PLACES_PER_EXPANSION = 4;
/** The places between two pauses. Fewer than this in all are free. */
const PIECE = 1024;

/** How many looks at a place it takes to list an area. Sight looks along a line from each. */
export function workOf(moves: Moves, area: Area): number {
  const count = moves.countIn(area);
  return area.visible ? count * (1 + Math.min(area.radius, PIECE)) : count;
}

/** Looks through areas on a job's budget, so that setting a search up is sliced as the search is. */
export class Scanner {
  #unpaid = 0;

  constructor(
    protected readonly moves: Moves,
    private readonly budget: Budget,
  ) {}

  /** `forEachIn`, with pauses. */
  *scan(area: Area, visit: PlaceVisitor): Job<void> {
    const { moves } = this;
    if (this.budget.expansions === Infinity) return moves.forEachIn(area, visit);
    let isStopped: boolean | void = false;
    for (const pieces = [area]; pieces.length > 0 && !isStopped;) {
      const piece = pieces.pop() as Area;
      const work = workOf(moves, piece);
      const box = work > PIECE ? moves.boxOf?.(piece) : undefined;
      if (box && volumeOf(box) > 1) {
        // Cutting the slowest axis keeps the order of the visits.
        const { min, max } = box;
        const axis = max[2] > min[2] ? 2 : max[1] > min[1] ? 1 : 0;
        const [lowMax, highMin]: Point3[] = [[...max], [...min]];
        highMin[axis] = (lowMax[axis] = (min[axis] + max[axis]) >> 1) + 1;
        pieces.push({ ...piece, box: { min: highMin, max } }, { ...piece, box: { min, max: lowMax } });
      } else {
        moves.forEachIn(piece, (x, y, z) => (isStopped = visit(x, y, z)), true);
        if (this.charge(work)) yield* this.pause();
      }
    }
  }

  /** Counts places that were looked at. Returns whether it is time to `pause`. */
  charge(places: number): boolean {
    return (this.#unpaid += places) >= PIECE;
  }

  *pause(): Job<void> {
    const { budget } = this;
    budget.expansions = Math.max(budget.expansions - Math.floor(this.#unpaid / PLACES_PER_EXPANSION), 0);
    this.#unpaid = 0;
    while (budget.expansions <= 0) yield;
  }
}
