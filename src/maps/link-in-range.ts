import { checkLinkCount } from './graph-input';
import type { GraphStore } from './graph-store';
import { lengthened } from './growth';
import { KdTree, liveIds } from './kd-tree';
import { forEachPairInRange, leastPairsInRange } from './pairs-in-range';

/**
 * Links every unlinked pair at most `range` apart that `canLink` accepts. All pairs are chosen before the first is
 * linked, so a callback that throws, or one link too many, leaves the graph as it was.
 */
export function linkInRange(store: GraphStore, range: number, canLink?: (a: number, b: number) => boolean): void {
  // A tree of its own, dropped afterwards: a graph that is never asked for `nearest` should not keep one.
  const tree = new KdTree(store, liveIds(store));
  if (!canLink) checkLinkCount(leastPairsInRange(tree, range));

  const { version } = store.journal;
  let pairs = new Int32Array(64);
  let length = 0;
  forEachPairInRange(tree, range, (a, b) => {
    if (store.areLinked(a, b)) return;
    if (canLink) {
      const accepted = canLink(a, b);
      if (store.journal.version !== version) throw new TypeError('canLink edited the graph; it may only read it');
      if (!accepted) return;
    }
    checkLinkCount(store.linkCount + length / 2 + 1);
    if (length === pairs.length) pairs = lengthened(pairs, length * 2);
    pairs[length++] = a;
    pairs[length++] = b;
  });
  store.linkPairs(pairs.subarray(0, length));
}
