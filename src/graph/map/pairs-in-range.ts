import { LEAF_SLOTS, ROOT, type KdTree } from './kd-tree';
import { lengthOf } from '../../core/input/points';

/**
 * Visits every pair of waypoints at most `range` apart once, lower id first. The tree must have had none removed.
 * Walking the tree against itself compares only nearby leaves, and reads memory nearly in order.
 */
export function forEachPairInRange(tree: KdTree, range: number, visit: (a: number, b: number) => void): void {
  const { ids, points, boxes, firstLeaf } = tree;

  /** Both nodes are at the same depth, and `a` is not after `b`. */
  function joinNodes(a: number, b: number): void {
    if (isEmpty(boxes, b) || distanceBetween(boxes, a, b) > range) return;
    if (a >= firstLeaf) return joinLeaves(a, b);
    joinNodes(a * 2, b * 2);
    joinNodes(a * 2, b * 2 + 1);
    if (a !== b) joinNodes(a * 2 + 1, b * 2);
    joinNodes(a * 2 + 1, b * 2 + 1);
  }

  function joinLeaves(a: number, b: number): void {
    const firstA = (a - firstLeaf) * LEAF_SLOTS;
    const firstB = (b - firstLeaf) * LEAF_SLOTS;
    const endA = Math.min(firstA + LEAF_SLOTS, ids.length);
    const endB = Math.min(firstB + LEAF_SLOTS, ids.length);
    for (let i = firstA; i < endA; i++) {
      const x = points[i * 3];
      const y = points[i * 3 + 1];
      const z = points[i * 3 + 2];
      if (tree.distanceToBox(b, x, y, z) > range) continue;
      for (let j = Math.max(firstB, i + 1); j < endB; j++) {
        if (lengthOf(points[j * 3] - x, points[j * 3 + 1] - y, points[j * 3 + 2] - z) > range) continue;
        visit(Math.min(ids[i], ids[j]), Math.max(ids[i], ids[j]));
      }
    }
  }

  joinNodes(ROOT, ROOT);
}

/** A quick lower bound on the number of pairs in range: those inside nodes that are no wider than the range. */
export function leastPairsInRange(tree: KdTree, range: number): number {
  const { ids, boxes, firstLeaf } = tree;

  function countUnder(node: number, first: number, slots: number): number {
    const count = Math.min(slots, ids.length - first);
    if (count <= 0 || node >= firstLeaf) return 0;
    const at = node * 6;
    const diagonal = lengthOf(boxes[at + 3] - boxes[at], boxes[at + 4] - boxes[at + 1], boxes[at + 5] - boxes[at + 2]);
    if (diagonal <= range) return (count * (count - 1)) / 2;
    const half = slots / 2;
    return countUnder(node * 2, first, half) + countUnder(node * 2 + 1, first + half, half);
  }

  return countUnder(ROOT, 0, firstLeaf * LEAF_SLOTS);
}

function isEmpty(boxes: Float64Array, node: number): boolean {
  return boxes[node * 6] === Infinity;
}

function distanceBetween(boxes: Float64Array, nodeA: number, nodeB: number): number {
  const a = nodeA * 6;
  const b = nodeB * 6;
  return lengthOf(
    Math.max(0, boxes[a] - boxes[b + 3], boxes[b] - boxes[a + 3]),
    Math.max(0, boxes[a + 1] - boxes[b + 4], boxes[b + 1] - boxes[a + 4]),
    Math.max(0, boxes[a + 2] - boxes[b + 5], boxes[b + 2] - boxes[a + 5]),
  );
}
