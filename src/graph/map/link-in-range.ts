import { checkLinkCount } from './graph-input';
import type { GraphStore } from './graph-store';
import { KdTree } from './kd-tree';
import { forEachPairInRange, leastPairsInRange } from './pairs-in-range';

/** Chosen pairs wait in blocks of at most this many ids, because copying one growing array is slow on a big graph. */
const MAX_BLOCK_LENGTH = 65_536;

/**
 * Links every unlinked pair at most `range` apart that `canLink` accepts. All pairs are chosen before the first is
 * linked, so a callback that throws, or one link too many, leaves the graph as it was.
 */
export function linkInRange(store: GraphStore, range: number, canLink?: (a: number, b: number) => boolean): void {
  // A tree of its own, dropped afterwards: a graph that is never asked for `nearest` should not keep one.
  const tree = new KdTree(store, store.liveIds());
  if (!canLink) checkLinkCount(leastPairsInRange(tree, range));

  const { version } = store.journal;
  const fullBlocks: Int32Array[] = [];
  let block = new Int32Array(64);
  let length = 0;
  let pairCount = 0;
  forEachPairInRange(tree, range, (a, b) => {
    if (store.areLinked(a, b)) return;
    if (canLink) {
      const accepted = canLink(a, b);
      if (store.journal.version !== version) throw new TypeError('canLink edited the graph; it may only read it');
      if (!accepted) return;
    }
    checkLinkCount(store.linkCount + ++pairCount);
    if (length === block.length) {
      fullBlocks.push(block);
      block = new Int32Array(Math.min(length * 2, MAX_BLOCK_LENGTH));
      length = 0;
    }
    block[length++] = a;
    block[length++] = b;
  });

  store.reserveLinks(pairCount);
  for (const pairs of [...fullBlocks, block.subarray(0, length)]) {
    for (let i = 0; i < pairs.length; i += 2) store.link(pairs[i], pairs[i + 1], undefined, false, 0);
  }
}
