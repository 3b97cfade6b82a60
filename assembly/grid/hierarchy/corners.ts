// Turns a snapshot into the graph that is contracted. Each call does one line or a few nodes, so that the host can pause.

import { header, recordOf } from '../../core/hierarchy/block';
import { addNode, hasRoom, nameOf } from '../../core/hierarchy/contraction';
import { setOwnColumn } from '../../core/hierarchy/core-landmarks';
import { joinPassages, MAX_PASSAGE_BYTES } from '../../core/hierarchy/passages';
import { addArc, spend } from '../../core/hierarchy/remaining';
import { List } from '../../core/memory';
import { height, Plane, planeBytes, planes, width } from '../map/cells';
import { rule, Rule } from '../map/directions';
import { Stops } from '../map/stops';
import { bendBetween, findReached, priceBetween, tangentQuadrants } from './reach';
import { LINK, nameAt, nodeAt, shift, Snapshot, xOfName, yOfName } from './snapshot';

let found = changetype<List>(0);

/** Makes a node of each cell of a row, or column, where a jump along it can stop. The ends of links are marked already. */
export function markCorners(line: i32, isColumn: bool): void {
  const first = isColumn ? Stops.inColumn(line, 0) : Stops.inRow(0, line);
  for (let along = 0, length = isColumn ? height : width; along < length; along += 32) {
    // The 32 cells are the middle of each load.
    const at = ((first + along) >> 3) + shift - 2;
    const open = load<u64>(at);
    // Only where corners may be cut can a spine come to a stop that no jump can.
    const cuts: u64 = rule < Rule.NoCorners ? -1 : 0;
    const up = load<u64>(at + Plane.StopsUp * planeBytes) & ((open << 1) | cuts);
    const down = load<u64>(at + Plane.StopsDown * planeBytes) & ((open >> 1) | cuts);
    for (let corners = <u32>(((up | down) & open) >> 16); corners != 0; corners &= corners - 1) {
      const x = isColumn ? line : along + ctz(corners);
      const y = isColumn ? along + ctz(corners) : line;
      Snapshot.set(Plane.Marks, Stops.inRow(x, y));
      Snapshot.set(Plane.Marks, Stops.inColumn(x, y));
    }
  }
}

/** Completes the snapshot for a range of its 64-bit words. Returns the number of nodes up to the end of them. */
export function countCorners(firstWord: u32, endWord: u32, before: u32): u32 {
  const rowWords = (Stops.inRow(0, height) - (planes << 3)) >> 6;
  for (let word = firstWord; word < endWord; word++) {
    const at = planes + shift + word * sizeof<u64>();
    const nodes = Snapshot.marks(word) & load<u64>(at);
    store<u64>(at + Plane.Marks * planeBytes, nodes);
    store<u64>(at + Plane.Borders * planeBytes, nodes | ~load<u64>(at));
    store<u32>(Snapshot.countOf(word), before);
    if (word < rowWords) before += <u32>popcnt(nodes);
  }
  found = changetype<List>(0);
  return before;
}

export function addCorners(y: i32): void {
  for (let x = 0; x < width; x += 8) {
    let marks: u32 = load<u8>((Stops.inRow(x, y) >> 3) + shift + Plane.Marks * planeBytes);
    for (; marks != 0; marks &= marks - 1) addNode(nodeAt(x + ctz(marks), y), nameAt(x + ctz(marks), y));
  }
}

/** Adds the arcs out of a node. Returns whether the block had room for them. */
export function joinCorner(node: u32): bool {
  if (changetype<usize>(found) == 0) found = List.create();
  const from = nameOf(node);
  found.bytes = 0;
  findReached(xOfName(from), yOfName(from), tangentQuadrants(xOfName(from), yOfName(from)), found);
  if (!hasRoom(found.bytes * 2)) return false;
  for (let at = found.start; at < found.end; at += sizeof<u32>()) {
    const to = load<u32>(at);
    const far = nodeAt(xOfName(to), yOfName(to));
    const bend = bendBetween(from, to);
    const passage = bend == from || bend == to ? 0 : joinPassages(0, bend, 0);
    addArc(node, far, priceBetween(from, to), passage);
    if (header().directed) addArc(far, node, priceBetween(from, to), passage);
  }
  spend(256 + 8 * found.bytes);
  return true;
}

/** Returns whether the block had room for it. */
export function joinByLink(fromX: i32, fromY: i32, x: i32, y: i32, cost: f64): bool {
  if (!hasRoom(MAX_PASSAGE_BYTES)) return false;
  if (Snapshot.has(Plane.Open, Stops.inRow(fromX, fromY)) & Snapshot.has(Plane.Open, Stops.inRow(x, y))) {
    addArc(nodeAt(fromX, fromY), nodeAt(x, y), cost, joinPassages(0, LINK, 0));
  }
  return true;
}

/** The cost on open ground is the greatest of four linear measures and their negatives: landmarks at infinity. */
export function addOpenGroundBound(rank: u32): void {
  const x = <f64>xOfName(recordOf(rank, 0).name);
  const y = <f64>yOfName(recordOf(rank, 0).name);
  const along = priceBetween(nameAt(0, 0), nameAt(1, 0));
  const across = priceBetween(nameAt(0, 0), nameAt(1, 1)) - along;
  setOwnColumn(rank, 0, along * x + across * y);
  setOwnColumn(rank, 1, along * x - across * y);
  setOwnColumn(rank, 2, along * y + across * x);
  setOwnColumn(rank, 3, along * y - across * x);
}
