// Builds a hierarchy, a short piece at a time: `beginHierarchy`; `addNode` for each; their arcs; then `buildHierarchy`
// until it is done. All of it is meant for an instance of its own, whose memory goes when the block has been copied out.

import { List, take } from '../memory';
import { Heap } from '../search/heap';
import { append, Arc, arcOf, block, Header, header, rankAddress, Record, recordOf, sideOf, useBlock } from './block';
import { allocateCoreLandmarks, CORE_ROW_BYTES, floodCore } from './core-landmarks';
import { addLabels, allocateLabels } from './labels';
import { joinPassages, MAX_PASSAGE_BYTES } from './passages';
import { addArc, addNewArc, allocateRows, rowOf, spend, work } from './remaining';
import { allocateWitnesses, findShortcuts, forget, Shortcut } from './witnesses';

export const enum Stage {
  /** Takes the least important node off the queue. */
  Choosing,
  FindingShortcuts,
  AddingShortcuts,
  Renumbering,
  Labelling,
  FloodingCore,
  Done,
  /** The block is too small even for the arcs. */
  Failed,
}

@unmanaged
class Candidate {
  name: u32;
  /** The most arcs on a climb to it from a node that is contracted. Keeping it low spreads contraction evenly. */
  level: u32;
  /** The shortcuts that it would add for each arc that it removes, when that was last worked out. */
  growth: f32;
}

/** What a growth of 1 weighs, in levels. */
const GROWTH_WEIGHT: f64 = 2;
/** Contracting a node costs the square of its arcs. One with more than this many waits until all others have gone. */
const MAX_DEGREE: u32 = 1536;
const LAST_OF_ALL: f32 = 1e9;

let candidates: usize = 0;
let queue = changetype<Heap>(0);
let shortcuts = changetype<List>(0);
let stage = Stage.Choosing;
/** The node that is being contracted, and how far the stage has got. */
let current: u32 = 0;
let cursor: u32 = 0;
/** The nodes that have no rank yet. */
let remaining: u32 = 0;
let capacity: u32 = 0;

/** Reserves a block of at most this size, and returns its address. Its header is followed by `ownBytes` for the kind. */
export function reserveBlock(bytes: u32, ownBytes: u32): usize {
  useBlock(take((capacity = bytes)));
  append(offsetof<Header>() + ownBytes);
  return block;
}

/** Whether the block has room for this many bytes more. */
export function hasRoom(bytes: u64): bool {
  return bytes + header().length <= capacity;
}

/** Returns whether the nodes fit. */
export function beginHierarchy(nodeCount: u32, directed: bool): bool {
  if (!hasRoom(<u64>nodeCount * (2 * offsetof<Record>() + sizeof<u32>()) + 16)) return false;
  header().nodeCount = remaining = nodeCount;
  header().directed = u32(directed);
  header().records = append(sideOf(nodeCount, 0) * offsetof<Record>());
  header().ranks = append(nodeCount * sizeof<u32>());
  candidates = take(nodeCount * offsetof<Candidate>());
  queue = Heap.create();
  queue.reserve(nodeCount);
  shortcuts = List.create();
  allocateRows(nodeCount);
  allocateWitnesses(nodeCount);
  stage = Stage.Choosing;
  return true;
}

export function addNode(node: u32, name: u32): void {
  candidateOf(node).name = name;
  forget(node);
  queue.push(0, node);
}

export function nameOf(node: u32): u32 {
  return candidateOf(node).name;
}

function candidateOf(node: u32): Candidate {
  return changetype<Candidate>(candidates + node * offsetof<Candidate>());
}

export function workDone(): f64 {
  return <f64>work;
}

/** The nodes that are not contracted yet. */
export function nodesRemaining(): u32 {
  return remaining;
}

export function nodesInCore(): u32 {
  return header().coreCount;
}

/**
 * Goes on for about this much work.
 *
 * @param inHaste whether to leave the rest of the nodes as a core, or without labels
 */
export function buildHierarchy(piece: u32, inHaste: bool): Stage {
  for (const end = work + piece; work < end && stage < Stage.Done; spend(16)) {
    if (stage == Stage.Choosing) choose(inHaste);
    else if (stage == Stage.FindingShortcuts) findNext();
    else if (stage == Stage.AddingShortcuts) addNext();
    else if (stage == Stage.Renumbering) renumberNext();
    else if (stage == Stage.FloodingCore ? !floodCore() : inHaste || !addLabels(capacity)) stage = Stage.Done;
  }
  return stage;
}

