// Labels stay short if each next hub lies on the most paths that no hub covers yet. A forest of sampled trees tells
// which corner that is (Delling et al. 2014): a node stands on as many paths as its subtree has nodes.
import { List } from '../../core/memory';
import { Heap } from '../../core/search/heap';

/** Nodes are known by their offset in the forest, and 0 is none. */
@unmanaged
class Node {
  corner: u32;
  parent: u32;
  child: u32;
  sibling: u32;
  /** The same corner's node in an earlier tree. */
  earlier: u32;
  /** The nodes of its subtree that no hub covers. */
  size: u32;
}

@unmanaged
class Tally {
  latest: u32;
  score: i32;
}

const NODE: u32 = <u32>offsetof<Node>();
const MAX_SCORE = i32.MAX_VALUE;

let forest: List = changetype<List>(0);
let tallies: List = changetype<List>(0);
let candidates: Heap = changetype<Heap>(0);
export let uncovered: u32 = 0;

export function setUpSamples(): void {
  forest = List.create();
  tallies = List.create();
  candidates = changetype<Heap>(memory.data(offsetof<Heap>()));
  candidates.init();
}

export function clearSamples(corners: u32): void {
  forest.resize(NODE);
  tallies.resize(corners * <u32>offsetof<Tally>());
  memory.fill(tallies.start, 0, tallies.bytes);
  candidates.clear();
  uncovered = 0;
}

function nodeAt(offset: u32): Node {
  return changetype<Node>(forest.start + offset);
}

function tallyOf(corner: u32): Tally {
  return changetype<Tally>(tallies.start + corner * offsetof<Tally>());
}

export function addNode(corner: u32, parent: u32): u32 {
  const offset = <u32>forest.bytes;
  const node = forest.add<Node>();
  node.corner = corner;
  node.parent = parent;
  node.child = node.size = 0;
  node.sibling = parent ? nodeAt(parent).child : 0;
  node.earlier = tallyOf(corner).latest;
  nodeAt(parent).child = tallyOf(corner).latest = offset;
  uncovered++;
  return offset;
}

/** Scores the latest tree, given by its root. Children come after their parents. */
export function finishTree(root: u32): void {
  for (let offset = <u32>forest.bytes - NODE; offset >= root; offset -= NODE) {
    const node = nodeAt(offset);
    let size: u32 = 1;
    for (let child = node.child; child != 0; child = nodeAt(child).sibling) size += nodeAt(child).size;
    resize(node, size);
  }
}

/** A score adds up square roots, or a corner would win just for being near the root of one tree. */
function resize(node: Node, size: u32): void {
  tallyOf(node.corner).score += <i32>(sqrt(<f32>size) * 16) - <i32>(sqrt(<f32>node.size) * 16);
  node.size = size;
}

export function addCandidate(corner: u32): void {
  candidates.push(MAX_SCORE - tallyOf(corner).score, corner);
}

/** Takes the first candidate, and cuts off the paths through it. Returns 0 if it had to go back for its score has fallen. */
export function takeBest(): u32 {
  const score = MAX_SCORE - <i32>candidates.lowestKey;
  const corner = candidates.pop();
  if (tallyOf(corner).score < score) {
    addCandidate(corner);
    return 0;
  }
  for (let offset = tallyOf(corner).latest; offset != 0; offset = nodeAt(offset).earlier) {
    const size = nodeAt(offset).size;
    if (size == 0) continue;
    uncovered -= size;
    for (let above = nodeAt(offset).parent; above != 0; above = nodeAt(above).parent) {
      resize(nodeAt(above), nodeAt(above).size - size);
    }
    cover(offset);
  }
  return corner;
}

/** Empties a subtree. It unhooks each child as it goes down to it, so it needs no stack. */
function cover(top: u32): void {
  for (let offset = top, end = nodeAt(top).parent; offset != end;) {
    const node = nodeAt(offset);
    resize(node, 0);
    offset = node.child != 0 ? node.child : node.parent;
    if (node.child != 0) node.child = nodeAt(node.child).sibling;
  }
}
