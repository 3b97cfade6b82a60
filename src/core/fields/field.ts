import { FloodEntry, type Flood } from '../search/engine';
import type { Moves } from '../moves/moves';
import type { PointSet } from '../moves/point-set';
import { parentsToRoute } from '../moves/route';
import { FloodIndex } from './flood-index';
import type { AnyPoint } from '../moves/path-shape';
import { noPath, pathOf, type AnyPath, type Path } from '../query/path';
import { MOVE_BITS } from '../generated/bindings';

/**
 * The cheapest ways to a goal or from a start, for every place in reach. It is a snapshot that outlives edits.
 * Iterating gives `[point, cost]`, cheapest first.
 */
export interface Field<Point, Input = Point> extends Iterable<[point: Point, cost: number]> {
  /** The cost between the point and the field's goal or start; `Infinity` outside the field. */
  costAt(point: Input): number;
  /** One step nearer to the field's goal or start; `undefined` on arrival and outside the field. */
  next(point: Input): Point | undefined;
  /** The whole way, in the order of travel; `'unreachable'` outside the field. */
  path(point: Input): Path<Point>;
}

export class FloodField implements Field<AnyPoint, unknown> {
  readonly #moves: Moves;
  readonly #backward: boolean;
  /** Under `turnCost` a place has an entry for each heading. */
  readonly #hasHeadings: boolean;
  readonly #doubles: Float64Array;
  readonly #entries: Int32Array;
  readonly #noStop: PointSet | undefined;
  #index: FloodIndex | undefined;

  constructor(moves: Moves, flood: Flood, backward: boolean, noStop: PointSet | undefined) {
    this.#noStop = noStop;
    this.#moves = moves;
    this.#backward = backward;
    this.#hasHeadings = moves.turnCost > 0;
    this.#doubles = new Float64Array(flood);
    this.#entries = new Int32Array(flood);
  }

  costAt(point: unknown): number {
    const entry = this.#findEnd(point);
    return entry < 0 ? Infinity : this.#costOf(entry);
  }

  next(point: unknown): AnyPoint | undefined {
    const entry = this.#find(point);
    return entry < 0 || this.#parentOf(entry) === entry ? undefined : this.#pointOf(this.#parentOf(entry));
  }

  path(point: unknown): AnyPath {
    const first = this.#findEnd(point);
    if (first < 0) return noPath('unreachable', 0);
    const entries = this.#entries;
    const chain: number[] = [];
    for (let entry = first, last = -1; entry !== last; last = entry, entry = this.#parentOf(entry)) {
      const at = entry * FloodEntry.integers;
      chain.push(entries[at + FloodEntry.x], entries[at + FloodEntry.y], entries[at + FloodEntry.z]);
      chain.push(entries[at + FloodEntry.move] & ((1 << MOVE_BITS) - 1));
    }
    const route = parentsToRoute(Int32Array.from(chain), this.#backward);
    return pathOf({ status: 'found', cost: this.#costOf(first), expanded: 0, route }, this.#moves.shape);
  }

  *[Symbol.iterator](): Iterator<[AnyPoint, number]> {
    const count = this.#entries.length / FloodEntry.integers;
    for (let entry = 0; entry < count; entry++) {
      if ((!this.#hasHeadings || this.#firstAtPlaceOf(entry) === entry) && !this.#isNoStop(entry))
        yield [this.#pointOf(entry), this.#costOf(entry)];
    }
  }

  #lookUp(x: number, y: number, z: number): number {
    return (this.#index ??= new FloodIndex(this.#entries)).find(x, y, z);
  }

  #find(point: unknown): number {
    const place = this.#moves.readAnyPlace(point, 'point');
    return this.#lookUp(place[0], place[1], place[2]);
  }

  #findEnd(point: unknown): number {
    const entry = this.#find(point);
    return entry >= 0 && !this.#backward && this.#isNoStop(entry) ? -1 : entry;
  }

  #isNoStop(entry: number): boolean {
    const entries = this.#entries;
    const at = entry * FloodEntry.integers;
    return this.#noStop?.touches(entries[at + FloodEntry.x], entries[at + FloodEntry.y], entries[at + FloodEntry.z]) ?? false;
  }

  #firstAtPlaceOf(entry: number): number {
    const entries = this.#entries;
    const at = entry * FloodEntry.integers;
    return this.#lookUp(entries[at + FloodEntry.x], entries[at + FloodEntry.y], entries[at + FloodEntry.z]);
  }

  #pointOf(entry: number): AnyPoint {
    const entries = this.#entries;
    const at = entry * FloodEntry.integers;
    return this.#moves.shape.pointAt(
      entries[at + FloodEntry.x],
      entries[at + FloodEntry.y],
      entries[at + FloodEntry.z],
    );
  }

  #costOf(entry: number): number {
    return this.#doubles[entry * FloodEntry.doubles] / this.#moves.unit;
  }

  #parentOf(entry: number): number {
    return this.#entries[entry * FloodEntry.integers + FloodEntry.move] >>> MOVE_BITS;
  }
}