function enter(next: Stage): void {
  stage = next;
  cursor = 0;
}

function choose(inHaste: bool): void {
  if (remaining == 0) return enter(Stage.Renumbering);
  current = queue.pop();
  spend(64);
  const isHub = max(rowOf(current, 0).count, rowOf(current, 1).count) > MAX_DEGREE;
  if (isHub) candidateOf(current).growth = LAST_OF_ALL;
  if (header().coreCount == 0 && !inHaste && hasToWait()) return;
  if (header().coreCount == 0 && (inHaste || isHub)) header().coreCount = remaining;
  shortcuts.bytes = 0;
  if (header().coreCount > 0) giveRank();
  else enter(Stage.FindingShortcuts);
}

/** Priorities are brought up to date only when a node comes first. If it is then no longer first, it queues again. */
function hasToWait(): bool {
  const candidate = candidateOf(current);
  const priority = <f64>candidate.level + GROWTH_WEIGHT * candidate.growth;
  if (queue.isEmpty || priority <= queue.lowestKey) return false;
  queue.push(priority, current);
  return true;
}

function findNext(): void {
  const row = rowOf(current, 1);
  if (cursor < row.count) {
    findShortcuts(current, changetype<Arc>(row.start + cursor++ * offsetof<Arc>()), shortcuts);
    return;
  }
  const removed = row.count + header().directed * rowOf(current, 0).count;
  candidateOf(current).growth = <f32>(shortcuts.bytes / offsetof<Shortcut>()) / <f32>max(removed, 1);
  enter(hasToWait() ? Stage.Choosing : Stage.AddingShortcuts);
}

function addNext(): void {
  if (cursor == shortcuts.bytes) return giveRank();
  if (!hasRoom(MAX_PASSAGE_BYTES)) return enter(Stage.Failed);
  const shortcut = changetype<Shortcut>(shortcuts.start + cursor);
  cursor += offsetof<Shortcut>();
  const from = shortcut.entering.far;
  const passage = joinPassages(shortcut.entering.passage ^ 1, nameOf(current), shortcut.leaving.passage);
  if (shortcut.replaces) addArc(from, shortcut.leaving.far, shortcut.cost, passage);
  else addNewArc(from, shortcut.leaving.far, shortcut.cost, passage);
  spend(32);
}

/** Moves the current node's arcs to the block and, unless it is part of the core, takes it out of the graph. */
function giveRank(): void {
  store<u32>(rankAddress(current), --remaining);
  for (let backward: u32 = 0; backward <= header().directed; backward++) {
    const row = rowOf(current, backward);
    const bytes = row.end - row.start;
    if (!hasRoom(bytes)) return enter(Stage.Failed);
    const record = recordOf(remaining, backward);
    record.name = nameOf(current);
    record.arcCount = row.count;
    memory.copy(block + (record.arcs = append(bytes)), row.start, bytes);
    spend(4 * row.count);
    for (let at = row.start; at < row.end && header().coreCount == 0; at += offsetof<Arc>()) {
      const far = changetype<Arc>(at).far;
      rowOf(far, backward ^ 1).remove(current);
      candidateOf(far).level = max(candidateOf(far).level, candidateOf(current).level + 1);
    }
    row.release();
  }
  enter(Stage.Choosing);
}

/** Has one record's arcs name their far ends by rank. */
function renumberNext(): void {
  if (cursor == sideOf(header().nodeCount, 0)) return beginTop();
  const record = recordOf(cursor >> header().directed, cursor++);
  for (let index: u32 = 0; index < record.arcCount; index++) {
    arcOf(record, index).far = load<u32>(rankAddress(arcOf(record, index).far));
  }
  spend(4 * record.arcCount);
}

/** The top nodes get labels or, if they are a core, landmarks. */
function beginTop(): void {
  if (!hasRoom(<u64>header().coreCount * CORE_ROW_BYTES)) return enter(Stage.Failed);
  if (header().coreCount > 0) allocateCoreLandmarks();
  else allocateLabels();
  enter(header().coreCount > 0 ? Stage.FloodingCore : Stage.Labelling);
}
