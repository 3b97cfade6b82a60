import { wrongType } from '../input/checks';
import { JobList, type Waiting } from './job-list';
import type { AnyAnswer, AnyPath } from '../query/path';
import type { Query } from '../query/query';
import type { Solver } from '../query/solver';

/** How long all of `findPathAsync`'s searches together may hold the event loop. */
const SLICE_MS = 2;

interface Promised extends Waiting {
  fail(reason: unknown): void;
}

/** The finders that have queries waiting, in the order of their next turn. */
const busy = new Map<Solver, JobList>();
let scheduled = false;

export function checkSignal(signal: unknown): AbortSignal | undefined {
  if (signal === undefined || typeof (signal as AbortSignal | null)?.addEventListener === 'function') {
    return signal as AbortSignal | undefined;
  }
  throw wrongType(signal, 'an AbortSignal', 'signal');
}

/** Answers a query in slices, between other tasks. */
export function findInBackground(solver: Solver, query: Query, signal: AbortSignal | undefined): Promise<AnyPath> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return reject(signal.reason);
    const jobs = busy.get(solver) ?? new JobList(solver);
    const abort = (): void => promised.fail(signal?.reason);
    const promised: Promised = {
      query,
      deliver(answer: AnyAnswer): void {
        signal?.removeEventListener('abort', abort);
        resolve(solver.pathOf(answer));
      },
      fail(reason: unknown): void {
        signal?.removeEventListener('abort', abort);
        jobs.remove(promised);
        reject(reason);
      },
    };
    signal?.addEventListener('abort', abort);
    jobs.add(promised);
    busy.set(solver, jobs);
    schedule();
  });
}

function runSlice(): void {
  scheduled = false;
  const deadline = performance.now() + SLICE_MS;
  for (const [solver, jobs] of busy) {
    try {
      jobs.run(deadline, Infinity);
    } catch (error) {
      (jobs.first as Promised).fail(error);
    }
    busy.delete(solver);
    if (jobs.size > 0) busy.set(solver, jobs);
    if (performance.now() >= deadline) break;
  }
  if (busy.size > 0) schedule();
}

/** Runs a slice in a task of its own. A nested `setTimeout` waits 4 ms in browsers, so it is the last resort. */
function schedule(): void {
  if (scheduled) return;
  scheduled = true;
  const { setImmediate } = globalThis as { setImmediate?: (task: () => void) => unknown };
  if (setImmediate) {
    setImmediate(runSlice);
  } else if (typeof MessageChannel === 'function') {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      runSlice();
    };
    port2.postMessage(undefined);
  } else {
    setTimeout(runSlice);
  }
}
