import type { FieldTable } from '../fields/table';
import type { Filter } from '../layers/filter';
import type { Area } from '../moves/area';
import type { PlaceVisitor } from '../moves/moves';
import type { PointSet } from '../moves/point-set';
import { forEachPosition } from '../moves/positions';
import { parentsToRoute, STOP_SIZE, type Route } from '../moves/route';
import { aimsAtPlaces, FloodEntry, type Flood, type Search, type Task } from '../search/engine';
import type { Encoding, Occupant } from './encoding';
import { Action, AreaUse, Outcome, Role, SearchFlag } from '../generated/bindings';
import type { Driver, Handle } from './kernel';

/** Carries out one task in the kernel. */
export class WasmSearch implements Search, Occupant {
  outcome: Outcome = Outcome.Running;
  expanded = 0;
  readonly handle: Handle;
  #drive!: Driver;
  #landmarkVersion: number;
  /** The work done before it had to begin again. */
  #wasted = 0;

  constructor(
    private readonly encoding: Encoding,
    readonly task: Task,
  ) {
    this.handle = encoding.borrowHandle();
    this.#landmarkVersion = encoding.landmarkVersion;
    this.#begin(aimsAtPlaces(task));
  }

  #begin(withLandmarks: boolean): void {
    const { encoding, handle, task } = this;
    const { kernel } = encoding;
    const { driver, canonical, weight, leastWeight } = encoding.plan(task);
    this.#drive = driver;
    const { places, sources, bound } = task;
    const flags =
      (task.backward ? SearchFlag.Backward : 0) |
      (canonical ? SearchFlag.Canonical : 0) |
      (task.judge ? SearchFlag.Judged : 0) |
      (task.filter ? SearchFlag.Filtered : 0) |
      (withLandmarks ? SearchFlag.Landmarks : 0);
    kernel.beginSearch(handle, task.keep, flags, task.maxCost, weight, 0);
    for (const place of places) kernel.addGoal(handle, encoding.placeAt(place[0], place[1], place[2]));
    kernel.setBoundScale(handle, leastWeight, bound.perLength);
    for (const { min, max, extra } of bound.boxes)
      kernel.addBox(handle, min[0], min[1], min[2], max[0], max[1], max[2], extra);
    this.#addAreas(task.areas, AreaUse.Goal);
    this.#addAreas(bound.areas, AreaUse.Bound);
    this.#addAreas(task.closestTo, AreaUse.ClosestTo);
    encoding.judge = task.judge;
    encoding.setUp?.(this);
    if (task.filter) this.#addFilter(task.filter);
    for (let at = 0; at < sources.length; at += 3) {
      driver(handle, Action.AddSource, encoding.placeAt(sources[at], sources[at + 1], sources[at + 2]));
    }
    this.outcome = driver(handle, Action.Run, 0);
  }

  #addFilter({ stopAt, noStop, extras }: Filter): void {
    this.#addRole(stopAt, Role.StopAt);
    this.#addRole(noStop, Role.NoStop);
    if (extras) this.encoding.focus(this);
  }

  #addRole(points: PointSet | undefined, role: Role): void {
    const { encoding } = this;
    const add: PlaceVisitor = (x, y, z) => encoding.kernel.addRole(this.handle, encoding.placeAt(x, y, z), role);
    for (const point of points?.listed ?? []) forEachPosition(encoding.moves, { min: point, max: point }, add);
  }

  #addAreas(areas: readonly Area[], use: AreaUse): void {
    for (const { centre, radius, away, body } of areas) {
      this.encoding.kernel.addArea(
        this.handle,
        use,
        centre[0],
        centre[1],
        centre[2],
        radius,
        away,
        body[0],
        body[1],
        body[2],
      );
    }
  }

  get estimate(): number {
    return this.encoding.kernel.estimateOf(this.handle);
  }

  get undecided(): boolean {
    return this.encoding.kernel.isUndecided(this.handle) !== 0;
  }

  run(expansions: number): void {
    const { encoding, handle } = this;
    try {
      if (this.#landmarkVersion !== encoding.landmarkVersion) this.#leaveLandmarks();
      encoding.focus(this);
      encoding.judge = this.task.judge;
      this.outcome = this.#drive(handle, Action.Run, expansions);
      this.expanded = this.#wasted + encoding.kernel.expandedBy(handle);
    } catch (error) {
      throw encoding.fail(error);
    }
  }

  /** A bound that changes during a search can mislead it. Without landmarks it need never begin a third time. */
  #leaveLandmarks(): void {
    const { encoding } = this;
    this.#landmarkVersion = encoding.landmarkVersion;
    if (!encoding.kernel.usesLandmarks(this.handle)) return;
    encoding.focus(undefined);
    this.#wasted = this.expanded;
    this.#begin(false);
  }

  route(): Route {
    const { encoding } = this;
    try {
      this.#drive(this.handle, Action.Trace, 0);
    } catch (error) {
      throw encoding.fail(error);
    }
    const chain = this.#output();
    encoding.translate?.(chain, 0, STOP_SIZE);
    return parentsToRoute(chain, this.task.backward);
  }

  flood(): Flood {
    const entries = this.#output().slice();
    this.encoding.translate?.(entries, FloodEntry.x, FloodEntry.integers);
    return entries.buffer;
  }

  floodAtOnce(): FieldTable | undefined {
    try {
      return this.encoding.flood?.(this);
    } catch (error) {
      throw this.encoding.fail(error);
    }
  }

  #output(): Int32Array {
    const { kernel, integers } = this.encoding;
    const start = kernel.outputStart(this.handle) >> 2;
    return integers.subarray(start, start + (kernel.outputBytes(this.handle) >> 2));
  }

  close(inHaste: boolean): void {
    const { encoding } = this;
    try {
      encoding.returnHandle(this.handle);
      if (this.outcome === Outcome.Exhausted) encoding.learn?.(this.task, inHaste);
    } catch (error) {
      throw encoding.fail(error);
    }
  }
}
