import { readLimits, type Call, type Limits } from '../../core/query/query';
import { Stage, type Kernel } from '../generated/bindings';
import type { Gait } from '../ground/gait';
import type { Ground } from '../ground/ground';
import { forEachPoint } from '../ground/reach';
import type { Member } from '../member';

const PLAN: Call = { name: 'a plan', options: ['avoid'] };

/** The agents that cannot be pushed: those that are buried, and those that hold their place. */
export class Obstacles {
  readonly #members = new Set<Member>();
  readonly #limits = new Map<Gait, Limits>();

  constructor(
    private readonly kernel: Kernel,
    private readonly ground: Ground,
  ) {}

  get isEmpty(): boolean {
    return this.#members.size === 0;
  }

  /** Makes an agent an obstacle or not, as it now should be. Returns whether that changes anything. */
  review(member: Member): boolean {
    const isAtRest = !member.goal || member.isUnreachable || member.stage >= Stage.AtGoal;
    return this.set(member, member.isBuried || (member.holds && isAtRest));
  }

  set(member: Member, isFixed: boolean): boolean {
    if (isFixed === member.isFixed) return false;
    this.kernel.fixAgent(member.address, (member.isFixed = isFixed));
    if (isFixed) this.#members.add(member);
    else this.#members.delete(member);
    this.ground.noteObstacle(member.body, !isFixed);
    this.#limits.clear();
    return true;
  }

  /** The limits of a query that goes round them, or through. */
  limitsFor(gait: Gait, avoids: boolean): Limits {
    const { moves } = gait;
    if (!avoids || this.isEmpty) return readLimits(moves, undefined, PLAN);
    let limits = this.#limits.get(gait);
    if (!limits) {
      const avoid: unknown[] = [];
      for (const { body } of this.#members) {
        forEachPoint(body.min, body.max, (x, y, z) => avoid.push(moves.shape.pointAt(x, y, z)));
      }
      this.#limits.set(gait, (limits = readLimits(moves, { avoid }, PLAN)));
    }
    return limits;
  }
}
