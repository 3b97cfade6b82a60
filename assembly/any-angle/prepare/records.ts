// A finished preparation leaves one instance and enters another as a record for each corner, in the order of their
// numbers. Views are left out, since a search scans those that it needs.
import { List } from '../../core/memory';
import { cornerAt, cornerOf } from '../corners';
import { rowBytes } from '../obstacles';
import { EDGE } from '../views';
import { addEntry, appendLabel, sortLabel } from './labels';
import { DISTANCES, distancesOf } from './landmarks';
import { preparedStage, Stage } from './stages';

/** The entries of both its labels follow it, or else its distances from the landmarks. */
@unmanaged
class Record {
  key: u32;
  component: u32;
  /** The bytes of the first label. */
  firstLabel: u32;
}

const HEADER: usize = offsetof<Record>();
const buffer = changetype<List>(memory.data(offsetof<List>()));

/** Makes the buffer hold a record of this length, and returns its address. */
export function cornerRecordAt(bytes: usize): usize {
  buffer.resize(bytes);
  return buffer.start;
}

/** Puts a corner's record in the buffer, and returns its length. */
export function packCorner(number: u32): usize {
  let firstLabel: usize = 0;
  if (preparedStage() == Stage.HasLabels) {
    buffer.resize(HEADER);
    appendLabel(2 * number, buffer);
    firstLabel = buffer.bytes - HEADER;
    appendLabel(2 * number + 1, buffer);
  } else {
    memory.copy(cornerRecordAt(HEADER + DISTANCES) + HEADER, distancesOf(number), DISTANCES);
  }
  const record = changetype<Record>(buffer.start);
  record.key = cornerAt(number).key;
  record.component = cornerAt(number).component;
  record.firstLabel = firstLabel;
  return buffer.bytes;
}

/** Takes in the record in the buffer as the next corner. `beginAdopting` must have come first. */
export function unpackCorner(): void {
  const record = changetype<Record>(buffer.start);
  const vertex = record.key >> 2;
  const number = cornerOf(vertex % (8 * rowBytes), vertex / (8 * rowBytes), record.key & 3);
  const first = buffer.start + HEADER;
  cornerAt(number).component = record.component;
  if (preparedStage() == Stage.HasLandmarks) {
    memory.copy(distancesOf(number), first, DISTANCES);
    return;
  }
  for (let at = first; at < buffer.end; at += EDGE) {
    v128.store(changetype<usize>(addEntry(2 * number + u32(at >= first + record.firstLabel))), v128.load(at));
  }
  sortLabel(2 * number);
  sortLabel(2 * number + 1);
}
