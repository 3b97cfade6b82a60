import { isInGoal } from '../../core/goals/judge';
import type { Place } from '../../core/moves/moves';
import type { GoalParts } from '../../core/goals/goal';
import type { Address } from '../../core/wasm/kernel';
import { NOWHERE, type Kernel } from '../generated/bindings';
import type { Gait } from '../ground/gait';

/** The agents that share a goal. */
export interface Party {
  readonly address: Address;
  /** `undefined` for an agent on its own, without a goal. */
  readonly key: string | undefined;
  readonly guides: Guide[];
  users: number;
}

/** The kernel's distances to a party's goal, for those of its members that have one gait. */
export interface Guide {
  readonly address: Address;
  readonly party: Party;
  readonly gait: Gait;
  readonly goal: GoalParts;
  /** Whether it leads round the agents that cannot be pushed. The other kind is for when there is no such way. */
  readonly avoidsFixed: boolean;
  users: number;
}

/** Lets agents with equal goals share what is known of the way there, for as long as any of them needs it. */
export class Parties {
  readonly #byKey = new Map<string | undefined, Party>();
  /** The guides to goals of many places, about which the kernel asks. */
  readonly #wideGuides = new Map<Address, Guide>();

  constructor(private readonly kernel: Kernel) {}

  join(goal: GoalParts | undefined): Party {
    const key = goal && keyOf(goal);
    const party = this.#byKey.get(key) ?? { address: this.kernel.createParty(), key, guides: [], users: 0 };
    if (key) this.#byKey.set(key, party);
    party.users++;
    return party;
  }

  leave(party: Party): void {
    if (--party.users > 0) return;
    this.#byKey.delete(party.key);
    this.kernel.destroyParty(party.address);
  }

  borrowGuide(party: Party, gait: Gait, goal: GoalParts, avoidsFixed: boolean): Guide {
    let guide = party.guides.find((known) => known.gait === gait && known.avoidsFixed === avoidsFixed);
    if (!guide) {
      const address = this.kernel.createGuide(
        gait.address,
        goal.isPoint ? gait.cellOf(goal.points[0]) : NOWHERE,
        avoidsFixed,
      );
      party.guides.push((guide = { address, party, gait, goal, avoidsFixed, users: 0 }));
      if (!goal.isPoint) this.#wideGuides.set(address, guide);
    }
    guide.users++;
    return guide;
  }

  returnGuide(guide: Guide | undefined): void {
    if (!guide || --guide.users > 0) return;
    guide.party.guides.splice(guide.party.guides.indexOf(guide), 1);
    this.#wideGuides.delete(guide.address);
    this.kernel.destroyGuide(guide.address);
  }

  isGoal(address: Address, place: Place): boolean {
    const { goal, gait } = this.#wideGuides.get(address) as Guide;
    return isInGoal(gait.moves, goal, place);
  }
}

/** The same for equal goals, whatever the bodies of the agents. */
function keyOf({ isPoint, points, areas }: GoalParts): string {
  if (isPoint) return points[0].join();
  return JSON.stringify([points, areas], (name, value: unknown) => {
    return name === 'body' ? undefined : typeof value === 'number' ? String(value) : value;
  });
}
