import { checkCost, type Query } from './query';
import { timedAsync } from './stopwatch';

type Costed = { readonly cost: number };

/** Milliseconds to answer a whole batch, whose answers are then checked. */
export async function timeBatch<Point>(
  who: string,
  queries: readonly Query<Point>[],
  answerAll: () => readonly Costed[] | Promise<readonly Costed[]>,
): Promise<number> {
  const { ms, result: answers } = await timedAsync(answerAll);
  queries.forEach((query, index) => checkCost(who, query, answers[index]?.cost ?? NaN));
  return ms;
}
