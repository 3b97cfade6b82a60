import type { Point3 } from '../core/input/points';
import { POINT_BODY } from '../core/moves/area';
import type { Box } from '../core/map/boxes';
import { edited, itemsOf, leastIn, treeOf, type BoxTree } from '../core/moves/box-tree';
import { cutAcross, MAX_BOUND_PARTS } from '../core/moves/clusters';
import type { Bound, BoundBox } from '../core/moves/moves';
import { boundAt, costBetween, withExtra, type CellMetric } from './cell-bound';
import type { CellLink, CellLinks } from './map/cell-links';

interface LinkTaker extends CellMetric {
  readonly store: { readonly links: CellLinks };
  readonly perLength: number;
  linkCost(link: CellLink): number;
}

/** One end of a link, with the link's rounded cost as its `extra`. */
interface LinkEnd extends BoundBox {
  readonly link: CellLink;
}

type End = 'from' | 'to';
const ENDS: readonly End[] = ['from', 'to'];

/** The links that cost an agent less than their span. Only these can break a plain bound. */
export class CheapLinks {
  #version = -1;
  readonly #trees = { from: treeOf<LinkEnd>([]), to: treeOf<LinkEnd>([]) };
  /** A few boxes around the ends of each kind. */
  #clusters: Partial<Record<End, readonly Box[]>> = {};

  constructor(private readonly moves: LinkTaker) {}

  /** A path that takes any must reach an entrance, and pays at least the best sum of a cost and the bound at its exit. */
  lower(plain: Bound, backward: boolean): Bound {
    const { moves } = this;
    const [entrance, exit] = backward ? [ENDS[1], ENDS[0]] : ENDS;
    const entrances = this.#treeOf(entrance);
    const leastFrom = (exits: BoundBox): number => {
      if (exits.min === exits.max) return boundAt(moves, plain, ...exits.min);
      let least = plain.areas.length === 0 && plain.boxes.length > 0 ? Infinity : 0;
      for (const box of plain.boxes) least = Math.min(least, costBetween(moves, box, exits));
      return least;
    };
    const extra = leastIn(this.#trees[exit], (exits) => exits.extra + leastFrom(exits), Infinity);
    const clusters = (this.#clusters[entrance] ??=
      entrances.size > MAX_BOUND_PARTS ? clustersIn(entrances, entrances, MAX_BOUND_PARTS) : itemsOf(entrances));
    return { ...plain, boxes: [...plain.boxes, ...clusters.map((box) => withExtra(box, extra))] };
  }

  /** Visits the exit of each one whose entrance may be reached, and which may be taken, for less than a cost. */
  forEachWithin([x, y, z]: Point3, cost: number, visit: (exit: Point3, left: number) => void): void {
    const { moves } = this;
    const { perLength } = moves;
    const costThrough = (box: BoundBox): number => moves.gapToBox(box, x, y, z, POINT_BODY) * perLength + box.extra;
    leastIn(this.#treeOf('from'), costThrough, cost, (end) => visit(end.link.to, cost - costThrough(end)));
  }

  #treeOf(wanted: End): BoxTree<LinkEnd> {
    const { links } = this.moves.store;
    const trees = this.#trees;
    if (this.#version !== links.version) {
      const changed = links.changedSince(this.#version);
      for (const end of ENDS) {
        if (!changed) trees[end] = treeOf([...links].flatMap((link) => this.#endIfCheap(link, end)));
        for (const link of changed ?? []) {
          const added = links.has(link) ? this.#endIfCheap(link, end) : [];
          trees[end] = edited(trees[end], { min: link[end] }, (ends) =>
            ends.filter((old) => old.link !== link).concat(added),
          );
        }
      }
      this.#version = links.version;
      this.#clusters = {};
    }
    return trees[wanted];
  }

  #endIfCheap(link: CellLink, end: End): LinkEnd[] {
    const { moves } = this;
    const { from, to } = link;
    const cost = moves.linkCost(link);
    const extra = moves.prices.flat(cost);
    const isCheap = cost < Infinity && extra < costBetween(moves, { min: from, max: from }, { min: to, max: to });
    return isCheap ? [{ min: link[end], max: link[end], extra, link }] : [];
  }
}

/** Boxes around the ends in a region. It is cut across its middle, so the outcome depends on no order of edits. */
function clustersIn(tree: BoxTree<LinkEnd>, region: Box, parts: number): Box[] {
  const meets = ({ min, max }: Box): boolean =>
    min.every((low, axis) => low <= region.max[axis] && max[axis] >= region.min[axis]);
  const least = (measure: (box: Box) => number): number =>
    leastIn(tree, (box) => (meets(box) ? measure(box) : Infinity), Infinity);
  const box = {
    min: region.min.map((edge, axis) => least(({ min }) => Math.max(min[axis], edge))),
    max: region.max.map((edge, axis) => -least(({ max }) => -Math.min(max[axis], edge))),
  } as Box;
  const [axis, middle] = cutAcross(box);
  if (parts === 1 || middle === box.max[axis]) return [box];
  const low: Box = { ...box, max: [...box.max] };
  const high: Box = { ...box, min: [...box.min] };
  high.min[axis] = (low.max[axis] = Math.floor(middle)) + 1;
  return [...clustersIn(tree, low, parts / 2), ...clustersIn(tree, high, parts / 2)];
}
