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
