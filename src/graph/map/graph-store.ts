import { wrongNumber } from '../../core/input/checks';
import { lengthened, nextCapacity } from '../../core/map/growth';
import { Journal } from '../../core/map/journal';
import { LinkLists, NO_COST, NO_END } from './link-lists';
import { NearestIndex } from './nearest-index';
import { lengthOf, readPosition, type Point3 } from '../../core/input/points';

/** 2^24 */
export const MAX_WAYPOINTS = 16_777_216;
/** Within this, no squared distance overflows. */
export const MAX_POSITION = 1e150;

/** A least cost per length that nobody has asked for yet. It is below every real one, so edits leave it alone. */
const NOT_MEASURED = -1;

/** A whole graph in flat arrays that have been checked. */
export interface GraphArrays {
  readonly positions: ArrayLike<number>;
  readonly links: ArrayLike<number>;
  readonly costs: ArrayLike<number> | undefined;
  readonly terrains?: ArrayLike<number>;
  readonly oneWay: boolean | ArrayLike<boolean | number>;
}

/**
 * What a `WaypointGraph` holds. Only `id` checks its input. Each entry of `journal` names one changed waypoint, in
 * both minX and maxX.
 *
 * A link has two ends, one in the list of each of its waypoints:
 * `for (let end = store.firstEnd(id); end !== -1; end = store.nextEnd(end))` visits a waypoint's links in no useful order.
 */
export class GraphStore {
  readonly axes = 1;
  readonly dimensions: 2 | 3;
  /** The number of ids ever given. */
  idCount = 0;
  positionsVersion = 0;
  /** The number of waypoints now. */
  waypointCount = 0;
  /** `dimensions` numbers for each id, then spare room. Replaced when it grows. */
  positions = new Float64Array(0);
  readonly journal = new Journal();

  readonly #links = new LinkLists();
  #index: NearestIndex | undefined;
  /** No link costs less per length than this. It is exact while some link attains it, or if it is Infinity. */
  #leastRate = NOT_MEASURED;
  #linksAtLeastRate = 0;

  constructor(dimensions: 2 | 3) {
    this.dimensions = dimensions;
  }

  /** The number of links now. A two-way link counts once. */
  get linkCount(): number {
    return this.#links.size;
  }

  /** If so, every link has terrain 0 and costs its length. */
  get hasPlainLinks(): boolean {
    return this.#links.arePlain;
  }

  has(id: number): boolean {
    return Number.isInteger(id) && id >= 0 && id < this.idCount && !this.#links.isRemoved(id);
  }

