import { List, take } from '../memory';
import { Bound } from './bound';
import { GoalDistances } from '../landmarks/table';
import { Node, Nodes, Role } from './nodes';
import { OpenList } from './open-list';

export const enum Outcome {
  Running,
  Found,
  Limit,
  Exhausted,
}

/** The kind of move that joins a place of a route to its parent. A space may add kinds of its own. */
export const enum Move {
  /** A step, or a straight run of equally priced ones. */
  Step,
  Link,
}

export const MOVE_BITS: u32 = 4;

/** What a search keeps besides the way to its goal. All but `Path` go on to every place within `maxCost`. */
export const enum Keep {
  Path,
  Closest,
  Flood,
}

/** A place of a route. */
@unmanaged
export class Stop {
  x: i32;
  y: i32;
  z: i32;
  /** The kind of move between it and its parent. A flood adds the parent's index, shifted up by `MOVE_BITS`. */
  move: u32;
}

/** A place of a flood: its cost, and then the fields of a `Stop`. */
@unmanaged
export class FloodEntry {
  cost: f64;
  x: i32;
  y: i32;
  z: i32;
  move: u32;
}

/** A place whose role is to be cleared after the search. */
@unmanaged
export class RolePlace {
  place: u32;
  node: Node;
}

/** Everything that one search owns, so that any number can be paused while others run. */
@unmanaged
export class State {
  maxCost: f64;
  /** Multiplies the bound. */
  weight: f64;
  /** If not 0, every link's cost is multiplied by this and rounded down, as landmarks need. */
  scale: f64;
  /** The cost of the current node, and that plus its bound. */
  cost: f64;
  estimate: f64;
  closestGap: f64;
  closestCost: f64;

  /** The place that is closed and next to be expanded, or the goal. */
  current: u32;
  closest: u32;
  /** The bits of a node's number that name its place. A space may use the rest for a heading. */
  placeMask: u32;
  expanded: u32;
  outcome: Outcome;
  keep: Keep;
  /** The landmark column that a flood is for, or -1. */
  column: i32;
  /** Where its list of tables of extras begins and ends. */
  extras: usize;
  extrasEnd: usize;

  /** The move that led to the current node. */
  arrival: u8;
  backward: bool;
  /** Whether a space may leave out a move when an equally cheap way, in its canonical order, passes this node by. */
  canonical: bool;
  usesLandmarks: bool;
  /** Whether places may have extras, or the role `StopAt`. A space must then queue each such place that it passes. */
  isFiltered: bool;
  /** Whether the space may take shortcuts of its own, which pass many places in one move. */
  takesShortcuts: bool;
  /** Whether the host tells how a place lies to the goal's areas. */
  isJudged: bool;
  hasGoal: bool;
  hasBegun: bool;
  /** Whether a place was left unexplored for costing too much. */
  passedOver: bool;
  /** Whether some move needed a chunk that is not loaded. */
  undecided: bool;

  goalDistances: GoalDistances;
  rolePlaces: List;
  goalAreas: List;
  /** What `Keep.Closest` measures the distance to. */
  closestTo: List;
  /** The route or the flood that is handed out. */
  output: List;
  /** For a space's own notes, which it stamps with the search counter. They are zeroed when that wraps. */
  notes: List;
  /** The address of a record that a space keeps from one search to the next, or 0. */
  own: usize;
  /** The same for a search that has nodes and an open list of its own. */
  ownSearch: usize;

  // The parts that every expansion uses follow the fields at fixed offsets, which saves loading their addresses.

  @inline get nodes(): Nodes {
    return changetype<Nodes>(changetype<usize>(this) + NODES_AT);
  }

  @inline get open(): OpenList {
    return changetype<OpenList>(changetype<usize>(this) + OPEN_AT);
  }

  @inline get bound(): Bound {
    return changetype<Bound>(changetype<usize>(this) + BOUND_AT);
  }

  static create(): State {
    const state = changetype<State>(take(BOUND_AT + offsetof<Bound>()));
    state.nodes.init();
    state.open.init();
    state.bound.init();
    state.goalDistances = GoalDistances.create();
    state.rolePlaces = List.create();
    state.goalAreas = List.create();
    state.closestTo = List.create();
    state.output = List.create();
    state.notes = List.create();
    return state;
  }

  /** Forgets the last search. */
  clear(): void {
    for (let at = this.rolePlaces.start; at < this.rolePlaces.end; at += offsetof<RolePlace>()) {
      changetype<RolePlace>(at).node.role = 0;
    }
    if (this.nodes.clear()) memory.fill(this.notes.start, 0, this.notes.bytes);
    this.open.clear();
    this.bound.clear();
    this.rolePlaces.bytes = 0;
    this.goalAreas.bytes = 0;
    this.closestTo.bytes = 0;
    this.output.bytes = 0;
    this.closestGap = Infinity;
    this.closestCost = Infinity;
    this.column = -1;
    this.extrasEnd = 0;
    this.takesShortcuts = false;
    this.expanded = 0;
    this.passedOver = false;
    this.undecided = false;
  }

  addRole(place: u32, role: Role): void {
    const node = this.nodes.at(place);
    const goal = this.rolePlaces.add<RolePlace>();
    goal.place = place;
    goal.node = node;
    node.role |= <u8>role;
    if (this.usesLandmarks && role == Role.Goal) this.goalDistances.include(place);
  }

  /** Closes a place before the search begins, so that it is never entered. */
  exclude(place: u32): void {
    const node = this.nodes.at(place);
    node.search = this.nodes.search;
    node.cost = -Infinity;
  }
}

const NODES_AT: usize = (offsetof<State>() + 7) & ~7;
const OPEN_AT: usize = (NODES_AT + offsetof<Nodes>() + 7) & ~7;
const BOUND_AT: usize = (OPEN_AT + offsetof<OpenList>() + 7) & ~7;
