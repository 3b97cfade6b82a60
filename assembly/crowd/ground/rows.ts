// The kernel knows no kind of map. The host reads each gait's moves from its finder, and writes them here as rows.
import { allocate, create, release } from '../blocks';
import { List } from '../../core/memory';
import { readCrowdTile } from '../host';
import { Arc, Gait, MIRRORED, Row, TILE_BITS } from '../records';
import { cellAt } from './cells';

/** What `setCrowdRow` did to the ways through a place. */
export const enum RowChange {
  None,
  /** No move out of it is new or cheaper. */
  Narrowed,
  Widened,
}

const draft = changetype<List>(memory.data(offsetof<List>()));

export function createGait(id: i32, width: i32, height: i32, depth: i32): Gait {
  const gait = create<Gait>();
  gait.id = id;
  gait.width = width;
  gait.height = height;
  gait.volume = width * height * depth;
  return gait;
}

/** `null` where the gait cannot stand, and on a tile that has not been read. */
export function knownRow(gait: Gait, place: i32): Row | null {
  let row = cellAt(place).row;
  while (row && row.gait != gait) row = row.next;
  return row;
}

/** `null` where the gait cannot stand. */
export function rowAt(gait: Gait, place: i32): Row | null {
  const row = knownRow(gait, place);
  if (row) return row;
  readCrowdTile(gait.id, place >> TILE_BITS);
  return knownRow(gait, place);
}

export function isCorridor(row: Row | null): bool {
  return row != null && row.leavingCount == 2;
}

/** Where the host writes this many arcs for `setCrowdRow`. */
export function draftCrowdArcs(count: i32): usize {
  draft.resize(count * offsetof<Arc>());
  return draft.start;
}

/** Makes the drafted arcs a place's row. */
export function setCrowdRow(gait: Gait, place: i32, leavingCount: i32, enteringCount: i32): RowChange {
  const row = changetype<Row>(allocate(bytesOf(leavingCount, enteringCount)));
  row.gait = gait;
  row.leavingCount = leavingCount;
  row.enteringCount = enteringCount;
  memory.copy(changetype<usize>(row.leaving(0)), draft.start, bytesOf(leavingCount, enteringCount) - offsetof<Row>());
  const old = knownRow(gait, place);
  const change = old ? compare(old, row) : RowChange.Widened;
  clearCrowdRow(gait, place);
  row.next = cellAt(place).row;
  cellAt(place).row = row;
  return change;
}

/** Notes that the gait cannot stand at a place. */
export function clearCrowdRow(gait: Gait, place: i32): RowChange {
  let before: Row | null = null;
  for (let row = cellAt(place).row; row; before = row, row = row!.next) {
    if (row.gait != gait) continue;
    if (before) before.next = row.next;
    else cellAt(place).row = row.next;
    release(changetype<usize>(row), bytesOf(row.leavingCount, row.enteringCount));
    return RowChange.Narrowed;
  }
  return RowChange.None;
}

function bytesOf(leavingCount: i32, enteringCount: i32): usize {
  return offsetof<Row>() + (leavingCount + (enteringCount == MIRRORED ? 0 : enteringCount)) * offsetof<Arc>();
}

/** Moves come in a fixed order, so those that are kept are found in one pass. */
function compare(old: Row, row: Row): RowChange {
  let isSame = old.leavingCount == row.leavingCount;
  for (let index = 0, oldIndex = 0; index < row.leavingCount; index++, oldIndex++) {
    const arc = row.leaving(index);
    while (oldIndex < old.leavingCount && old.leaving(oldIndex).far != arc.far) oldIndex++;
    if (oldIndex == old.leavingCount || arc.cost < old.leaving(oldIndex).cost) return RowChange.Widened;
    if (arc.cost != old.leaving(oldIndex).cost) isSame = false;
  }
  return isSame ? RowChange.None : RowChange.Narrowed;
}
