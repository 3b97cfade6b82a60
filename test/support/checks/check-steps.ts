import type { Oracle } from '../oracle/oracle';
import { diggingOnce, play } from '../oracle/playing';
import { keyOf, type Space } from '../oracle/space';
import { readingsOf } from '../oracle/walk-path';
import type { AnyPath } from './check-points';
import { ensure, ensureSame } from './ensure';

/** The last path that was played in each space. Most set-ups give the same one. */
const played = new WeakMap<Space, string>();

/** A walker's steps name its moves and their edits, and can be played. */
export function checkSteps(oracle: Oracle, space: Space, { points, steps }: AnyPath, blocks = Infinity): void {
  ensure((steps !== undefined) === (oracle.agent.kind === 'walk'), "only a walker's path has steps", steps);
  if (!steps) return;
  ensureSame(
    steps.map(({ to }) => to),
    points.slice(1),
    'a step leads to each point but the first',
  );
  const moves = steps.map(({ to, kind }, i) => {
    const move = readingsOf(space, points[i], to).find((reading) => reading.kind === kind);
    ensure(move !== undefined, 'a step names its kind of move', { from: points[i], to, kind });
    return move;
  });
  const editsOf = ({ dig = [], build = [] }: (typeof steps)[number]) => [dig.map(keyOf).sort(), build];
  ensureSame(steps.map(editsOf), diggingOnce(moves).map(editsOf), 'a step lists its edits');
  if (!space.standsUnedited) return;
  const key = JSON.stringify([points[0], steps]);
  const fault = played.get(space) === key ? undefined : play(oracle, points[0], steps);
  ensure(fault === undefined, 'the path can be played', { fault, start: points[0], steps });
  played.set(space, key);
  ensure(steps.flatMap(({ build }) => build).length <= blocks, 'the path keeps to blocks', steps);
}
