import { volumeOf, type Box } from '../../core/map/boxes';
import { ChunkTable } from '../../core/map/chunk-table';
import type { Journal } from '../../core/map/journal';
import { chunksOf, forEachChunkIn, partInChunk } from './chunks';

/** Sorting out the edits may take this many look-ups for each known chunk. Reading a chunk anew takes far longer. */
const LOOK_UPS_PER_CHUNK = 16;

/** A chunk that a reader of the world holds, and a box in it. */
export interface Change<Held> extends Box {
  readonly held: Held;
}

/**
 * For each of a reader's chunks, one box around all that was edited there since a version. However many edits there
 * were, the reader then has no more to do than to read each of its chunks again.
 *
 * @param widen gives the box that an edit of a box matters to
 */
export function changedChunks<Held>(
  journal: Journal,
  since: number,
  known: ChunkTable<Held>,
  widen: (box: Box) => Box = (box): Box => box,
): Change<Held>[] {
  const changes = new ChunkTable<Change<Held>>();
  const note = (box: Box, cx: number, cy: number, cz: number): void => {
    const held = known.get(cx, cy, cz);
    if (held === undefined) return;
    const { min, max } = partInChunk(box, cx, cy, cz);
    if (min[0] > max[0] || min[1] > max[1] || min[2] > max[2]) return;
    const earlier = changes.get(cx, cy, cz);
    for (let axis = 0; earlier && axis < 3; axis++) {
      min[axis] = Math.min(min[axis], earlier.min[axis]);
      max[axis] = Math.max(max[axis], earlier.max[axis]);
    }
    changes.set(cx, cy, cz, { held, min, max });
  };

  let lookUps = LOOK_UPS_PER_CHUNK * known.size;
  const isKept = journal.replay(since, (minX, minY, minZ, maxX, maxY, maxZ) => {
    if (lookUps < 0) return;
    const box = widen({ min: [minX, minY, minZ], max: [maxX, maxY, maxZ] });
    const count = volumeOf(chunksOf(box));
    lookUps -= Math.min(count, known.size);
    if (count > known.size) known.forEach((_, cx, cy, cz) => note(box, cx, cy, cz));
    else forEachChunkIn(box, (cx, cy, cz) => note(box, cx, cy, cz));
  });
  if (!isKept || lookUps < 0) known.forEach((_, cx, cy, cz) => note(EVERYWHERE, cx, cy, cz));
  const list: Change<Held>[] = [];
  changes.forEach((change) => list.push(change));
  return list;
}

const EVERYWHERE: Box = { min: [-Infinity, -Infinity, -Infinity], max: [Infinity, Infinity, Infinity] };
