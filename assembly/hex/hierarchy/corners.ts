// Turns a map into the graph that is contracted. Each call does one line or one node, so that the host can pause.

import { header } from '../../core/hierarchy/block';
import { addNode, hasRoom, nameOf } from '../../core/hierarchy/contraction';
import { joinPassages, MAX_PASSAGE_BYTES } from '../../core/hierarchy/passages';
import { addArc, spend } from '../../core/hierarchy/remaining';
import { List } from '../../core/memory';
import { cellAt, isOpen, width } from '../cells';
import { shiftOf } from '../metric';
import { findReached, priceBetween } from './reach';
import { Hexagon, Kind, lineCount, lineLength, LINK, MAX_RUN, nameAt } from './snapshot';

const found = changetype<List>(memory.data(offsetof<List>()));
/** The nodes that have a number, and the group of the last one. */
let count: u32 = 0;
let lastGroup: usize = 0;

export function copyHexRow(y: i32): void {
  for (let x = 0; x < width; x++) Hexagon.ofCell(x, y).kind = <u8>(isOpen(cellAt(x, y)) ? Kind.Open : Kind.Closed);
}

export function markHexLinkEnd(x: i32, y: i32): void {
  if (Hexagon.ofCell(x, y).kind == Kind.Open) Hexagon.ofCell(x, y).kind = <u8>Kind.Node;
}

/** Makes nodes of a line's corners, and numbers them with the ends of links. Returns the number of nodes so far. */
export function numberHexCorners(r: i32): u32 {
  for (let along = 0, hexagon = Hexagon.at(-shiftOf(r), r); along < lineLength; along++, hexagon = hexagon.toward(0)) {
    if (hexagon.kind == Kind.Closed || (hexagon.kind == Kind.Open && !isCorner(hexagon))) continue;
    if (hexagon.group != lastGroup) store<u32>((lastGroup = hexagon.group), count);
    hexagon.kind = <u8>(Kind.Node + count++ - load<u32>(lastGroup));
  }
  return count;
}

/** A path that turns here could as well turn on the inside of the bend, unless that is closed between two open hexagons. */
function isCorner(hexagon: Hexagon): bool {
  let open: u32 = 0;
  for (let direction = 0; direction < 8; direction++) {
    open |= u32(hexagon.toward(direction).kind != Kind.Closed) << direction;
  }
  return (open & (~open >> 1) & (open >> 2)) != 0;
}

/** Adds a line's nodes and measures runs. A run builds on the next hexagon's, so those that lead down start from the last line. */
export function addHexCorners(r: i32): void {
  const mirrored = lineCount - 1 - r;
  for (let along = 0; along < lineLength; along++) {
    const q = along - shiftOf(r);
    const hexagon = Hexagon.at(q, r);
    if (hexagon.isNode) addNode(hexagon.node, nameAt(q, r));
    measureRun(hexagon, 3);
    measureRun(hexagon, 5);
    measureRun(Hexagon.at(along - shiftOf(mirrored), mirrored), 1);
  }
}

function measureRun(hexagon: Hexagon, direction: u32): void {
  const next = hexagon.toward(direction);
  const further: i32 = next.kind == Kind.Open ? load<u8>(next.runAt(direction)) : 0;
  store<u8>(hexagon.runAt(direction), min(further + 1, MAX_RUN));
}

/** Adds the arcs between a node and the later ones. */
export function joinHexCorner(node: u32): void {
  const from = nameOf(node);
  findReached(from, found);
  for (let at = found.start; at < found.end; at += sizeof<u32>()) {
    const to = load<u32>(at);
    if (to < from) continue;
    addArc(node, Hexagon.named(to).node, priceBetween(from, to), 0);
    if (header().directed) addArc(Hexagon.named(to).node, node, priceBetween(from, to), 0);
  }
  spend(256 + 8 * found.bytes);
}

/** Returns whether the block had room for it. */
export function joinHexesByLink(fromX: i32, fromY: i32, x: i32, y: i32, cost: f64): bool {
  if (!hasRoom(MAX_PASSAGE_BYTES)) return false;
  const from = Hexagon.ofCell(fromX, fromY);
  const to = Hexagon.ofCell(x, y);
  if (from.kind != Kind.Closed && to.kind != Kind.Closed) addArc(from.node, to.node, cost, joinPassages(0, LINK, 0));
  return true;
}
