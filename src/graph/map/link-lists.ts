import { lengthened, nextCapacity } from '../../core/map/growth';

/** 2^27 */
export const MAX_LINKS = 134_217_728;
/** Follows the last end in a list. */
export const NO_END = -1;
/** Stands for the cost of a link that costs its length. */
export const NO_COST = -1;

/** The first end of a waypoint that was removed, and the owner of a link that was. */
const REMOVED = -2;

/**
 * Which waypoints a graph's links join, in typed arrays. Link n has two ends, 2n at its start and 2n + 1 at its
 * finish, and each end is in a linked list of its own waypoint. A plain link takes 16 bytes; every other array is made
 * only when it is first needed.
 */
export class LinkLists {
  /** The number of links now. */
  size = 0;
  /** Every link's number is below this. */
  used = 0;

  #firstEnds = new Int32Array(0);
  #nextEnds = new Int32Array(0);
  /** Made at the first removal, so that taking links off a hub never walks its list. */
  #previousEnds: Int32Array | undefined;
  /** The waypoint at each end. */
  #owners = new Int32Array(0);

  #costs: Float64Array | undefined;
  #terrains: Uint8Array | undefined;
  #oneWay: Uint8Array | undefined;

  /** The starts of removed links, chained through `#nextEnds` for reuse. */
  #freeEnd = NO_END;

  get idCapacity(): number {
    return this.#firstEnds.length;
  }

  /** Gives an empty list to every new id below `capacity`. */
  reserveWaypoints(capacity: number): void {
    const before = this.#firstEnds.length;
    this.#firstEnds = lengthened(this.#firstEnds, capacity).fill(NO_END, before);
  }

