import type { FieldTable } from '../fields/table';
import type { KernelLayers } from '../layers/kernel-layers';
import type { Planes } from '../layers/layer-host';
import type { Moves, Place } from '../moves/moves';
import type { Hierarchy } from '../prepare/hierarchy';
import type { Landmarks } from '../prepare/landmarks';
import { between, DEFERRED, type Effort, type Pass } from '../prepare/preparing';
import { aimsAtPlaces, MemoryLimitError, WasmUnavailableError, type GoalJudge, type Task } from '../search/engine';
import { Shortage, type Kernel } from '../generated/bindings';
import type { Driver, Handle, PlaceNumber } from './kernel';
import { instantiate } from './load';

const NEARLY_DONE = 0.999;
const LANDMARKS_SHARE = 0.4;
const NOTHING = /* @__PURE__ */ new Uint8Array(0);

/** How the kernel is to go about a task. */
export interface Plan {
  readonly driver: Driver;
  /** Whether the space may skip nodes that cannot lead to a cheaper path. */
  readonly canonical: boolean;
  readonly weight: number;
  /** The weight of the cheapest place. */
  readonly leastWeight: number;
}

/** A search that has been opened on an encoding. */
export interface Occupant {
  readonly handle: Handle;
  readonly task: Task;
}

/** One instance of the kernel, and one map written into its memory under one set of rules. */
export abstract class Encoding<Agent extends Moves = Moves, Exports extends Kernel = Kernel> {
  readonly kernel: Exports;
  /** Rises whenever the landmarks change, which spoils the paused searches that use them. */
  landmarkVersion = 0;
  readonly hierarchy: Hierarchy | undefined;
  protected readonly landmarks: Landmarks | undefined;
  /** Its copies of cost layers, once a query has brought one. */
  layers: KernelLayers | undefined;
  /** Present if its map is planes of bits, on a copy of which layers can be drawn. */
  readonly planes: Planes | undefined;
  /** That of the search that is running. */
  judge: GoalJudge | undefined;
  /** The journal version that is taken in, or being taken in; -1 before the first. */
  protected version = -1;
  #work: Iterator<void> | undefined;
  #pass: Pass | undefined;
  #broken = false;
  #bytes = new Uint8Array(0);
  #integers = new Int32Array(0);
  #nodeCount = 0;
  readonly #handles: Handle[] = [];
  readonly #idleHandles: Handle[] = [];
  /** The search whose avoided points and goals are now written into the map. */
  #inFocus: Occupant | undefined;

  constructor(
    readonly moves: Agent,
    readonly module: WebAssembly.Module,
  ) {
    this.kernel = instantiate(module, this);
  }

  /** Takes in the edits since a version, or for -1 the whole map, and yields between short pieces of the work. */
  protected abstract takeIn(since: number): Iterator<void>;
  abstract placeAt(x: number, y: number, z: number): PlaceNumber;
  abstract plan(task: Task): Plan;

  /** Writes what a search's query changes on the map into it or, `on` false, takes that out again. */
  protected overlay?(search: Occupant, on: boolean): void;
  /** Called as a search is set up, before its sources. */
  setUp?(search: Occupant): void;
  /** Makes the flood of a search that is set up, if it has a quicker way than A*. */
  flood?(search: Occupant): FieldTable | undefined;
  /** Called when a search has explored all that it can reach. */
  learn?(task: Task, inHaste: boolean): void;
  connects?(start: Place, places: readonly Place[]): boolean | undefined;
  /** Turns the kernel's x of each record into the public one. */
  translate?(records: Int32Array | Place, first: number, stride: number): void;

  /** Whether a new encoding must, or had better, take this one's place. Searches under way go on with the old one. */
  isWornOut(_preparing: boolean): boolean {
    return this.#broken;
  }

  get isUpToDate(): boolean {
    return this.version === this.moves.journal.version && !this.#work && !this.#broken;
  }

