// A* over corners, along taut paths only. A corner whose view is kept relaxes its edges. From the start, and from any
// other corner, cones are scanned a stretch at a time, and wait in the open list between stretches.
import { List, take } from '../core/memory';
import { Heap } from '../core/search/heap';
import { cornerAt, cornerCount, Edge, LEAN_TOLERANCE, lengthOf, Turn } from './corners';
import { avoidedTiles, clock, Quadrant } from './obstacles';
import { GOAL_BOUND_BYTES, GoalBound } from './prepare/goal-bound';
import { bestLength, labelsRead, meet, traceMeeting } from './prepare/meeting';
import { preparedStage, Stage } from './prepare/stages';
import { addCone, addRays, beginScan, CONE, Cone, followAxes, lengthThrough, seen, stopped, sweep } from './scan';
import { isClear } from './sight';
import { EDGE, hasEdges } from './views';

export const enum Progress {
  Running,
  Found,
  /** Nothing is left to try. */
  Exhausted,
  /** Nothing is left to try within the cost. */
  Limited,
}

/** A corner's record. Those of earlier searches count as unseen. */
@unmanaged
class Node {
  cost: f64;
  /** The turn before it. */
  parent: u32;
  /** The search's number, over the two flags. */
  stamp: u32;
}

const CLOSED: u32 = 2;
const TOWARD_X: u32 = 1;
const NODE: usize = offsetof<Node>();
/** In the open list, marks the index of a cone. All else is a corner's number. */
const IS_CONE: u32 = 1 << 31;
/** Corner 0 does not exist, so its turns can stand for the start. */
const START: u32 = 0;
/** A cone is scanned for this many rows, plus half as many as it has come. */
export const STRETCH = 24;

/** What the host reads of a search. */
@unmanaged
export class Report {
  expanded: f64;
  /** The address of the path's bends, as pairs of coordinates from the last to the first. */
  bends: f64;
  bendCount: f64;
}

@unmanaged
export class CornerSearch extends Report {
  startX: f64;
  startY: f64;
  goalX: f64;
  goalY: f64;
  maxCost: f64;
  /** The key that was popped last. */
  key: f64;
  stamp: u32;
  /** The edit clock when the bound was aimed. */
  aimedAt: u32;
  progress: Progress;
  isLimited: bool;
  /** Whether to use neither views nor a preparation, as the js engine does. */
  plain: bool;
  nodes: List;
  /** The cones that wait. Each one's `root` is a turn, over the two bits of its quadrant. */
  cones: List;
  route: List;
  open: Heap;
  bound: GoalBound;

  static create(): CornerSearch {
    const search = changetype<CornerSearch>(take(offsetof<CornerSearch>()));
    search.nodes = List.create();
    search.cones = List.create();
    search.route = List.create();
    search.open = changetype<Heap>(take(offsetof<Heap>()));
    search.open.init();
    search.bound = changetype<GoalBound>(take(GOAL_BOUND_BYTES));
    return search;
  }

  begin(): void {
    if ((this.stamp += 4) == 0) {
      memory.fill(this.nodes.start, 0, this.nodes.bytes);
      this.stamp = 4;
    }
    this.open.clear();
    const stage = this.plain || avoidedTiles != 0 ? Stage.GivenUp : preparedStage();
    this.cones.bytes = this.route.bytes = this.bound.component = 0;
    this.expanded = 0;
    this.isLimited = false;
    this.progress = Progress.Running;
    this.key = this.distanceToGoal(this.startX, this.startY);
    if (this.key > this.maxCost) {
      this.progress = Progress.Limited;
    } else if (this.key == 0 || isClear(this.startX, this.startY, this.goalX, this.goalY)) {
      this.finish(START);
    } else if (stage == Stage.HasLabels && meet(this.startX, this.startY, this.goalX, this.goalY)) {
      this.expanded = labelsRead;
      this.progress = bestLength == Infinity ? Progress.Exhausted : Progress.Limited;
      if (bestLength < Infinity && bestLength <= this.maxCost) {
        traceMeeting(this.route);
        this.finish(START);
      }
    } else {
      this.aimedAt = clock;
      if (stage == Stage.HasLandmarks) this.bound.aimAt(this.goalX, this.goalY);
      for (let quadrant: u32 = 0; quadrant < 4; quadrant++) this.scanFrom(START, Quadrant.of(quadrant), 0, Infinity);
    }
  }

  run(expansions: i32): void {
    if (this.aimedAt != clock) this.bound.component = 0;
    const open = this.open;
    while (this.progress == Progress.Running && expansions > 0) {
      if (open.isEmpty) {
        this.progress = this.isLimited ? Progress.Limited : Progress.Exhausted;
        return;
      }
      this.key = open.lowestKey;
      const entry = open.pop();
      if (entry & IS_CONE) {
        this.resume(changetype<Cone>(this.cones.start + (entry ^ IS_CONE) * CONE));
      } else {
        const node = this.nodeOf(entry);
        if (node.stamp & CLOSED) continue;
        node.stamp |= CLOSED;
        this.expand(Turn.of(2 * entry + (node.stamp & TOWARD_X)), node.parent, node.cost);
      }
      this.expanded++;
      expansions--;
    }
  }