  /** Reads a user's waypoint id, which must exist now. */
  id(value: unknown, name: string): number {
    if (typeof value === 'number' && this.has(value)) return value + 0;
    if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < this.idCount) {
      throw new RangeError(`${name} is ${value}, a waypoint that was removed; expected one that is in the graph`);
    }
    const known = this.idCount === 0 ? ', but the graph has none' : ` from 0 to ${this.idCount - 1}`;
    throw wrongNumber(value, `a waypoint id${known}`, name);
  }

  cell(value: unknown, name: string): Point3 {
    return [this.id(value, name), 0, 0];
  }

  /** An id stands for where its waypoint is. */
  position(value: unknown, name: string): Point3 {
    if (typeof value === 'number') return this.positionOf(this.cell(value, name)) as Point3;
    return readPosition(value, this.dimensions, name);
  }

  positionOf([id]: Point3): Point3 | undefined {
    const { positions, dimensions } = this;
    const at = id * dimensions;
    return this.has(id) ? [positions[at], positions[at + 1], dimensions === 3 ? positions[at + 2] : 0] : undefined;
  }

  distance(a: number, b: number): number {
    const { positions, dimensions } = this;
    const atA = a * dimensions;
    const atB = b * dimensions;
    const dz = dimensions === 3 ? positions[atA + 2] - positions[atB + 2] : 0;
    return lengthOf(positions[atA] - positions[atB], positions[atA + 1] - positions[atB + 1], dz);
  }

  /** The first end in a waypoint's list, or -1. */
  firstEnd(id: number): number {
    return this.#links.firstEnd(id);
  }

  /** The next end in the same list, or -1. */
  nextEnd(end: number): number {
    return this.#links.nextEnd(end);
  }

  /** The waypoint at the link's other end. */
  farId(end: number): number {
    return this.#links.ownerOf(end ^ 1);
  }

  /** Whether the link leads from this end's waypoint to the far one. */
  canLeave(end: number): boolean {
    return this.#links.canLeave(end);
  }

  /** Whether the link leads from the far waypoint to this end's. */
  canEnter(end: number): boolean {
    return this.#links.canLeave(end ^ 1);
  }

  terrainOf(end: number): number {
    return this.#links.terrainOf(end);
  }

  /** Whether the link was given a cost, which then does not follow its length. */
  hasExplicitCost(end: number): boolean {
    return this.#links.explicitCostOf(end) !== NO_COST;
  }

  /** The link's explicit cost, or else its length now. */
  costOf(end: number): number {
    const cost = this.#links.explicitCostOf(end);
    return cost === NO_COST ? this.#lengthOf(end) : cost;
  }

  /** Whether any link joins two waypoints, in either direction. */
  areLinked(a: number, b: number): boolean {
    return this.linkCount > 0 && this.#links.endsBetween(a, b).length > 0;
  }

  /** The least cost per length among links of positive length, or 0 if there are none. */
  leastCostPerLength(): number {
    if (this.#linksAtLeastRate === 0 && this.#leastRate !== Infinity) {
      this.#leastRate = Infinity;
      for (let id = 0; id < this.idCount; id++) {
        for (let end = this.firstEnd(id); end !== NO_END; end = this.nextEnd(end)) {
          if ((end & 1) === 0) this.#countRate(end, 1);
        }
      }
    }
    return this.#leastRate === Infinity ? 0 : this.#leastRate;
  }

  /** The nearest waypoint at most `within` away, or -1. Of equals, the lowest id. In 2D, z must be 0. */
  nearest(position: Point3, within: number): number {
    return (this.#index ??= new NearestIndex(this)).nearest(position, within);
  }

  /** Fills a new store, with no room to spare and nothing in the journal. */
  load({ positions, links, costs, terrains, oneWay }: GraphArrays): void {
    this.idCount = this.waypointCount = positions.length / this.dimensions;
    this.#reserveWaypoints(this.idCount);
    for (let i = 0; i < positions.length; i++) this.positions[i] = positions[i] + 0;
    this.#links.reserve(links.length / 2);
    for (let link = 0; link < links.length / 2; link++) {
      const isOneWay = typeof oneWay === 'boolean' ? oneWay : Boolean(oneWay[link]);
      const cost = costs ? costs[link] + 0 : NO_COST;
      this.#links.add(links[link * 2], links[link * 2 + 1], cost, isOneWay, terrains ? terrains[link] : 0);
    }
  }

  add(position: Point3): number {
    const id = this.idCount;
    if (id * this.dimensions === this.positions.length) this.#reserveWaypoints(nextCapacity(id, id + 8, MAX_WAYPOINTS));
    this.idCount++;
    this.waypointCount++;
    this.#place(id, position);
    return id;
  }

  move(id: number, position: Point3): void {
    const { positions, dimensions } = this;
    if (position.every((value, axis) => axis >= dimensions || value === positions[id * dimensions + axis])) return;
    this.positionsVersion++;
    this.#countRatesAround(id, -1);
    this.#place(id, position);
    this.#countRatesAround(id, 1);
  }

  remove(id: number): void {
    for (let end = this.firstEnd(id); end !== NO_END; end = this.firstEnd(id)) {
      this.#record(this.farId(end));
      this.#removeLink(end);
    }
    this.#links.markRemoved(id);
    this.waypointCount--;
    this.#index?.update(id);
    this.#record(id);
  }

  /** Without a `cost`, the link costs its length. */
  link(a: number, b: number, cost: number | undefined, oneWay: boolean, terrain: number): void {
    this.#countRate(this.#links.add(a, b, cost ?? NO_COST, oneWay, terrain), 1);
    this.#record(a);
    this.#record(b);
  }

  /** Makes room for `count` more links in one step. */
  reserveLinks(count: number): void {
    this.#links.reserve(count);
  }

  unlink(a: number, b: number): void {
    const ends = this.#links.endsBetween(a, b);
    if (ends.length === 0) return;
    for (const end of ends) this.#removeLink(end);
    this.#record(a);
    this.#record(b);
  }

  /** Changes every link between two waypoints. */
  setTerrain(a: number, b: number, terrain: number): void {
    const ends = this.#links.endsBetween(a, b).filter((end) => this.terrainOf(end) !== terrain);
    if (ends.length === 0) return;
    for (const end of ends) this.#links.setTerrain(end, terrain);
    this.#record(a);
    this.#record(b);
  }

  #reserveWaypoints(capacity: number): void {
    this.#links.reserveWaypoints(capacity);
    this.positions = lengthened(this.positions, capacity * this.dimensions);
  }

  #place(id: number, position: Point3): void {
    for (let axis = 0; axis < this.dimensions; axis++) this.positions[id * this.dimensions + axis] = position[axis];
    this.#index?.update(id);
    this.#record(id);
  }

  #removeLink(end: number): void {
    this.#countRate(end, -1);
    this.#links.remove(end);
  }

  #lengthOf(end: number): number {
    return this.distance(this.#links.ownerOf(end), this.farId(end));
  }

  /** Counts a link into, or out of, the least cost per length. */
  #countRate(end: number, change: 1 | -1): void {
    if (this.#leastRate === NOT_MEASURED) return;
    const length = this.#lengthOf(end);
    if (length === 0) return;
    // A huge cost over a tiny length overflows, and an infinite rate would turn a bound into NaN.
    const rate = Math.min(this.costOf(end) / length, Number.MAX_VALUE);
    if (rate < this.#leastRate) {
      this.#leastRate = rate;
      this.#linksAtLeastRate = 0;
    }
    if (rate === this.#leastRate) this.#linksAtLeastRate += change;
  }

  #countRatesAround(id: number, change: 1 | -1): void {
    if (this.#leastRate === NOT_MEASURED) return;
    for (let end = this.firstEnd(id); end !== NO_END; end = this.nextEnd(end)) this.#countRate(end, change);
  }

  #record(id: number): void {
    this.journal.record(id, 0, 0, id, 0, 0);
  }
}