  catchUp(version: number): boolean {
    if (!this.#work) {
      if (this.version >= version) return true;
      this.#work = this.takeIn(this.version);
      this.version = this.moves.journal.version;
    }
    this.focus(undefined);
    if (this.#work.next().done) this.#work = undefined;
    return !this.#work && this.version >= version;
  }

  /** Goes once over what is left to prepare. Queries and edits come between its pieces. With nothing left, it is empty. */
  protected *prepare(effort: Effort): Pass {
    const { landmarks, hierarchy } = this;
    const middle = hierarchy ? LANDMARKS_SHARE : 1;
    if (landmarks) yield* between(0, middle, landmarks.update(effort));
    if (hierarchy) yield* between(middle, 1, hierarchy.update(effort, landmarks?.bytes ?? 0));
  }

  /** Whether a new encoding of this map would number its places as this one does. */
  protected get sharesLandmarks(): boolean {
    return true;
  }

  /** The landmarks' two parts and the hierarchy, any of which may be empty. */
  preparation(): Uint8Array[] | undefined {
    const landmarks = (this.sharesLandmarks && this.landmarks?.save()) || [NOTHING, NOTHING];
    const parts = [...landmarks, this.hierarchy?.save() ?? NOTHING];
    return parts.some((part) => part.length > 0) ? parts : undefined;
  }

  adopt([layout, table, block]: readonly Uint8Array[]): void {
    if (this.sharesLandmarks) this.landmarks?.adopt(layout, table);
    this.hierarchy?.adopt(block);
  }

  /** Does a piece of the work of preparing, and returns the share that is done. */
  prepareMore(effort: Effort): number {
    // Repairs are quick to pay off, so they come before what is under way. A blocking call builds anew instead.
    if (!effort.isBlocking && this.landmarks?.repair()) return 0;
    // Edits that came during a pass may have left work for another.
    let step = this.#pass?.next();
    if (step?.done !== false) step = (this.#pass = this.prepare(effort)).next();
    if (step.done || step.value === DEFERRED) this.#pass = undefined;
    return step.done ? 1 : Math.min(step.value, NEARLY_DONE);
  }

  /** Makes the map what this search has to see, or what it really is. */
  focus(search: Occupant | undefined): void {
    const last = this.#inFocus;
    const extras = search?.task.filter?.extras;
    if (last === search && (!extras || extras.isShown)) return;
    if (last) this.overlay?.(last, false);
    if (last?.task.filter?.extras) this.layers?.hide(last.task.filter.extras, last.task.avoided?.listed ?? []);
    this.#inFocus = search;
    if (search) extras?.show(this, search.handle, aimsAtPlaces(search.task));
    if (search) this.overlay?.(search, true);
  }

  /** Whether a pass has been begun and not ended. */
  get isPreparing(): boolean {
    return this.#pass !== undefined;
  }

  /** The kernel calls this and `gapToGoal` in mid-search, so neither may call it back. */
  isInGoal(x: number, y: number, z: number): boolean {
    return this.judge?.partAt(this.#placeOf(x, y, z)) !== undefined;
  }

  gapToGoal(x: number, y: number, z: number, limit: number): number {
    return (this.judge as GoalJudge).gapAt(this.#placeOf(x, y, z), limit);
  }

  #placeOf(x: number, y: number, z: number): Place {
    const place: Place = [x, y, z];
    this.translate?.(place, 0, 3);
    return place;
  }

  borrowHandle(): Handle {
    const idle = this.#idleHandles.pop();
    if (idle !== undefined) return idle;
    const handle = this.kernel.createSearch();
    this.kernel.reserveNodes(handle, this.#nodeCount);
    this.#handles.push(handle);
    return handle;
  }

  returnHandle(handle: Handle): void {
    if (this.#inFocus?.handle === handle) this.focus(undefined);
    this.#idleHandles.push(handle);
  }

  /** Lets every search, present and future, number its nodes up to this count. */
  protected reserveNodes(count: number): void {
    this.#nodeCount = count;
    for (const handle of this.#handles) this.kernel.reserveNodes(handle, count);
  }

  // Growing the memory empties every view of it, so a view is good only until the kernel is next called.

  get bytes(): Uint8Array {
    return this.#bytes.length > 0 ? this.#bytes : (this.#bytes = new Uint8Array(this.kernel.memory.buffer));
  }

  get integers(): Int32Array {
    return this.#integers.length > 0 ? this.#integers : (this.#integers = new Int32Array(this.kernel.memory.buffer));
  }

  /** Retires this encoding after an error in the midst of its work, and returns the error to throw. */
  fail(error: unknown): unknown {
    this.#broken = true;
    const shortage = this.kernel.shortage();
    if (shortage === Shortage.None) return error;
    return shortage === Shortage.OverLimit
      ? new MemoryLimitError()
      : new WasmUnavailableError('its memory cannot grow');
  }
}
