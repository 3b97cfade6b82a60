import { wrongNumber } from '../../core/input/checks';
import { lengthened, nextCapacity } from '../../core/map/growth';
import { Journal } from '../../core/map/journal';
import { IdRanks } from './id-ranks';
import { LinkLists, NO_COST, NO_END } from './link-lists';
import { NearestIndex } from './nearest-index';
import { RunningMinimum } from './running-minimum';
import { lengthOf, readPosition, type Point3 } from '../../core/input/points';

/** 2^24 */
export const MAX_WAYPOINTS = 16_777_216;
/** Within this, no squared distance overflows. */
export const MAX_POSITION = 1e150;

/** Removed waypoints give up their slots once they are the most, and at least this many. */
const MIN_PACKED = 1024;
/** Making the index of positions takes about as long as this many looks at every waypoint. */
const SCANS_PER_INDEX = 16;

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
  /** `dimensions` numbers for each slot, then spare room. Replaced when it grows. */
  positions = new Float64Array(0);
  readonly journal = new Journal();

  readonly #links = new LinkLists();
  #index: NearestIndex | undefined;
  #scans = 0;
  #slots = new IdRanks(0);
  /** Of each link's cost per length. Made when it is first asked for. */
  #leastRate: RunningMinimum | undefined;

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

  /** The slots that are taken: by every waypoint, and by some that were removed. */
  get slotCount(): number {
    return this.#slots.rankOf(this.idCount);
  }

  /** Where a waypoint's data lies, until the next removal. One that is gone may be given another's slot. */
  slotOf(id: number): number {
    return Math.max(this.#slots.rankOf(id), 0);
  }

  /** The ids of the waypoints that exist now, in ascending order. */
  liveIds(): Int32Array {
    const ids = new Int32Array(this.waypointCount);
    for (let slot = 0, count = 0; count < ids.length; slot++) {
      const id = this.#slots.idOf(slot);
      if (!this.#links.isRemoved(id)) ids[count++] = id;
    }
    return ids;
  }

  /** Numbers the waypoints that exist now without a gap. */
  rankIds(): IdRanks {
    return new IdRanks(this.idCount, this.waypointCount < this.idCount ? this.liveIds() : undefined);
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
    const at = this.slotOf(id) * dimensions;
    return this.has(id) ? [positions[at], positions[at + 1], dimensions === 3 ? positions[at + 2] : 0] : undefined;
  }

  distance(a: number, b: number): number {
    const { positions, dimensions } = this;
    const atA = this.slotOf(a) * dimensions;
    const atB = this.slotOf(b) * dimensions;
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
    const { value } = (this.#leastRate ??= new RunningMinimum(this.#links.used, (link) => this.#rateOf(link)));
    return value === Infinity ? 0 : value;
  }

  /** The nearest waypoint at most `within` away, or -1. Of equals, the lowest id. In 2D, z must be 0. */
  nearest(position: Point3, within: number): number {
    return (this.#index ??= new NearestIndex(this)).nearest(position, within);
  }

  /**
   * In ascending order, ids among which are all that lie at most `within` from a position. They are few once such
   * questions have paid for an index.
   *
   * @param inHaste whether there is no time to make the index now
   */
  idsAround(position: Point3, within: number, inHaste: boolean): Int32Array {
    if (!this.#index && (++this.#scans < SCANS_PER_INDEX || inHaste)) return this.liveIds();
    return (this.#index ??= new NearestIndex(this)).idsWithin(position, within);
  }

  /** Fills a new store, with no room to spare and nothing in the journal. */
  load({ positions, links, costs, terrains, oneWay }: GraphArrays): void {
    this.idCount = this.waypointCount = positions.length / this.dimensions;
    this.#links.reserveWaypoints(this.idCount);
    this.positions = new Float64Array(positions.length);
    for (let i = 0; i < positions.length; i++) this.positions[i] = positions[i] + 0;
    this.#links.reserve(links.length / 2);
    for (let link = 0; link < links.length / 2; link++) {
      const isOneWay = typeof oneWay === 'boolean' ? oneWay : Boolean(oneWay[link]);
      const cost = costs ? costs[link] + 0 : NO_COST;
      this.#links.add(links[link * 2], links[link * 2 + 1], cost, isOneWay, terrains ? terrains[link] : 0);
    }
  }

  add(position: Point3): number {
    const { idCount: id, slotCount, dimensions } = this;
    if (id === this.#links.idCapacity) this.#links.reserveWaypoints(nextCapacity(id, id + 8, MAX_WAYPOINTS));
    if (slotCount * dimensions === this.positions.length)
      this.positions = lengthened(this.positions, nextCapacity(slotCount, slotCount + 8, MAX_WAYPOINTS) * dimensions);
    this.idCount++;
    this.waypointCount++;
    this.#place(id, position);
    return id;
  }

  move(id: number, position: Point3): void {
    if (this.positionOf([id, 0, 0])?.every((value, axis) => value === position[axis])) return;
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
    if (this.slotCount - this.waypointCount > Math.max(this.waypointCount, MIN_PACKED)) this.#pack();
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

  /** Gives back the memory of the waypoints and links that were removed. */
  #pack(): void {
    const { dimensions } = this;
    const ids = this.liveIds();
    const positions = new Float64Array((ids.length + 1) * dimensions);
    ids.forEach((id, slot) => {
      const at = this.slotOf(id) * dimensions;
      for (let axis = 0; axis < dimensions; axis++) positions[slot * dimensions + axis] = this.positions[at + axis];
    });
    [this.positions, this.#slots] = [positions, new IdRanks(this.idCount, ids)];
    this.#links.pack(ids);
    this.#index = this.#leastRate = undefined;
  }

  #place(id: number, position: Point3): void {
    const at = this.slotOf(id) * this.dimensions;
    for (let axis = 0; axis < this.dimensions; axis++) this.positions[at + axis] = position[axis];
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

  /** A link's cost per length; `Infinity` if it has no length, or there is no such link. */
  #rateOf(link: number): number {
    const length = this.#links.exists(link) ? this.#lengthOf(2 * link) : 0;
    // A huge cost over a tiny length overflows, and an infinite rate would turn a bound into NaN.
    return length === 0 ? Infinity : Math.min(this.costOf(2 * link) / length, Number.MAX_VALUE);
  }

  /** Counts a link into, or out of, the least cost per length. */
  #countRate(end: number, change: 1 | -1): void {
    const link = end >> 1;
    if (link >= (this.#leastRate?.capacity ?? 0)) this.#leastRate = undefined;
    else this.#leastRate?.[change > 0 ? 'add' : 'remove'](link, this.#rateOf(link));
  }

  #countRatesAround(id: number, change: 1 | -1): void {
    if (!this.#leastRate) return;
    for (let end = this.firstEnd(id); end !== NO_END; end = this.nextEnd(end)) this.#countRate(end, change);
  }

  #record(id: number): void {
    this.journal.record(id, 0, 0, id, 0, 0);
  }
}
