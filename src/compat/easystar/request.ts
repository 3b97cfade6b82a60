import type { AStar } from '../../core/search/a-star';
import { returnSearch } from '../../core/search/js-engine';
import { pathOf, searchFrom } from '../live-search';
import type { Mirror } from './mirror';
import type { Rules, Step } from './rules';
import { TileSpace } from './tile-space';
import { Outcome } from '../../core/generated/bindings';

/** A request whose search edits have spoiled this many times runs on without a pause, so that it does end. */
const MAX_RESTARTS = 4;

interface LiveSearch {
  readonly space: TileSpace;
  readonly search: AStar;
  hasAskedMirror: boolean;
}

/** One call of `findPath`, worked off in slices. It reads nothing of the map before its first slice. */
export class Request {
  /** `null` if there is no path, and `undefined` until that is known. */
  path: Step[] | null | undefined;
  #live: LiveSearch | undefined;
  #restarts = 0;

  constructor(
    private readonly rules: Rules,
    private readonly mirror: Mirror,
    private readonly start: Step,
    private readonly goal: Step,
  ) {}

  /** Works for at most this many iterations and returns how many it used. As in EasyStar, the answer takes one. */
  advance(iterations: number): number {
    const hasPaused = this.#live !== undefined;
    if (this.#live && !this.#live.space.resume()) this.#restart();
    if (!this.rules.holds(this.start) || !this.rules.holds(this.goal)) return this.#finish(null);

    const live = (this.#live ??= this.#begin());
    const { search, space } = live;
    const allowance = this.#restarts < MAX_RESTARTS ? iterations : Infinity;
    let used = 0;
    const due = live.hasAskedMirror ? Infinity : Math.max(this.mirror.price - search.expanded, 0);
    // The mirror gets one try, so it waits for a slice of which at least half is left.
    if (2 * due < allowance) {
      used += this.#run(search, due);
      if (search.outcome === Outcome.Running) {
        live.hasAskedMirror = true;
        const left = allowance - used;
        const found = this.mirror.findPath(
          this.start,
          this.goal,
          left < this.rules.width * this.rules.height ? left : Infinity,
        );
        used += found?.expanded ?? 0;
        if (found && found.status !== 'limit') {
          return used + this.#finish(found.found ? found.points.map(([x, y]) => ({ x, y })) : null);
        }
      }
    }
    used += this.#run(search, allowance - used);
    if (search.outcome === Outcome.Running || used >= allowance) return used;

    const path = search.outcome === Outcome.Found ? pathOf(search, space) : null;
    if (!path || !hasPaused || space.allows(path)) return used + this.#finish(path);
    this.#restart();
    return used;
  }

  /** Gives back what the search has borrowed. */
  close(): void {
    if (this.#live) returnSearch(this.#live.search);
    this.#live = undefined;
  }

  #begin(): LiveSearch {
    const space = new TileSpace(this.rules, this.goal);
    return { space, search: searchFrom(space.nodeAt(this.start.x, this.start.y), space), hasAskedMirror: false };
  }

  #run(search: AStar, expansions: number): number {
    const before = search.expanded;
    search.run(expansions);
    this.mirror.liveWork += search.expanded - before;
    return search.expanded - before;
  }

  #restart(): void {
    this.#restarts++;
    this.close();
  }

  #finish(path: Step[] | null): 1 {
    this.path = path;
    this.close();
    return 1;
  }
}
