import type { Box } from '../../core/map/boxes';
import type { Journal } from '../../core/map/journal';

const BOX_SIZE = 6;

/** The boxes that were edited after a version which the journal still holds. */
export function editedBoxes(journal: Journal, since: number): Box[] {
  const boxes: Box[] = [];
  journal.replay(since, (minX, minY, minZ, maxX, maxY, maxZ) => {
    boxes.push({ min: [minX, minY, minZ], max: [maxX, maxY, maxZ] });
  });
  return boxes;
}

export function packBoxes(boxes: readonly Box[]): Int32Array {
  const corners = new Int32Array(boxes.length * BOX_SIZE);
  boxes.forEach(({ min, max }, index) => {
    corners.set(min, index * BOX_SIZE);
    corners.set(max, index * BOX_SIZE + 3);
  });
  return corners;
}

export function unpackBoxes(corners: Int32Array): Box[] {
  return Array.from({ length: corners.length / BOX_SIZE }, (_, index) => {
    const [minX, minY, minZ, maxX, maxY, maxZ] = corners.subarray(index * BOX_SIZE, (index + 1) * BOX_SIZE);
    return { min: [minX, minY, minZ], max: [maxX, maxY, maxZ] };
  });
}
