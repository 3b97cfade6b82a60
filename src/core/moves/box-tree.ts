import { boxAround, cutAcross } from './clusters';
import type { BoundBox } from './moves';

const MAX_LEAF_SIZE = 8;
/** Items with one and the same corner are split by their keys, as by a fourth axis. */
const BY_KEY = 3;

type Keyed = Pick<BoundBox, 'min'> & { readonly key?: number };

/**
 * A k-d tree of boxes. A node is the box around its items, with the least of their `extra`. It is split only when a
 * search first enters it, so a tree that is asked once costs little more than a list. An edit makes a new tree that
 * shares all but one branch with the old, which stays as it was. No answer depends on the tree's shape.
 */
export interface BoxTree<Item extends BoundBox> extends BoundBox {
  readonly size: number;
  /** Empty once it is split. */
  items: readonly Item[];
  split: Split<Item> | undefined;
}

interface Split<Item extends BoundBox> {
  /** Items whose lowest corner lies beyond `middle` on this axis are in `high`. */
  readonly axis: number;
  readonly middle: number;
  readonly low: BoxTree<Item>;
  readonly high: BoxTree<Item>;
  /** The size that it was made for. At twice that it is made again, which keeps the tree shallow. */
  readonly size: number;
}

export function treeOf<Item extends BoundBox>(items: readonly Item[]): BoxTree<Item> {
  return nodeAround(items, items.length, items, undefined);
}

export function itemsOf<Item extends BoundBox>({ items, split }: BoxTree<Item>): readonly Item[] {
  return split ? itemsOf(split.low).concat(itemsOf(split.high)) : items;
}

/** The nodes this many levels down, and the leaves above them. */
export function topOf<Item extends BoundBox>(tree: BoxTree<Item>, depth: number): BoundBox[] {
  const split = depth > 0 && splitOf(tree);
  return split ? [...topOf(split.low, depth - 1), ...topOf(split.high, depth - 1)] : [tree];
}

/** Splits every node of more than `size` items now, rather than in some search. */
export function splitDownTo<Item extends BoundBox>(tree: BoxTree<Item>, size: number): BoxTree<Item> {
  const split = tree.size > size && splitOf(tree);
  if (split) for (const half of [split.low, split.high]) splitDownTo(half, size);
  return tree;
}

/** The tree with other items in the leaf where boxes with this lowest corner and key belong. */
export function edited<Item extends BoundBox>(
  tree: BoxTree<Item>,
  like: Keyed,
  change: (items: readonly Item[]) => Item[],
): BoxTree<Item> {
  const split = splitOf(tree);
  if (!split || tree.size > 2 * split.size) return treeOf(change(itemsOf(tree)));
  let { low, high } = split;
  if (coordinateOf(like, split.axis) > split.middle) high = edited(high, like, change);
  else low = edited(low, like, change);
  if (low.size === 0 || high.size === 0) return low.size > 0 ? low : high;
  return nodeAround([low, high], low.size + high.size, [], { ...split, low, high });
}

/** The items that edits took out and put in. It does not enter the branches that the two trees share. */
export function changesBetween<Item extends BoundBox>(
  old: BoxTree<Item>,
  now: BoxTree<Item>,
): { gone: Item[]; come: Item[] } {
  const [before, after] = [new Set<Item>(), new Set<Item>()];
  for (const pairs = [[old, now]]; pairs.length > 0;) {
    const [a, b] = pairs.pop() as BoxTree<Item>[];
    if (a === b) continue;
    if (a.split && b.split) {
      pairs.push([a.split.low, b.split.low], [a.split.high, b.split.high]);
    } else {
      for (const item of itemsOf(a)) before.add(item);
      for (const item of itemsOf(b)) after.add(item);
    }
  }
  return { gone: [...before].filter((item) => !after.delete(item)), come: [...after] };
}

/**
 * The least measure of any item, or `limit` if none is less. No box may measure more than an item inside it.
 *
 * @param collect takes every item that measures less than `limit`, which then stays as it is
 */
export function leastIn<Item extends BoundBox>(
  tree: BoxTree<Item>,
  measure: (box: BoundBox) => number,
  limit: number,
  collect?: (item: Item) => void,
): number {
  const split = splitOf(tree);
  if (split) {
    const low = measure(split.low);
    const high = measure(split.high);
    // The more promising half goes first, in the hope that it rules out the other.
    if (high < low && high < limit) limit = leastIn(split.high, measure, limit, collect);
    if (low < limit) limit = leastIn(split.low, measure, limit, collect);
    if (high >= low && high < limit) limit = leastIn(split.high, measure, limit, collect);
  } else {
    for (const item of tree.items) {
      const value = measure(item);
      if (!collect) limit = Math.min(limit, value);
      else if (value < limit) collect(item);
    }
  }
  return limit;
}

/** So many of the items that measure least, in that order. Which of equals it takes depends on the tree's shape. */
export function fewestIn<Item extends BoundBox>(
  tree: BoxTree<Item>,
  measure: (box: BoundBox) => number,
  count: number,
  found = { items: [] as Item[], measures: [] as number[] },
): { items: Item[]; measures: number[] } {
  const { items, measures } = found;
  const split = splitOf(tree);
  if (split) {
    const low = measure(split.low);
    const high = measure(split.high);
    if (items.length < count || Math.min(low, high) < measures[count - 1])
      fewestIn(high < low ? split.high : split.low, measure, count, found);
    if (items.length < count || Math.max(low, high) < measures[count - 1])
      fewestIn(high < low ? split.low : split.high, measure, count, found);
  }
  for (const item of tree.items) {
    const value = measure(item);
    let at = items.length;
    if (at === count && value >= measures[--at]) continue;
    for (; at > 0 && measures[at - 1] > value; at--) {
      items[at] = items[at - 1];
      measures[at] = measures[at - 1];
    }
    items[at] = item;
    measures[at] = value;
  }
  return found;
}

function splitOf<Item extends BoundBox>(tree: BoxTree<Item>): Split<Item> | undefined {
  const { items, size } = tree;
  if (items.length > MAX_LEAF_SIZE) {
    const box = boxAround(items.map(({ min }) => min));
    let [axis, middle] = cutAcross(box);
    if (box.min[axis] === box.max[axis]) {
      axis = BY_KEY;
      [, middle] = cutAcross(boxAround(items.map((item) => [coordinateOf(item, BY_KEY), 0, 0])));
    }
    const low: Item[] = [];
    const high: Item[] = [];
    for (const item of items) (coordinateOf(item, axis) > middle ? high : low).push(item);
    if (high.length === 0) return undefined;
    tree.split = { axis, middle, low: treeOf(low), high: treeOf(high), size };
    tree.items = [];
  }
  return tree.split;
}

function coordinateOf({ min, key = 0 }: Keyed, axis: number): number {
  return axis === BY_KEY ? key : min[axis];
}

function nodeAround<Item extends BoundBox>(
  parts: readonly BoundBox[],
  size: number,
  items: readonly Item[],
  split: Split<Item> | undefined,
): BoxTree<Item> {
  const { min, max } = boxAround([]);
  let extra = Infinity;
  for (const part of parts) {
    for (let axis = 0; axis < 3; axis++) {
      min[axis] = Math.min(min[axis], part.min[axis]);
      max[axis] = Math.max(max[axis], part.max[axis]);
    }
    extra = Math.min(extra, part.extra);
  }
  return { min, max, extra, size, items, split };
}
