// Dijkstra's search along taut paths from one corner, which stops wherever the labels so far know a way that is as
// short (Akiba, Iwata and Yoshida 2013). What it reaches is what that corner would add as the next hub.
import { List } from '../../core/memory';
import { Heap } from '../../core/search/heap';
import { Edge, LEAN_TOLERANCE, Turn } from '../corners';
import { EDGE } from '../views';
import { Entry, labelOf } from './labels';

/** Lengths that differ by less than this part differ only by rounding. */
const SAME_LENGTH: f64 = 1 + 1e-13;

/** What the search knows of a corner. */
@unmanaged
export class Branch {
  length: f64;
  /** The length of the root's way to this corner, if that is a hub in its labels. */
  fromRoot: f64;
  /** The number of the search that last reached it. */
  search: u32;
  turn: u16;
  parent: u16;
  /** Left to the caller. */
  node: u32;
  isSettled: bool;
  isHub: bool;
}

const BRANCH: usize = 32;

let branches: List = changetype<List>(0);
let open: Heap = changetype<Heap>(0);
let search: u32 = 0;
export let root: u32 = 0;

export function setUpTrees(): void {
  branches = List.create();
  open = changetype<Heap>(memory.data(offsetof<Heap>()));
  open.init();
}

export function clearTrees(corners: u32): void {
  branches.resize(corners * BRANCH);
  memory.fill(branches.start, 0, branches.bytes);
  for (let corner: u32 = 0; corner < corners; corner++) branchOf(corner).fromRoot = Infinity;
  open.clear();
  root = search = 0;
}

export function branchOf(corner: u32): Branch {
  return changetype<Branch>(branches.start + corner * BRANCH);
}

export function beginTree(corner: u32): void {
  spreadLabels(false);
  root = corner;
  spreadLabels(true);
  open.clear();
  branchOf(root).search = ++search;
  branchOf(root).isSettled = true;
  relaxEdges(2 * root, 0, Infinity);
  relaxEdges(2 * root + 1, 0, Infinity);
}

/** Writes the root's labels where a hub's number finds them, or wipes them again. */
function spreadLabels(on: bool): void {
  for (let turn = 2 * root; turn <= 2 * root + 1; turn++) {
    for (let chunk = labelOf(turn); chunk.exists; chunk = chunk.next) {
      for (let at = chunk.start; at < chunk.end; at += EDGE) {
        branchOf(changetype<Entry>(at).hub).fromRoot = on ? changetype<Entry>(at).length : Infinity;
      }
    }
  }
}

export function isGrowing(): bool {
  return !open.isEmpty;
}

/** Takes the next corner off the open list. Returns it if it joins the tree, and else 0. */
export function growTree(): u32 {
  const corner = open.pop();
  const branch = branchOf(corner);
  if (branch.isSettled) return 0;
  branch.isSettled = true;
  const length = branch.length * SAME_LENGTH;
  if (isCovered(branch.turn ^ 1, length)) return 0;
  relaxEdges(branch.turn, branch.length, leanInto(branch) * LEAN_TOLERANCE);
  return corner;
}

/** The lean of the edge that reaches a corner. Going back along it takes the other turn, whose lean is the inverse. */
export function leanInto(branch: Branch): f64 {
  const turn = Turn.of(branch.turn);
  const parent = Turn.of(branch.parent).corner;
  return turn.lean(turn.corner.x - parent.x, turn.corner.y - parent.y);
}

function isCovered(turn: u32, length: f64): bool {
  const start = branches.start;
  for (let chunk = labelOf(turn); chunk.exists; chunk = chunk.next) {
    for (let at = chunk.start, end = chunk.end; at < end; at += EDGE) {
      const entry = changetype<Entry>(at);
      if (changetype<Branch>(start + <usize>entry.hub * BRANCH).fromRoot + entry.length <= length) return true;
    }
  }
  return false;
}

function relaxEdges(turn: u32, length: f64, lean: f64): void {
  const view = Turn.of(turn).view;
  for (let at = view.edges; at < view.end && changetype<Edge>(at).lean <= lean; at += EDGE) {
    const edge = changetype<Edge>(at);
    const branch = branchOf(edge.to >> 1);
    if (branch.isHub || (branch.search == search && (branch.isSettled || length + edge.length >= branch.length)))
      continue;
    branch.search = search;
    branch.isSettled = false;
    branch.length = length + edge.length;
    branch.turn = <u16>edge.to;
    branch.parent = <u16>turn;
    open.push(branch.length, edge.to >> 1);
  }
}
