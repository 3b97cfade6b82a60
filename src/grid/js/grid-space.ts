import { DX, DY } from '../../cells/map/directions';
import type { GridMoves } from '../grid-moves';
import type { BoundBox, Place } from '../../core/moves/moves';
import type { Task } from '../../core/search/engine';
import type { AStar } from '../../core/search/a-star';
import { canonicalSteps, isAlwaysCanonical } from './canonical-steps';
import { CellSpace } from '../../cells/cell-space';
import type { CheapestTerrain } from './cheapest-terrain';

/**
 * For each arrival, which is 1 more than its direction, the steps that are worth offering. The three behind lead to the
 * parent and to places that it has reached by one straight step, so they could improve nothing.
 */
const NOT_BEHIND = /* @__PURE__ */ Uint8Array.from({ length: 256 }, (_, arrival) =>
  arrival >= 1 && arrival <= 8 ? (0b11000111_11000111 << (arrival - 1)) >> 8 : 0xff,
);

const LEAST_LAYER = 9;

/** For each diagonal rule, the legal canonical steps by direction of arrival and open neighbours, filled as needed. */
const CANONICAL_TABLES: Uint16Array[] = [];
const KNOWN = 0x100;

/**
 * A grid's cells, numbered row after row.
 *
 * Under `turnCost` a node is a place and a heading. Layer 0 has no heading, as at the start or after a link, and layers
 * 1 to 8 have one. Layer 9 is never queued: it holds the least cost at which any heading has reached each place. A
 * heading that costs a whole turn more is useless, and only the cheapest need turn.
 */
export class GridSpace extends CellSpace<GridMoves> {
  readonly #rowBits: number;
  readonly #layerBits: number;
  readonly #turnCost: number;
  /** The bound's only part, if it is a box: the usual case. */
  readonly #box: BoundBox | undefined;
  readonly #leastWeight: number;
  readonly #canonical: Uint16Array | undefined;

  constructor(moves: GridMoves, task: Task, cheapest: CheapestTerrain) {
    super(moves, task);
    this.#rowBits = 32 - Math.clz32(moves.store.width - 1);
    this.#layerBits = this.#rowBits + 32 - Math.clz32(moves.store.height - 1);
    this.#turnCost = moves.turnPrice;
    if (isAlwaysCanonical(moves, task))
      this.#canonical = CANONICAL_TABLES[moves.routesNeeded] ??= new Uint16Array(8 << 8);
    const { boxes, areas } = task.bound;
    this.#box = boxes.length === 1 && areas.length === 0 ? boxes[0] : undefined;
    // A bound's allowance for links is worked out from the rules, not from the terrains that are on the map.
    const followsMap = this.#box && task.mayReorder && moves.store.links.size === 0;
    this.#leastWeight = followsMap ? cheapest.weight() : moves.prices.leastWeight;
  }

  nodeAt(x: number, y: number): number {
    return (y << this.#rowBits) | x;
  }

  placeOf(node: number): Place {
    const cell = node & ((1 << this.#layerBits) - 1);
    return [cell & ((1 << this.#rowBits) - 1), cell >> this.#rowBits, 0];
  }

  expand(node: number, cost: number, search: AStar): void {
    const { moves, task } = this;
    const { weights, size } = moves;
    const { lengths } = moves.prices;
    const { cells, width, links } = moves.store;
    const { backward } = task;
    const rowBits = this.#rowBits;
    const layerBits = this.#layerBits;
    const layer = node >> layerBits;
    const x = node & ((1 << rowBits) - 1);
    const y = (node ^ (layer << layerBits)) >> rowBits;

    const ahead = layer > 0 ? 1 << (layer - 1) : 0xff;
    let steps = this.#stepsWorthTaking(x, y, search.nodes.arrivals[search.current]);
    if (layer > 0) {
      const isCheapest = search.closedCost(search.current) <= this.#leastCostAt(search, (y << rowBits) | x);
      steps &= isCheapest ? ~(1 << ((layer - 1) ^ 4)) : ahead;
    }
    for (; steps !== 0; steps &= steps - 1) {
      const direction = 31 - Math.clz32(steps & -steps);
      const nextX = x + DX[direction];
      const nextY = y + DY[direction];
      // A step pays for the place that it enters, which for a backward search is the one that it stands on.
      const paidX = backward ? x : nextX;
      const paidY = backward ? y : nextY;
      const terrain = size === 1 ? cells[paidY * width + paidX] : moves.terrainAt(paidX, paidY);
      const step = lengths[direction & 1] * weights[terrain];
      const next = (nextY << rowBits) | nextX;
      const nextCost = cost + ((~ahead >> direction) & 1) * this.#turnCost + step;
      if (
        this.#turnCost > 0 ? this.#improvesHeading(search, next, direction, nextCost) : search.improves(next, nextCost)
      ) {
        search.push(nextCost, this.bound(nextX, nextY) * task.weight, direction + 1);
      }
    }
    if (links.size > 0) this.followLinks(search, x, y, 0, cost);
  }

  #stepsWorthTaking(x: number, y: number, arrival: number): number {
    const { moves } = this;
    const { backward, avoided } = this.task;
    if (this.#canonical && arrival >= 1 && arrival <= 8) {
      const around = moves.standsAround(x, y, avoided);
      const at = ((arrival - 1) << 8) | around;
      return (
        (this.#canonical[at] ||=
          KNOWN | (moves.stepsAmid(x, y, around, false) & canonicalSteps(moves.routesNeeded, arrival - 1, around))) &
        0xff
      );
    }
    const steps = backward ? moves.stepsInto(x, y, avoided) : moves.stepsFrom(x, y, avoided);
    return this.#turnCost === 0 && moves.store.barredCount === 0 ? steps & NOT_BEHIND[arrival] : steps;
  }

  #leastCostAt({ nodes }: AStar, place: number): number {
    const slot = nodes.slotOf((LEAST_LAYER << this.#layerBits) | place);
    return nodes.costs[slot];
  }

  #improvesHeading(search: AStar, place: number, direction: number, cost: number): boolean {
    const least = this.#leastCostAt(search, place);
    if (cost - this.#turnCost >= least || !search.improves(((direction + 1) << this.#layerBits) | place, cost))
      return false;
    search.nodes.costs[search.nodes.slotOf((LEAST_LAYER << this.#layerBits) | place)] = Math.min(least, cost);
    return true;
  }

  protected override bound(x: number, y: number): number {
    if (!this.#box) return super.bound(x, y, 0);
    const { min, max } = this.#box;
    const dx = Math.max(min[0] - x, x - max[0], 0) | 0;
    const dy = Math.max(min[1] - y, y - max[1], 0) | 0;
    return this.moves.span(dx, dy) * this.#leastWeight;
  }
}
