import { pointGoal } from '../../core/goals/goal';
import type { Place } from '../../core/moves/moves';
import type { Answer } from '../../core/query/path';
import { readPlaces, type Query } from '../../core/query/query';
import type { Budget, Job } from '../../core/slices/budget';
import { NOWHERE, TILE_BITS, type Kernel } from '../generated/bindings';
import type { Gait } from '../ground/gait';
import type { Tiling } from '../ground/tiling';
import type { Member } from '../member';
import type { Obstacles } from './obstacles';
import type { Guide, Parties } from './parties';

/** The expansions between two looks at the clock. */
const SLICE = 256;
/** A guide adds up 32-bit floats, so its distance may be this much above the cost of the very same way. */
const ROUNDING = 1 + 1e-5;

/** Makes guides cover a cheapest route of each agent that needs one, first come, first served. */
export class Planner {
  readonly #waiting = new Set<Member>();
  readonly #budget: Budget = { expansions: 0, timed: false };
  /** The plan of the first that waits, if it has begun. */
  #begun: { member: Member; job: Job<boolean> } | undefined;

  constructor(
    private readonly kernel: Kernel,
    private readonly tiling: Tiling,
    private readonly parties: Parties,
    private readonly obstacles: Obstacles,
  ) {}

  request(member: Member): void {
    this.#waiting.add(member);
  }

  /** Drops an agent's plans, made or not. */
  forget(member: Member): void {
    if (this.#begun?.member === member) {
      this.#begun.job.return(true);
      this.#begun = undefined;
    }
    this.#waiting.delete(member);
    this.#assign(member, undefined);
    member.isUnreachable = false;
  }

  /** Plans until the deadline, in the time of `performance.now()`. It always gets a little further. */
  run(deadline: number): void {
    const budget = this.#budget;
    budget.timed = deadline < Infinity;
    for (const member of this.#waiting) {
      for (let isDone = false; !isDone;) {
        const { job } = this.#begun ?? { job: this.#plan(member) };
        this.#begun = undefined;
        budget.expansions = budget.timed ? SLICE : Number.MAX_SAFE_INTEGER;
        const { done = false, value: isFinal } = job.next();
        isDone = done;
        if (!done) this.#begun = { member, job };
        else if (this.#waiting.delete(member) && !isFinal) this.#waiting.add(member);
        if (budget.timed && performance.now() >= deadline) return;
      }
    }
  }

  /** Returns false if the plan was paused, and what has happened meanwhile calls for another look. */
  *#plan(member: Member): Job<boolean> {
    if (member.isFixed && (member.isBuried || !member.isUnreachable)) return true;
    const { gait, cell, place: start } = member;
    const { version } = gait;
    const goal = member.goal ?? pointGoal(this.tiling.placeOf(member.home) as Place);
    // The js engine has no quicker way than the plain one, whose answer can then serve twice.
    const scout = gait.solver.engineName === 'js' ? gait.plainSolver : gait.solver;
    for (const avoidsFixed of this.obstacles.isEmpty ? [true] : [true, false]) {
      const query: Query = { start, goal, limits: this.obstacles.limitsFor(gait, avoidsFixed) };
      const scouted = yield* scout.solve(query, this.#budget);
      if (scouted.status !== 'found') continue;
      if (member.isFixed) {
        // It held its place for want of a way. Its own body is a wall to the guides until it is freed, and planned for again.
        member.isUnreachable = false;
        return true;
      }
      let guide: Guide | undefined = this.parties.borrowGuide(member.party, gait, goal, avoidsFixed);
      try {
        member.isUnreachable = false;
        if (this.kernel.coverPlace(guide.address, cell) > scouted.cost * gait.moves.unit * ROUNDING) {
          yield* this.#cover(
            guide,
            scout === gait.plainSolver ? scouted : yield* gait.plainSolver.solve(query, this.#budget),
          );
        }
        this.#assign(member, guide);
        guide = undefined;
      } finally {
        this.parties.returnGuide(guide);
      }
      return gait.version === version && (member.cell === cell || member.distance < Infinity);
    }
    this.#assign(member, undefined);
    if (member.goal) member.isUnreachable = true;
    else member.home = member.cell;
    return gait.version === version && member.cell === cell;
  }

  /** From the goal backward, so that each tile is flooded from one that is done. */
  *#cover({ address, gait }: Guide, { route }: Answer): Job<void> {
    let lastTile = NOWHERE;
    for (const place of route ? placesOf(gait, route).reverse() : []) {
      const cell = gait.cellOf(place);
      if (cell >> TILE_BITS === lastTile) continue;
      lastTile = cell >> TILE_BITS;
      this.kernel.coverPlace(address, cell);
      if (this.#budget.timed) yield;
    }
  }

  #assign(member: Member, guide: Guide | undefined): void {
    this.kernel.guideAgent(member.address, guide?.address ?? 0);
    this.parties.returnGuide(member.guide);
    member.guide = guide;
  }
}

function placesOf({ moves }: Gait, route: Int32Array): Place[] {
  return readPlaces(moves, moves.shape.pointsOf(route), 'readAnyPlace');
}
