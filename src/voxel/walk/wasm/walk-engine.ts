import { Outcome } from '../../../core/generated/bindings';
import type { Place } from '../../../core/moves/moves';
import { noRoute, type Answer } from '../../../core/query/path';
import { MAX_RUN } from '../../../core/query/query-run';
import type { Search, Task } from '../../../core/search/engine';
import { WasmEngine } from '../../../core/wasm/wasm-engine';
import { Footing } from '../../generated/bindings';
import { KERNEL } from '../../generated/kernel';
import type { WalkMoves } from '../walk-moves';
import { Meeting } from './meeting';
import { WalkEncoding } from './walk-encoding';

/** The kernel, for a walker. Where it can, it searches by a `Meeting`. */
export class WalkEngine extends WasmEngine {
  constructor(moves: WalkMoves) {
    const preparation = { isDone: false };
    super(KERNEL, (module) => new WalkEncoding(moves, module, preparation));
  }

  override open(task: Task): Search {
    const encoding = this.settled() as WalkEncoding;
    if (!Meeting.suits(encoding, task)) return super.open(task);
    try {
      return (this.lastSearch = new Meeting(encoding, task, task.avoided && task));
    } catch (error) {
      throw encoding.fail(error);
    }
  }

  /**
   * Gives what a query from one place to another comes to, with no tasks and no pauses, which take as long as a mob's
   * whole search. It leaves to those the edits, the ends where the walker does not stand, and any want of memory.
   */
  findAtOnce(start: Place, goal: Place, maxCost: number): Answer | undefined {
    const encoding = this.upToDate as WalkEncoding | undefined;
    if (!encoding) return undefined;
    try {
      const { kernel, moves, patches } = encoding;
      if (moves.store.links.size > 0 && moves.hasCheapLinks && !patches.areInUse) return undefined;
      encoding.focus(undefined);
      if (kernel.footingAt(start[0], start[1], start[2]) < Footing.Stands) return undefined;
      if (kernel.footingAt(goal[0], goal[1], goal[2]) < Footing.Stands) return undefined;
      const search = (this.lastSearch = new Meeting(encoding, { sources: start, places: [goal], maxCost }));
      while (search.outcome === Outcome.Running) search.run(MAX_RUN);
      const answer = answerOf(search, moves);
      search.close();
      return answer;
    } catch (error) {
      if (encoding.fail(error) === error) throw error;
    }
  }
}

function answerOf(search: Meeting, moves: WalkMoves): Answer {
  const { outcome, expanded } = search;
  if (outcome === Outcome.Limit) return noRoute('limit', expanded);
  if (outcome !== Outcome.Found) return noRoute(search.undecided ? 'unloaded' : 'unreachable', expanded);
  const route = search.route();
  return { status: 'found', cost: moves.price(route), expanded, route };
}
