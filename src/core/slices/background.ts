// Runs jobs in slices, between the host's other tasks.
//
// A timer may never fire: workerd drops those of a request that has ended, and a test runner drops its fake ones. So
// each job keeps a timer of its own. Whichever finds that no slice has run since it was set runs one, for all jobs, and
// goes on doing so. The others only stand by.
import { wrongType } from '../input/checks';
import type { AnyPath } from '../query/path';
import type { Query } from '../query/query';
import type { Solver } from '../query/solver';
import type { Budget, Job } from './budget';
import { JobList, type Waiting } from './job-list';

/** How long all jobs together may hold the event loop. */
const SLICE_MS = 2;

/** Begins a job. */
type Start<Result = unknown> = (budget: Budget) => Job<Result>;

/** The lines that have jobs waiting, in the order of their next turn. */
const busy = new Map<object, JobList<Start, unknown>>();
let unfinishedJobs = 0;
let slicesRun = 0;

/** A signal has one listener for all its jobs: adding one takes time for each that it has, and Node warns at eleven. */
const listeners = new WeakMap<AbortSignal, { aborts: Set<() => void>; listener(): void }>();

export function checkSignal(signal: unknown): AbortSignal | undefined {
  if (signal === undefined || typeof (signal as AbortSignal | null)?.addEventListener === 'function') {
    return signal as AbortSignal | undefined;
  }
  throw wrongType(signal, 'an AbortSignal', 'signal');
}

/** Answers a query in slices, after the earlier ones of its finder. */
export function findInBackground(solver: Solver, query: Query, signal: AbortSignal | undefined): Promise<AnyPath> {
  function* find(budget: Budget): Job<AnyPath> {
    return solver.pathOf(yield* solver.solve(query, budget));
  }
  return runInBackground(solver, find, signal);
}

/**
 * Runs a job until it returns, throws or is aborted. An abort ends it by `return`, so its `finally` blocks run.
 *
 * @param line any object. Jobs of one line run one after the other, and the lines take turns.
 * @param start begins the job when its turn comes. The clock is read whenever the job pauses.
 */
export async function runInBackground<Result>(
  line: object,
  start: Start<Result>,
  signal: AbortSignal | undefined,
): Promise<Result> {
  if (signal?.aborted) throw signal.reason;
  const jobs = busy.get(line) ?? new JobList({ solve: (begin: Start, budget) => begin(budget) });
  let stopListening: (() => void) | undefined;
  let stopStandingBy: (() => void) | undefined;
  try {
    return await new Promise<Result>((resolve, reject) => {
      const fail = (reason: unknown): void => {
        if (jobs.remove(waiting)) unfinishedJobs--;
        reject(reason);
      };
      const waiting: Waiting<Start, unknown> = {
        *query(budget) {
          try {
            return yield* start(budget);
          } catch (error) {
            fail(error);
          }
        },
        deliver(result) {
          unfinishedJobs--;
          resolve(result as Result);
        },
      };
      stopListening = signal && listen(signal, () => fail(signal.reason));
      busy.set(line, jobs);
      jobs.add(waiting);
      unfinishedJobs++;
      stopStandingBy = keepTimer(() => jobs.has(waiting));
    });
  } finally {
    // In workerd only the request that made a timer or a signal may touch it. After the `await`, this is that request.
    stopListening?.();
    stopStandingBy?.();
  }
}

/** Calls `abort` when the signal does. Returns what undoes that. */
function listen(signal: AbortSignal, abort: () => void): () => void {
  const shared = listeners.get(signal) ?? { aborts: new Set(), listener: () => aborts.forEach((each) => each()) };
  const { aborts, listener } = shared;
  listeners.set(signal, shared);
  if (aborts.add(abort).size === 1) signal.addEventListener('abort', listener);
  return () => {
    aborts.delete(abort);
    if (aborts.size === 0) signal.removeEventListener('abort', listener);
  };
}

/** Keeps the timer of a new job. Returns what cancels it, unless it is the one that runs the slices. */
function keepTimer(isWaiting: () => boolean): () => void {
  let standby: ReturnType<typeof setTimeout> | undefined;
  function wakeIn(ms: number): void {
    const slicesSeen = slicesRun;
    const wake = (): void => {
      standby = undefined;
      if (slicesRun === slicesSeen) {
        runSlice();
        if (busy.size > 0) wakeIn(0);
      } else if (isWaiting()) {
        // A few jobs take over within milliseconds. Many back off, until together they wake about once a millisecond.
        wakeIn(Math.min(4 * ms + 4, unfinishedJobs));
      }
    };
    if (ms > 0) standby = setTimeout(wake, ms);
    else soon(wake);
  }
  wakeIn(unfinishedJobs > 1 ? 1 : 0);
  return () => clearTimeout(standby);
}

function runSlice(): void {
  slicesRun++;
  const deadline = performance.now() + SLICE_MS;
  for (const [line, jobs] of busy) {
    jobs.run(deadline, Infinity);
    busy.delete(line);
    if (jobs.size > 0) busy.set(line, jobs);
    if (performance.now() >= deadline) break;
  }
}

/** Runs a task after those that are due. A nested `setTimeout` waits 4 ms in browsers, so it is the last resort. */
function soon(task: () => void): void {
  const { setImmediate } = globalThis as { setImmediate?: (task: () => void) => unknown };
  if (setImmediate) {
    setImmediate(task);
  } else if (typeof MessageChannel === 'function') {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      task();
    };
    port2.postMessage(undefined);
  } else {
    setTimeout(task);
  }
}
