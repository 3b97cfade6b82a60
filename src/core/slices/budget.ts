import { checkKeys, checkNumber, checkWhole } from '../input/checks';

/** How much one call may do. With both, it stops at the first; with neither, it does all that there is. */
export interface RunBudget {
  /** Milliseconds. */
  ms?: number;
  /** Nodes to expand. Unlike time, this repeats exactly. */
  expansions?: number;
}

export function readBudget(budget: RunBudget, call: string): Required<RunBudget> {
  checkKeys(budget, ['ms', 'expansions'], 'option', call);
  const { ms = Infinity, expansions = Infinity } = budget;
  checkNumber(ms, 0, Infinity, 'ms');
  if (expansions !== Infinity) checkWhole(expansions, 0, Number.MAX_SAFE_INTEGER, 'expansions');
  return { ms, expansions };
}

/** What a job may do before it has to pause. The job spends it, and whoever resumes the job fills it again. */
export interface Budget {
  expansions: number;
  /** Whether a clock is watched. Work that is not counted in expansions then pauses too. */
  timed: boolean;
}

/** Work that pauses, by yielding, whenever its budget is spent. */
export type Job<Result> = Generator<void, Result, void>;

export function unlimited(): Budget {
  return { expansions: Infinity, timed: false };
}

/** The result of a job that has an unlimited budget, and so never pauses. */
export function finish<Result>(job: Job<Result>): Result {
  return job.next().value as Result;
}

/** Does a job, but drops it if after some pause there is a result to take its place. */
export function* unless<Result, Other>(job: Job<Result>, instead: () => Other | undefined): Job<Result | Other> {
  try {
    for (let step = job.next(); ; step = job.next()) {
      if (step.done) return step.value;
      yield;
      const result = instead();
      if (result !== undefined) return result;
    }
  } finally {
    job.return(undefined as Result);
  }
}
