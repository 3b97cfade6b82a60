import { volumeOf, type Box } from './boxes';
import type { Journal } from './journal';

/** What a box costs its reader beside its volume, in cells. */
const BOX_OVERHEAD = 16;

/**
 * Boxes that cover all that was edited after a version; `undefined` if the journal no longer tells. However the edits
 * overlap, reading these is never more work than reading the one box around them all.
 */
export function staleBoxes(journal: Journal, since: number): Box[] | undefined {
  const boxes: Box[] = [];
  const hull: Box = { min: [Infinity, Infinity, Infinity], max: [-Infinity, -Infinity, -Infinity] };
  const seen = new Set<string>();
  let work = 0;
  const isKnown = journal.replay(since, (minX, minY, minZ, maxX, maxY, maxZ) => {
    const box: Box = { min: [minX, minY, minZ], max: [maxX, maxY, maxZ] };
    // A small box is quicker to read again than to look up.
    if (volumeOf(box) > BOX_OVERHEAD && seen.size === seen.add(`${box.min.join()} ${box.max.join()}`).size) return;
    boxes.push(box);
    work += volumeOf(box) + BOX_OVERHEAD;
    for (let axis = 0; axis < 3; axis++) {
      hull.min[axis] = Math.min(hull.min[axis], box.min[axis]);
      hull.max[axis] = Math.max(hull.max[axis], box.max[axis]);
    }
  });
  if (!isKnown) return undefined;
  return boxes.length > 1 && work > volumeOf(hull) ? [hull] : boxes;
}
