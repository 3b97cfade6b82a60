import { DRAFTS } from '../generated/bindings';
import type { Address } from '../wasm/kernel';
import { fillColumns, findParts, type FloodTerms } from './landmark-floods';
import { between, DEFERRED, type Effort, type KernelHost, type Pass } from './preparing';

const MAX_COLUMNS = 16;
const MAX_TABLE_BYTES = 2 ** 28;
const COLUMN_BYTES = Int32Array.BYTES_PER_ELEMENT;
/** For each place: the drafts, a toll, the queue of repairs and most of a node. */
const WORKING_BYTES = 38;
const REPAIRS_PER_PIECE = 1024;
/** Edits blunt landmarks without breaking them. Once they have touched this share of the places, slices build anew. */
const MAX_WEAR = 1 / 64;

/** What landmarks need of a kind of map. */
export interface LandmarkGround {
  /** How to flood the map as it is now. */
  terms(): FloodTerms;
  /** Gives every place its toll. */
  setTolls?(): Iterable<void>;
  /** Checks the moves out of every place against the landmarks. */
  inspectAll(): Iterable<void>;
  /** Repairs the landmarks around at most this many places. */
  repair(count: number): void;
}

/** The arguments of the kernel's `beginLandmarks`. */
type Layout = [places: number, columns: number, scale: number, symmetric: number, hasTolls: number];

/** One encoding's landmarks: builds them, repairs them, and hands them on. */
export class Landmarks {
  /** Whether there is a whole table. Then the encoding must have each edited place inspected, and call `noteEdit`. */
  exist = false;
  #layout: Layout = [0, 0, 0, 0, 0];
  #table: Address = 0;
  #isComplete = false;
  /** The places that edits have touched since the table was begun, or `Infinity` before that. */
  #wear = Infinity;
  /** The expansions that the last table took. */
  #cost = 0;

  constructor(
    private readonly encoding: KernelHost,
    private readonly ground: LandmarkGround,
  ) {}

  /** What they hold, with what their floods and repairs have left behind. */
  get bytes(): number {
    const [places, columns] = this.#layout;
    return this.exist ? places * (columns * COLUMN_BYTES + WORKING_BYTES) : 0;
  }

  noteEdit(places: number): void {
    this.#wear += places;
    // An edit changes the tolls.
    if (this.#layout[4]) this.encoding.landmarkVersion++;
  }

  /** Does a piece of the repairs, and returns whether there were any. */
  repair(): boolean {
    if (!this.#isComplete || !this.encoding.kernel.canRepair()) return false;
    this.encoding.landmarkVersion++;
    this.ground.repair(REPAIRS_PER_PIECE);
    return true;
  }

  /** Builds the table if there is none, or if a new one is worth the effort. */
  *update({ isBlocking, worth }: Effort): Pass {
    const isBroken = this.exist && this.encoding.kernel.needsRepair() !== 0;
    if (!isBroken && this.#wear <= (isBlocking ? 0 : MAX_WEAR * this.#layout[0])) return;
    if (this.exist && !isBroken && worth < this.#cost) return yield DEFERRED;
    const terms = this.ground.terms();
    const vectors = Math.floor(MAX_TABLE_BYTES / (terms.capacity * DRAFTS * COLUMN_BYTES));
    const columns = Math.min(vectors * DRAFTS, MAX_COLUMNS);
    this.#wear = columns === 0 ? -Infinity : 0;
    this.#cost = columns * terms.placeCount;
    if (columns > 0) yield* this.#build(terms, columns);
  }

  *#build(terms: FloodTerms, columns: number): Pass {
    const { encoding, ground } = this;
    const { kernel } = encoding;
    const handle = encoding.borrowHandle();
    const survey = yield* between(0, 0.2, findParts(kernel, handle, terms));
    this.#begin([terms.capacity, columns, survey.scale, +terms.symmetric, +terms.hasTolls]);
    while (!kernel.dropRepairs(16 * REPAIRS_PER_PIECE)) yield 0.2;
    yield* between(0.2, 1, fillColumns(kernel, handle, terms, survey, columns));
    encoding.returnHandle(handle);
    this.exist = true;
    if (terms.hasTolls && ground.setTolls) yield* between(1, 1, ground.setTolls());
    // Floods of a map that changes under them may leave any move at fault.
    if (this.#wear > 0) yield* between(1, 1, ground.inspectAll());
    this.#complete();
    // Its repairs come before anything is judged by it.
    yield 1;
  }

  #begin(layout: Layout): void {
    const [places, columns, scale, symmetric, hasTolls] = (this.#layout = layout);
    this.#table = this.encoding.kernel.beginLandmarks(places, columns, scale, symmetric === 1, hasTolls === 1);
    this.encoding.landmarkVersion++;
    this.exist = this.#isComplete = false;
  }

  #complete(): void {
    this.encoding.kernel.completeLandmarks();
    this.exist = this.#isComplete = true;
  }

  /** Two parts, which are empty unless the landmarks hold. */
  save(): [layout: Uint8Array, table: Uint8Array] {
    while (this.repair());
    if (!this.#isComplete || this.encoding.kernel.needsRepair()) return [new Uint8Array(0), new Uint8Array(0)];
    const [places, columns, , , hasTolls] = this.#layout;
    const table = this.encoding.bytes.subarray(this.#table, this.#table + places * (columns + hasTolls) * COLUMN_BYTES);
    return [new Uint8Array(Float64Array.from([...this.#layout, this.#wear]).buffer), table];
  }

  /** Takes what `save` gave, for places that are numbered alike. No table may be half built. */
  adopt(layout: Uint8Array, table: Uint8Array): void {
    if (layout.length === 0) return;
    const [places, columns, scale, symmetric, hasTolls, wear] = new Float64Array(new Uint8Array(layout).buffer);
    this.#begin([places, columns, scale, symmetric, hasTolls]);
    this.encoding.kernel.dropRepairs(places);
    this.encoding.bytes.set(table, this.#table);
    this.#wear = wear;
    this.#cost = columns * places;
    this.#complete();
  }
}
