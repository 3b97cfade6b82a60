// The records of a crowd, which all refer to one another.
//
// The host numbers the map in tiles of 64 cells, as agents come to them. A cell's number is its tile's times 64 plus
// its slot, and a place is the lowest cell of a body. No tile has the number 0.

export const TILE_BITS = 6;
export const TILE_CELLS = 1 << TILE_BITS;
export const NOWHERE = 0;

/** A way of moving: one finder's body and rules. */
@unmanaged
export class Gait {
  /** The host's number for it. */
  id: i32;
  width: i32;
  height: i32;
  volume: i32;
}

@unmanaged
export class Cell {
  occupant: Agent | null;
  /** The agent that moves here in this step. */
  claimant: Agent | null;
  /** The first of the rows of the gaits that can stand here. */
  row: Row | null;
  /** Bit n is set if, in this step, a move along the axes n passes the corner between this cell and the higher ones. Bits from 8 on are scratch. */
  crossings: u32;
}

@unmanaged
export class Tile {
  /** The next tile along x, y and z; 0 until it is needed. */
  afterX: i32;
  afterY: i32;
  afterZ: i32;
  /** The first of the pages that guides have for it. */
  page: Page | null;
}

export const ONE_WAY = 1;
export const AXES_SHIFT = 1;
export const CORNER_SHIFT = 4;

/** One move, seen from one of its ends. */
@unmanaged
export class Arc {
  far: i32;
  cost: f32;
  /** `ONE_WAY` if no move leads straight back. For a diagonal, also its axes and the lowest cell that it passes. */
  shape: u32;
}

/** The moves of one gait at one place. The arcs follow it: those that leave, then those that enter. */
@unmanaged
export class Row {
  next: Row | null;
  gait: Gait;
  leavingCount: i32;
  /** `MIRRORED` if the arcs that leave serve for both. */
  enteringCount: i32;

  @inline leaving(index: i32): Arc {
    return changetype<Arc>(changetype<usize>(this) + offsetof<Row>() + index * offsetof<Arc>());
  }

  @inline entering(index: i32): Arc {
    return this.leaving(this.enteringCount == MIRRORED ? index : this.leavingCount + index);
  }

  @inline get entrances(): i32 {
    return this.enteringCount == MIRRORED ? this.leavingCount : this.enteringCount;
  }
}

export const MIRRORED = -1;

/** The distances to one goal for one gait, on the tiles that it covers. */
@unmanaged
export class Guide {
  /** The page that was looked up last, and its tile. */
  lastTile: i32;
  lastPage: Page | null;
  /** A hash table from tile to page, with `mask + 1` slots. */
  slots: usize;
  mask: i32;
  pageCount: i32;
  gait: Gait;
  /** `NOWHERE` for a goal of many places, which only the host can tell. */
  goal: i32;
  /** Whether agents that cannot be pushed count as walls. */
  avoidsFixed: bool;
}

/** One guide's distances on one tile. They follow it, as 32-bit floats. */
@unmanaged
export class Page {
  guide: Guide;
  tile: i32;
  /** Its neighbours in the tile's list. */
  before: Page | null;
  after: Page | null;
}

/** The agents that share a goal. */
@unmanaged
export class Party {
  /** The last step at which a member stood on the goal. */
  reachedAt: i32;
  /** Until this step, members are shifting to let others in. */
  stirredUntil: i32;
  /** In the step `packedAt`, no shift could make room nearer to the goal than `packedBelow`. */
  packedAt: i32;
  packedBelow: f32;
}

/** One place of a detour. */
@unmanaged
export class Leg {
  place: i32;
  next: Leg | null;
}

export const enum Stage {
  /** It has no guide, or its guide knows no way from here. It moves only when pushed. */
  Unguided,
  Travelling,
  AtGoal,
  /** It rests as near to the goal as its party leaves room for. */
  Gathered,
}

@unmanaged
export class Agent {
  place: i32;
  /** Where it will be after this step; `NOWHERE` while that is open. */
  next: i32;
  gait: Gait;
  guide: Guide | null;
  stage: Stage;
  /** Its guide's distance at its place. */
  distance: f32;
  /** What its guide knew of the distance at `next`, when that was claimed. */
  nextDistance: f32;
  /** The step of its last move, and where that began. */
  movedAt: i32;
  previous: i32;
  stepsPerMove: i32;
  /** The `Arc.shape` of the move to `next`. */
  shape: u32;
  /** The least distance that it has had on this trip, and the step that brought it there. */
  record: f32;
  recordAt: i32;
  /** How often since then it has turned back, or failed to clear its way. */
  setbacks: i32;
  /** How often it has pushed others off their goals to get back to its own. */
  feuds: i32;
  party: Party;
  /** The host's number for it, which rises with each that is added. */
  id: i32;
  /** It holds its place, or is buried. */
  isFixed: bool;
  /** Whether the move to `next` is a shift within its party, after which it still rests. */
  isShifting: bool;
  /** Whether its turn must be found anew. */
  isOutOfTurn: bool;
  isRemoved: bool;
  /** Whether it has rested at this goal before. */
  isReturning: bool;
  /** Whether it goes without its priority until it makes headway. */
  isHumble: bool;
  /** The distance at which it last gathered; 0 if it has not. */
  gatheredAt: f32;
  priority: f64;
  /** The step at which this trip began, and its distance then. */
  setOutAt: i32;
  tripLength: f32;
  /** If it stays in this step for want of a move, the agent in whose turn that was settled. */
  heldBy: Agent | null;
  /** The places that it means to go to next, whatever its guide says. */
  detour: Leg | null;

  @inline get isResting(): bool {
    return this.stage >= Stage.AtGoal;
  }

  @inline get stays(): bool {
    return this.next == this.place;
  }
}
