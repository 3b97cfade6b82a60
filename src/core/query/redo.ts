import { Move } from '../generated/bindings';
import { CompoundGoal } from '../goals/goal';
import { GoalList, pointPart } from '../goals/goal-list';
import { isInGoal } from '../goals/judge';
import { filteredCost, filterOf } from '../layers/filter';
import { YES, type Moves, type Place } from '../moves/moves';
import { PLACES_PER_EXPANSION } from '../moves/scanner';
import type { Budget } from '../slices/budget';
import { noRoute, type Answer, type PathStatus } from './path';
import { readPlaces, type Query } from './query';
import { COST_TOLERANCE } from './query-run';

/** The first broken paths are searched again whole, which gives the cheapest once the edits stop. */
export const WHOLE_TRIES = 3;
/** A detour may rejoin its path at any of this many places past the break. */
const REJOINS = 256;
/** A check leaves this much of the budget, so that a detour sets out while the obstacle is still there. */
const DETOUR_SHARE = 32;
/** This many broken paths are watched, in case an edit is undone. */
const WATCHED = 4;
/** Edits that spoil every try for this many times the work of the longest end the query, so that others get their turn. */
export const MAX_EFFORT = 64;

/** A path as it was found, and the index of the place that its first illegal move leads to; its length for none. */
interface Draft {
  readonly status: PathStatus;
  readonly places: readonly Place[];
  breaksAt: number;
}

/**
 * Brings a query to an end although the map was edited while it was paused. A path is checked and priced, and a failure
 * is tried once more. A path that keeps being broken is mended by short detours, which leave edits less time to strike.
 */
export class Redo {
  /** What to search next: the query, or a detour. */
  next: Query;
  #hasFailed = false;
  #breaks = 0;
  #spent = 0;
  #longest = 0;
  #mending: Draft | undefined;
  #healed: Answer | undefined;
  #watched: Draft[] = [];

  constructor(
    private readonly moves: Moves,
    private readonly query: Query,
    private readonly budget: Budget,
  ) {
    this.next = query;
  }

  /** Takes the answer to `next`. Returns the final one, or `undefined` if there is more to search. */
  take(answer: Answer, isOutdated: boolean): Answer | undefined {
    const { moves } = this;
    const mending = this.#mending;
    if (answer === this.#healed || (!mending && !isOutdated)) return answer;
    this.#mending = undefined;
    this.next = this.query;
    this.#spent += answer.expanded + 1;
    this.#longest = Math.max(this.#longest, answer.expanded + 1);
    if (!answer.route) return mending ? undefined : this.#unlessFirstFailure(answer);

    const found = readPlaces(moves, moves.shape.pointsOf(answer.route), 'readAnyPlace');
    const draft = {
      status: (mending ?? answer).status,
      places: mending ? spliced(mending, found) : found,
      breaksAt: 0,
    };
    const checked = this.#check(draft, answer.expanded);
    if (checked) return checked.status === 'found' ? checked : this.#unlessFirstFailure(checked);
    if (++this.#breaks < WHOLE_TRIES) return undefined;
    if (this.#spent > MAX_EFFORT * this.#longest) return noRoute('limit', answer.expanded);
    if (draft.status === 'found') this.#watched = [draft, ...this.#watched.slice(0, WATCHED - 1)];
    this.#planDetour(draft);
    return undefined;
  }

  /** A path that was broken, and is legal again. */
  healed(): Answer | undefined {
    for (const draft of this.#watched) {
      const { places, breaksAt } = draft;
      const mayHold =
        breaksAt < places.length && this.moves.costOf(places.slice(breaksAt - 1, breaksAt + 1)) < Infinity;
      const answer = mayHold && this.#check(draft, this.#longest - 1);
      if (answer) return (this.#healed = answer);
    }
    return undefined;
  }

  #unlessFirstFailure(answer: Answer): Answer | undefined {
    if (this.#hasFailed) return answer;
    this.#hasFailed = true;
    return undefined;
  }

  /** The path with its present cost and moves, if it still answers the query. Otherwise notes where it breaks. */
  #check(draft: Draft, expanded: number): Answer | undefined {
    const { moves, budget } = this;
    const { start, goal, limits } = this.query;
    const { status, places } = draft;
    const filter = filterOf(moves, limits, start);
    const { avoided } = filter;
    const cost = filteredCost(moves, places, filter);
    const isLegal = cost < Infinity && cost <= limits.maxCost * COST_TOLERANCE;
    if (isLegal && (status !== 'found' || isInGoal(moves, goal, places[places.length - 1]))) {
      // A hop between neighbours may have changed from a step to a link, or back.
      const stops = places.flatMap((to, i) => [
        ...to,
        i > 0 ? moves.moveBetween(places[i - 1], to, avoided) : Move.Step,
      ]);
      return { status, cost, expanded, route: Int32Array.from(stops) };
    }
    let at = 1;
    while (at < places.length && moves.costOf([places[at - 1], places[at]], avoided) < Infinity) at++;
    // Only a path that merely stops short of its goal is mended at its end.
    draft.breaksAt = at < places.length || isLegal ? at : Infinity;
    budget.expansions = Math.max(budget.expansions - at, Math.min(budget.expansions, DETOUR_SHARE));
    this.#spent += at / PLACES_PER_EXPANSION;
    return undefined;
  }

  #planDetour(draft: Draft): void {
    const { moves, query } = this;
    const { places, breaksAt } = draft;
    if (breaksAt === Infinity) return;
    const later = places.slice(breaksAt).filter((place) => moves.stands(...place) === YES);
    const parts = later.slice(0, REJOINS).map((place) => pointPart(moves.store, place, 0, 0));
    const goal = parts.length > 0 ? new CompoundGoal(moves, new GoalList(parts), false) : query.goal;
    this.#mending = draft;
    this.next = { start: places[breaksAt - 1], goal, limits: { ...query.limits, closest: false } };
  }
}

/** A broken path with a detour that leaves it before the break, and without the loops that this would make. */
function spliced({ places, breaksAt }: Draft, detour: readonly Place[]): Place[] {
  const end = String(detour.at(-1));
  const rejoins = places.findIndex((place, i) => i >= breaksAt && String(place) === end);
  const whole = [...places.slice(0, breaksAt), ...detour, ...(rejoins < 0 ? [] : places.slice(rejoins))];
  const lastVisits = new Map(whole.map((place, i) => [String(place), i]));
  const direct: Place[] = [];
  for (let i = 0; i < whole.length; i = (lastVisits.get(String(whole[i])) as number) + 1) direct.push(whole[i]);
  return direct;
}
