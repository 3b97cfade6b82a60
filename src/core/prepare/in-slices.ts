// Drives a solver's preparation from a game's loop, or from the event loop.

import { checkKeys, wrongType } from '../input/checks';
import { STORE } from '../map/store';
import type { Solver } from '../query/solver';
import { checkSignal, runInBackground } from '../slices/background';
import { readBudget, type Job, type RunBudget } from '../slices/budget';
import { DEFERRED, PIECE_EXPANSIONS } from './preparing';

export interface PrepareOptions {
  /** Stops the work, and rejects with the signal's reason. A later call goes on from there. */
  signal?: AbortSignal;
  /** Is told the share that is done, which rises to 1. */
  onProgress?: (fraction: number) => void;
}

const EXPANSIONS_PER_MS = 10 * PIECE_EXPANSIONS;
const PROGRESS_STEP = 1 / 256;

/** What the calls of `prepareFor` on one solver have come to. */
export interface Slices {
  /** The journal's version at the last slice, and at the last one that left nothing to do. */
  version: number;
  doneVersion: number;
  /** How many of the solver's `preparations` they finished, its very first aside. */
  repairs: number;
}

const slicesBySolver = /* @__PURE__ */ new WeakMap<Solver, Slices>();

export function slicesOf(solver: Solver): Slices {
  let slices = slicesBySolver.get(solver);
  if (!slices) slicesBySolver.set(solver, (slices = { version: -1, doneVersion: -1, repairs: 0 }));
  return slices;
}

export function prepareFor(solver: Solver, budget: RunBudget): boolean {
  const { ms, expansions } = readBudget(budget, 'prepareFor');
  const { version } = solver.map[STORE].journal;
  const slices = slicesOf(solver);
  const { repairs } = slices;
  const { preparations } = solver;
  // While edits arrive with every slice, what takes many slices would be out of date before it was ready.
  const isCalm = slices.version === version;
  slices.version = version;
  const worth = isCalm ? Infinity : Math.min(expansions, ms * EXPANSIONS_PER_MS);
  const deadline = performance.now() + ms;
  for (let left = expansions; ;) {
    const share = solver.prepare(Math.min(left, PIECE_EXPANSIONS), worth);
    if (preparations > 0) slices.repairs = repairs + solver.preparations - preparations;
    if (share === 1) {
      slices.doneVersion = version;
      return true;
    }
    if (share === DEFERRED || (left -= PIECE_EXPANSIONS) <= 0 || performance.now() >= deadline) return false;
  }
}

export async function prepareAsync(solver: Solver, options: PrepareOptions = {}): Promise<void> {
  checkKeys(options, ['signal', 'onProgress'], 'option', 'prepareAsync');
  const { signal, onProgress = (): void => {} } = options;
  if (typeof onProgress !== 'function') throw wrongType(onProgress, 'a function', 'onProgress');
  const { journal } = solver.map[STORE];
  const { version } = journal;
  function* prepare(): Job<void> {
    for (let told = 0; ; yield) {
      // Nothing is begun again for edits that come later than the call, so that it does end.
      const share = solver.prepare(PIECE_EXPANSIONS, journal.version === version ? Infinity : 0);
      if (share === 1 || share === DEFERRED) return onProgress(1);
      if (share >= told + PROGRESS_STEP) onProgress((told = share));
    }
  }
  // In a line of its own, it does not hold up the finder's queries.
  return runInBackground({}, prepare, checkSignal(signal));
}
