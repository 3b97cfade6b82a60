import { boxAt, type Box } from '../core/map/boxes';
import type { Place } from '../core/moves/moves';
import type { GoalParts } from '../core/goals/goal';
import type { Address } from '../core/wasm/kernel';
import type { CrowdEngine } from './engine';
import { AgentRecord, type Stage } from './generated/bindings';
import type { Gait } from './ground/gait';
import type { Cell, Tiling } from './ground/tiling';
import type { Guide, Party } from './plans/parties';

/** What the host knows of an agent. The rest is in the kernel's record of it. */
export class Member {
  /** `undefined` if the user gave none. It then has only a home, to which it returns when it has been pushed. */
  goal: GoalParts | undefined = undefined;
  home: Cell;
  guide: Guide | undefined = undefined;
  isUnreachable = false;
  isBuried = false;
  holds = false;
  /** Whether others must go round it. */
  isFixed = false;

  constructor(
    private readonly engine: CrowdEngine,
    private readonly tiling: Tiling,
    readonly address: Address,
    readonly gait: Gait,
    public party: Party,
  ) {
    this.home = this.cell;
  }

  get cell(): Cell {
    return this.engine.integerAt(this.address + AgentRecord.place);
  }

  get place(): Place {
    return this.tiling.placeOf(this.cell) as Place;
  }

  /** Where its last move began. */
  get previous(): Place {
    return this.tiling.placeOf(this.engine.integerAt(this.address + AgentRecord.previous)) as Place;
  }

  get body(): Box {
    return boxAt(this.place, this.gait.moves.body);
  }

  get stage(): Stage {
    return this.engine.integerAt(this.address + AgentRecord.stage);
  }

  /** The number of the step of its last move; 0 if that is long over. */
  get movedAt(): number {
    return this.engine.integerAt(this.address + AgentRecord.movedAt);
  }

  /** What its guide says that the rest of its way costs, in the units of a search. */
  get distance(): number {
    return this.guide ? this.engine.floats[(this.address + AgentRecord.distance) >> 2] : Infinity;
  }
}