  @inline private expand(turn: Turn, parent: u32, cost: f64): void {
    const x = turn.corner.x;
    const y = turn.corner.y;
    const lean = turn.lean(x - this.xOf(parent), y - this.yOf(parent)) * LEAN_TOLERANCE;
    const isKept = !this.plain && hasEdges(turn);
    const view = turn.view;
    if ((!isKept || view.contains(this.goalX, this.goalY)) && this.leadsToGoal(turn, lean)) {
      this.finish(turn.number);
    } else if (isKept) {
      this.reserveNodes();
      const end = view.end;
      for (let at = view.edges; at < end && changetype<Edge>(at).lean <= lean; at += EDGE) {
        this.relax(changetype<Edge>(at).to, turn.number, cost + changetype<Edge>(at).length);
      }
    } else {
      this.scanFrom(turn.number, turn.quadrant, turn.towardX ? 1 / lean : 0, turn.towardX ? Infinity : lean);
    }
  }

  /** A corner's key is never below the straight way, so the first corner that sees the goal ends the search. */
  private leadsToGoal(turn: Turn, lean: f64): bool {
    const corner = turn.corner;
    const dx = turn.quadrant.x(this.goalX) - turn.quadrant.x(corner.x);
    const dy = turn.quadrant.y(this.goalY) - turn.quadrant.y(corner.y);
    // A goal that is very near has no exact heading.
    if (dx < 0 || dy < 0 || (turn.lean(dx, dy) > lean && dx + dy > 1)) return false;
    return dx + dy == 0 || isClear(corner.x, corner.y, this.goalX, this.goalY);
  }

  private scanFrom(root: u32, quadrant: Quadrant, low: f64, high: f64): void {
    beginScan(this.xOf(root), this.yOf(root), quadrant);
    addRays(low, high);
    followAxes();
    sweep(<i32>quadrant.y(this.yOf(root)) + STRETCH, i32.MAX_VALUE);
    this.takeScan(root, quadrant);
  }

  private resume(cone: Cone): void {
    const root = cone.root >> 2;
    const quadrant = Quadrant.of(cone.root & 3);
    beginScan(this.xOf(root), this.yOf(root), quadrant);
    addCone(cone.row, cone.low, cone.high);
    sweep(cone.row + STRETCH + ((cone.row - <i32>quadrant.y(this.yOf(root))) >> 1), i32.MAX_VALUE);
    this.takeScan(root, quadrant);
  }

  /** Queues the corners that a scan has seen, and the cones that it has left. */
  private takeScan(root: u32, quadrant: Quadrant): void {
    this.reserveNodes();
    const x = this.xOf(root);
    const y = this.yOf(root);
    const cost = root == START ? 0 : this.nodeOf(root >> 1).cost;
    for (let at = seen.start; at < seen.end; at += 4) {
      const corner = Turn.of(load<u32>(at)).corner;
      this.relax(load<u32>(at), root, cost + lengthOf(corner.x - x, corner.y - y));
    }
    for (let at = stopped.start; at < stopped.end; at += CONE) {
      const cone = changetype<Cone>(at);
      const key = max(this.key, cost + lengthThrough(cone, this.goalX, this.goalY));
      cone.root = (root << 2) | quadrant.number;
      this.push(key, IS_CONE | (<u32>(this.cones.bytes / CONE)));
      memory.copy(changetype<usize>(this.cones.add<Cone>()), at, CONE);
    }
  }

  @inline private relax(turn: u32, parent: u32, cost: f64): void {
    const node = this.nodeOf(turn >> 1);
    const flags = node.stamp - this.stamp;
    if (flags >= 4 || (cost < node.cost && flags < CLOSED)) this.improve(turn, parent, cost);
  }

  private improve(turn: u32, parent: u32, cost: f64): void {
    const node = this.nodeOf(turn >> 1);
    node.cost = cost;
    node.parent = parent;
    node.stamp = this.stamp | (turn & TOWARD_X);
    const corner = cornerAt(turn >> 1);
    let rest = this.distanceToGoal(corner.x, corner.y);
    const bound = this.bound;
    if (bound.component != 0 && bound.component == corner.component) rest = max(rest, bound.from(turn >> 1));
    this.push(cost + rest, turn >> 1);
  }

  @inline private push(key: f64, entry: u32): void {
    if (key <= this.maxCost) this.open.push(key, entry);
    else this.isLimited = true;
  }

  private finish(last: u32): void {
    this.progress = Progress.Found;
    const route = this.route;
    for (let turn = last; turn != START; turn = this.nodeOf(turn >> 1).parent) Turn.of(turn).addTo(route);
    this.bends = <f64>route.start;
    this.bendCount = <f64>(route.bytes >> 4);
  }

  @inline private reserveNodes(): void {
    if (this.nodes.bytes < cornerCount * NODE) this.nodes.resize(cornerCount * NODE);
  }

  @inline private nodeOf(corner: u32): Node {
    return changetype<Node>(this.nodes.start + corner * NODE);
  }

  @inline private xOf(turn: u32): f64 {
    return turn == START ? this.startX : Turn.of(turn).corner.x;
  }

  @inline private yOf(turn: u32): f64 {
    return turn == START ? this.startY : Turn.of(turn).corner.y;
  }

  @inline private distanceToGoal(x: f64, y: f64): f64 {
    return lengthOf(this.goalX - x, this.goalY - y);
  }
}
