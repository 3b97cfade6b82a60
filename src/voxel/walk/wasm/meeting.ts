import { Outcome } from '../../../core/generated/bindings';
import type { Route } from '../../../core/moves/route';
import { aimsAtPlaces, type Search, type Task } from '../../../core/search/engine';
import type { Occupant } from '../../../core/wasm/encoding';
import type { Address, Handle } from '../../../core/wasm/kernel';
import type { WalkEncoding } from './walk-encoding';

/** What a meeting needs of a task. It has one source. */
export type Trip = Pick<Task, 'sources' | 'places' | 'maxCost'>;

/** A trip of at most so many steps first tries without a crossing, which is slow to set up and may have patches to build. */
const HEAD_START = 768;
const NEAR_STEPS = 40;
/** Any other goes on by this many at a time for as long as the way looks clear, up to twice its steps. */
const GLANCE = 16;
/** A crossing only goes forward. After each such stretch the meeting has a turn, in case the goal is sealed in. */
const CROSSING_TURN = 8192;
const MEETING_TURN = 128;
/** Building a patch takes about as long as this many expansions for each member. */
const EXPANSIONS_PER_MEMBER = 8;
const GIVEN_UP = -1;

/**
 * A walker's quick search in the kernel: from both ends at once and, if it is prepared, across patches too. Turns between
 * the two are counted in expansions, so the same one ends first however the search is sliced.
 */
export class Meeting implements Search {
  readonly isTwoWay = true;
  readonly estimate = 0;
  outcome: Outcome = Outcome.Running;
  expanded = 0;
  readonly #forward: Handle;
  readonly #backward: Handle;
  readonly #occupant: Occupant | undefined;
  readonly #steps: number;
  #headStart: number;
  #mayCross: boolean;
  #crossing: Address | undefined;
  /** The expansions of each. A crossing may overshoot, and `expanded` then catches up in later runs. */
  #met = 0;
  #crossed = 0;
  /** What the crossing has spent in patches without a table. The meeting is given as much. */
  #waded = 0;

  /**
   * Whether a meeting can do a task, and is the quicker way. Only patches make up for a bound of many boxes. In rock and
   * air two fronts are no smaller than one.
   */
  static suits({ moves, patches }: WalkEncoding, task: Task): boolean {
    if (moves.walker.digs || moves.walker.builds) return false;
    if (!aimsAtPlaces(task) || task.backward || task.filter || task.weight !== 1) return false;
    if (task.sources.length !== 3 || task.places.length === 0) return false;
    return task.bound.boxes.length === 1 || (patches.areInUse && !task.avoided && task.places.length === 1);
  }

  /** @param avoiding the task, if it avoids any points */
  constructor(
    private readonly encoding: WalkEncoding,
    { sources, places, maxCost }: Trip,
    avoiding?: Task,
  ) {
    const { kernel, moves } = encoding;
    const forward = (this.#forward = encoding.borrowHandle());
    const backward = (this.#backward = encoding.borrowHandle());
    this.#occupant = avoiding && { handle: forward, task: avoiding };
    this.#mayCross = encoding.patches.areInUse && !avoiding;
    // The bounds leave out whatever a link could spare.
    const hasLinks = moves.store.links.size > 0;
    const across = hasLinks && moves.hasCheapLinks ? 0 : moves.prices.leastWeight;
    const up = hasLinks && moves.walker.isUneven ? 0 : across;
    kernel.beginMeeting(forward, backward, sources[0], sources[1], sources[2], maxCost, across, up);
    for (const goal of places) kernel.addMeetingGoal(forward, goal[0], goal[1], goal[2]);
    this.#steps = kernel.launchMeeting(forward, backward);
    this.#headStart = this.#steps <= NEAR_STEPS ? HEAD_START : GLANCE;
    this.outcome = this.#meet(0);
  }

  get undecided(): boolean {
    return this.encoding.kernel.isUndecided(this.#forward) !== 0;
  }

  run(expansions: number): number {
    const { encoding } = this;
    const end = this.expanded + expansions;
    const left = Math.max(end - this.#met - this.#crossed, 0);
    const turns = Math.floor(this.#crossed / CROSSING_TURN);
    const due = this.#mayCross ? this.#headStart + turns * MEETING_TURN + this.#waded - this.#met : Infinity;
    try {
      encoding.focus(this.#occupant);
      const work = due > 0 ? 0 : encoding.kernel.patchWork();
      const outcome = due > 0 ? this.#meet(Math.min(left, due)) : this.#cross(left, (turns + 1) * CROSSING_TURN);
      this.expanded = Math.min(this.#met + this.#crossed, end);
      if (this.expanded === this.#met + this.#crossed) this.outcome = outcome;
      return due > 0 ? 0 : ((encoding.kernel.patchWork() - work) | 0) * EXPANSIONS_PER_MEMBER;
    } catch (error) {
      throw encoding.fail(error);
    }
  }

  #meet(expansions: number): Outcome {
    const { kernel, moves } = this.encoding;
    const outcome = kernel.meet(this.#forward, this.#backward, expansions, moves.streamed);
    this.#met = kernel.metAfter(this.#forward, this.#backward);
    if (outcome !== Outcome.Running) this.#mayCross = false;
    const isAtGlanceEnd = this.#mayCross && this.#met === this.#headStart && this.#met < 2 * this.#steps;
    if (isAtGlanceEnd && kernel.looksClear(this.#forward, this.#backward)) this.#headStart += GLANCE;
    return outcome;
  }

  #cross(expansions: number, pauseAt: number): Outcome {
    const { kernel, moves, patches } = this.encoding;
    if (this.#crossing === undefined) kernel.beginCrossing((this.#crossing = patches.borrowCrossing()), this.#forward);
    const outcome = kernel.cross(this.#crossing, Math.min(expansions, pauseAt - this.#crossed));
    this.#crossed = kernel.crossedBy(this.#crossing);
    this.#waded = kernel.wadedBy(this.#crossing);
    // Only the meeting can tell whether an unloaded chunk is to blame.
    this.#mayCross = outcome !== GIVEN_UP && !(outcome === Outcome.Exhausted && moves.streamed);
    return this.#mayCross && this.#crossed < pauseAt ? outcome : Outcome.Running;
  }

  route(): Route {
    const { encoding } = this;
    const { kernel } = encoding;
    try {
      if (this.#mayCross) kernel.traceCrossing(this.#crossing as Address);
      else kernel.traceMeeting(this.#forward, this.#backward);
    } catch (error) {
      throw encoding.fail(error);
    }
    const start = kernel.outputStart(this.#forward);
    return encoding.integers.subarray(start >> 2, (start + kernel.outputBytes(this.#forward)) >> 2);
  }

  flood(): never {
    throw new Error('a meeting keeps no flood');
  }

  close(): void {
    const { encoding } = this;
    try {
      if (this.#crossing !== undefined) encoding.patches.returnCrossing(this.#crossing);
      encoding.returnHandle(this.#backward);
      encoding.returnHandle(this.#forward);
    } catch (error) {
      throw encoding.fail(error);
    }
  }
}