  /** Makes room for `count` more links. */
  reserve(count: number): void {
    if (this.size + count <= this.#capacity) return;
    const capacity = nextCapacity(this.#capacity, this.size + count, MAX_LINKS);
    this.#nextEnds = lengthened(this.#nextEnds, capacity * 2);
    this.#previousEnds &&= lengthened(this.#previousEnds, capacity * 2);
    this.#costs &&= lengthened(this.#costs, capacity);
    this.#terrains &&= lengthened(this.#terrains, capacity);
    this.#oneWay &&= lengthened(this.#oneWay, capacity);
    // This one measures the capacity, so it grows last in case memory runs out on the way.
    this.#owners = lengthened(this.#owners, capacity * 2);
  }

  get #capacity(): number {
    return this.#owners.length >> 1;
  }

  /** Whether no link has ever had a cost or a terrain of its own. */
  get arePlain(): boolean {
    return !this.#costs && !this.#terrains;
  }

  exists(link: number): boolean {
    return link < this.used && this.#owners[2 * link] !== REMOVED;
  }

  isRemoved(id: number): boolean {
    return this.#firstEnds[id] === REMOVED;
  }

  /** Retires a waypoint that has no links left. */
  markRemoved(id: number): void {
    this.#firstEnds[id] = REMOVED;
  }

  firstEnd(id: number): number {
    return Math.max(this.#firstEnds[id], NO_END);
  }

  nextEnd(end: number): number {
    return this.#nextEnds[end];
  }

  /** The waypoint at an end. `end ^ 1` is the link's other end. */
  ownerOf(end: number): number {
    return this.#owners[end];
  }

  canLeave(end: number): boolean {
    return (end & 1) === 0 || this.#oneWay === undefined || this.#oneWay[end >> 1] === 0;
  }

  /** The cost that the link was given, or `NO_COST`. */
  explicitCostOf(end: number): number {
    return this.#costs === undefined ? NO_COST : this.#costs[end >> 1];
  }

  terrainOf(end: number): number {
    return this.#terrains === undefined ? 0 : this.#terrains[end >> 1];
  }

  setTerrain(end: number, terrain: number): void {
    if (terrain !== 0) this.#terrains ??= new Uint8Array(this.#capacity);
    if (this.#terrains) this.#terrains[end >> 1] = terrain;
  }

  /** One end of each link between two waypoints, in time that follows whichever has fewer links. */
  endsBetween(a: number, b: number): number[] {
    let endA = this.firstEnd(a);
    let endB = this.firstEnd(b);
    while (endA !== NO_END && endB !== NO_END) {
      endA = this.#nextEnds[endA];
      endB = this.#nextEnds[endB];
    }
    const near = endA === NO_END ? a : b;
    const far = endA === NO_END ? b : a;
    const ends: number[] = [];
    for (let end = this.firstEnd(near); end !== NO_END; end = this.#nextEnds[end]) {
      if (this.#owners[end ^ 1] === far) ends.push(end);
    }
    return ends;
  }

  /** Adds a link from `a` to `b`, and returns its end at `a`. */
  add(a: number, b: number, cost: number, oneWay: boolean, terrain: number): number {
    this.reserve(1);
    if (cost !== NO_COST) this.#costs ??= new Float64Array(this.#capacity).fill(NO_COST);
    if (oneWay) this.#oneWay ??= new Uint8Array(this.#capacity);

    let end = this.#freeEnd;
    if (end === NO_END) end = this.used++ * 2;
    else this.#freeEnd = this.#nextEnds[end];

    if (this.#costs) this.#costs[end >> 1] = cost;
    if (this.#oneWay) this.#oneWay[end >> 1] = oneWay ? 1 : 0;
    this.setTerrain(end, terrain);
    this.#attach(end, a);
    this.#attach(end + 1, b);
    this.size++;
    return end;
  }

  /** Removes the link that has this end. */
  remove(end: number): void {
    const previousEnds = (this.#previousEnds ??= this.#findPreviousEnds());
    const start = end & ~1;
    this.#detach(start, previousEnds);
    this.#detach(start + 1, previousEnds);
    this.#owners[start] = REMOVED;
    this.#nextEnds[start] = this.#freeEnd;
    this.#freeEnd = start;
    this.size--;
  }

  /** Numbers the links anew, with no room to spare. @param ids every waypoint that has any */
  pack(ids: Int32Array): void {
    const owners = this.#owners;
    const kept: number[] = [];
    for (const id of ids) {
      for (let end = this.firstEnd(id); end !== NO_END; end = this.#nextEnds[end]) if (!(end & 1)) kept.push(end >> 1);
      this.#firstEnds[id] = NO_END;
    }
    const [costs, terrains, oneWay] = [this.#costs, this.#terrains, this.#oneWay];
    this.#costs = costs && Float64Array.from(kept, (link) => costs[link]);
    this.#terrains = terrains && Uint8Array.from(kept, (link) => terrains[link]);
    this.#oneWay = oneWay && Uint8Array.from(kept, (link) => oneWay[link]);
    this.#owners = new Int32Array(2 * kept.length);
    this.#nextEnds = new Int32Array(2 * kept.length);
    [this.#previousEnds, this.#freeEnd, this.used] = [undefined, NO_END, kept.length];
    for (let end = 0; end < 2 * kept.length; end++) this.#attach(end, owners[2 * kept[end >> 1] + (end & 1)]);
  }

  #attach(end: number, id: number): void {
    const next = this.#firstEnds[id];
    this.#owners[end] = id;
    this.#nextEnds[end] = next;
    this.#firstEnds[id] = end;
    if (this.#previousEnds && next !== NO_END) this.#previousEnds[next] = end;
  }

  #detach(end: number, previousEnds: Int32Array): void {
    const id = this.#owners[end];
    const next = this.#nextEnds[end];
    if (this.#firstEnds[id] === end) this.#firstEnds[id] = next;
    else this.#nextEnds[previousEnds[end]] = next;
    if (next !== NO_END) previousEnds[next] = previousEnds[end];
  }

  /** The entry of an end that heads its list means nothing. */
  #findPreviousEnds(): Int32Array {
    const previousEnds = new Int32Array(this.#owners.length);
    for (let end = 0; end < this.used * 2; end++) {
      if (this.#nextEnds[end] !== NO_END) previousEnds[this.#nextEnds[end]] = end;
    }
    return previousEnds;
  }
}
