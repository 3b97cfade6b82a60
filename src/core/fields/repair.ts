import { Move } from '../generated/bindings';
import type { Point3 } from '../input/points';
import type { Filter } from '../layers/filter';
import { forEachCell, volumeOf, type Box } from '../map/boxes';
import { ChunkTable } from '../map/chunk-table';
import { YES, type Moves, type Place } from '../moves/moves';
import { Growth } from '../search/growth';
import { OpenHeap } from '../search/open-heap';
import type { FieldTable } from './table';

/** A repair may always look at the moves of this many places before it gives way to a new flood. */
const MIN_WORK = 256;
/** Passing over this many positions near an edit takes as long as looking at the moves of one. */
const POSITIONS_PER_WORK = 8;
const NO_HEADING = 0;

/** What a field is a flood of. */
export interface FieldTerms {
  readonly moves: Moves;
  readonly backward: boolean;
  readonly filter: Filter;
  /** In a search's units. */
  readonly maxCost: number;
  isInGoal(place: Place): boolean;
}

/** A node's cost, and where that comes from. */
type Way = [cost: number, parent: number, move: Move];
/** Takes a way to a place. */
type WayVisitor = (place: Place, cost: number, parent: number, move: Move) => void;

/**
 * Mends a field after edits, in the two passes of Ramalingam and Reps. The first takes away the nodes that no move
 * supports at their cost any more, cheapest first, so a node with an equally cheap way left shields all behind it. The
 * second is Dijkstra's search from around those and the edits. It reads the map live, whichever engine made the flood.
 */
export class Repair {
  /** The places whose moves may have changed, and those that have lost a node. */
  readonly #places: Place[] = [];
  readonly #isListed = new ChunkTable<true>();
  readonly #open = new OpenHeap(new Growth());
  readonly #before = new Map<number, Way>();
  #workLeft: number;

  constructor(
    private readonly table: FieldTable,
    private readonly terms: FieldTerms,
  ) {
    this.#workLeft = MIN_WORK + table.size / table.slotsPerRepair;
  }

  /** Hears that the cells of a box have changed. Both ends of every move that this can change are listed. */
  note({ min, max }: Box): void {
    const { moves } = this.terms;
    const widened = (corner: Point3, sign: number): Point3 =>
      corner.map((value, axis) => value + sign * moves.reach[axis]) as Point3;
    const box = { min: widened(min, -1), max: widened(max, 1) };
    if ((this.#workLeft -= volumeOf(box) / POSITIONS_PER_WORK) < 0) return;
    forEachCell(box, (x, y, z) => {
      this.#list([x, y, z]);
      moves.forEachLinked([x, y, z], (place) => this.#list(place));
    });
  }

  /** Returns whether the field has changed; `undefined`, with the field as it was, if a new flood is less work. */
  run(): boolean | undefined {
    this.#raise();
    this.#lower();
    const changes = [...this.#before];
    if (this.#workLeft >= 0) return changes.some(([slot, way]) => !this.#holds(slot, way));
    for (const [slot, way] of changes) this.table.set(slot, ...way);
  }

  #raise(): void {
    const { table } = this;
    const suspect = (slot: number): void => this.#open.push(table.costOf(slot), slot);
    for (const place of this.#places) this.#forEachNode(place, suspect);
    this.#drain((slot, place) => {
      if (this.#isSupported(slot, place)) return;
      this.#set(slot, Infinity, slot, Move.Step);
      this.#list(place);
      // If the place itself is lost, its children have been listed.
      if (!this.#stands(place)) return;
      this.terms.moves.forEachMove(place, this.terms.backward, this.terms.filter.avoided, (x, y, z) =>
        this.#forEachNode([x, y, z], (child) => table.parentOf(child) === slot && suspect(child)),
      );
    });
  }

  /** Whether a node can keep its cost. If that takes another parent, it is given one. */
  #isSupported(slot: number, place: Place): boolean {
    const { table } = this;
    const [own, ownParent, ownMove] = [table.costOf(slot), table.parentOf(slot), table.moveOf(slot)];
    if (ownParent === slot) return this.#isSource(place);
    const heading = this.#headingOf(slot);
    let isKept = false as boolean;
    let other: Way | undefined;
    this.#forEachWayInto(place, (_, cost, parent, move) => {
      if (cost > own || this.#headingFrom(parent, place, move) !== heading) return;
      if (parent === ownParent && move === ownMove) isKept = true;
      // Across a free link the other end may be a child, so a new parent has to be cheaper.
      else if (table.costOf(parent) < own) other ??= [own, parent, move];
    });
    if (!isKept && other) this.#set(slot, ...other);
    return isKept || other !== undefined;
  }

  #lower(): void {
    const { backward, filter, moves } = this.terms;
    for (const place of this.#places) {
      if (this.#workLeft < 0) return;
      if (this.#isSource(place)) this.#offer(place, 0, -1, Move.Step);
      else this.#forEachWayInto(place, this.#offer);
    }
    this.#drain((slot, from) =>
      moves.forEachMove(from, backward, filter.avoided, (x, y, z, price, move) =>
        this.#follow(slot, from, [x, y, z], price, move, this.#offer),
      ),
    );
  }

  /** Takes in a way to a place, if it is of use. @param parent -1 for a source */
  readonly #offer: WayVisitor = (place, cost, parent, move) => {
    const { table } = this;
    if (cost > this.terms.maxCost) return;
    const heading = parent < 0 ? NO_HEADING : this.#headingFrom(parent, place, move);
    let target = -1;
    for (let slot = table.find(...place); slot >= 0; slot = table.after(slot)) {
      const known = table.costOf(slot);
      const isSame = known < Infinity && this.#headingOf(slot) === heading;
      // A heading that costs a whole turn more than another is useless.
      const isBeaten = cost >= known + (isSame ? 0 : (this.terms.moves.turnPrice ?? 0));
      if (parent < 0 ? known === 0 && table.parentOf(slot) === slot : isBeaten) return;
      if (isSame || (known === Infinity && target < 0)) target = slot;
    }
    if (target < 0) target = table.add(...place);
    this.#set(target, cost, parent < 0 ? target : parent, move);
    this.#open.push(cost, target);
  };

  /** Visits the queued nodes, cheapest first, for as long as there is work to spare. */
  #drain(visit: (slot: number, place: Place) => void): void {
    const open = this.#open;
    while (!open.isEmpty && this.#workLeft >= 0) {
      const slot = open.pop();
      if (open.key !== this.table.costOf(slot)) continue;
      this.#workLeft--;
      visit(slot, this.table.placeOf(slot));
    }
  }

  #forEachWayInto(to: Place, visit: WayVisitor): void {
    const { backward, filter, moves } = this.terms;
    if (!this.#stands(to)) return;
    this.#workLeft--;
    moves.forEachMove(to, !backward, filter.avoided, (x, y, z, price, move) => {
      const from: Place = [x, y, z];
      this.#forEachNode(from, (slot) => this.#follow(slot, from, to, price, move, visit));
    });
  }

  /** Prices one move out of a node. The parts are added in the order of the engines, so that equal ways tie exactly. */
  #follow(slot: number, from: Place, to: Place, price: number, move: Move, visit: WayVisitor): void {
    const { backward, filter, moves } = this.terms;
    if (filter.stopAt?.touches(...from) && this.table.parentOf(slot) !== slot) return;
    const extra = filter.extras?.unitsAt(...(backward ? from : to)) ?? 0;
    const [before, after] = [this.#headingOf(slot), this.#headingFrom(slot, to, move)];
    const turn = before !== NO_HEADING && after !== NO_HEADING && before !== after ? (moves.turnPrice as number) : 0;
    const cost = this.table.costOf(slot);
    visit(to, backward ? cost + extra + turn + price : cost + turn + price + extra, slot, move);
  }

  #headingOf(slot: number): number {
    const { table } = this;
    if (!this.terms.moves.turnCost) return NO_HEADING;
    return this.#headingFrom(table.parentOf(slot), table.placeOf(slot), table.moveOf(slot));
  }

  /** A different number for each direction of step, where turns cost. */
  #headingFrom(parent: number, to: Place, move: Move): number {
    if (!this.terms.moves.turnCost || move === Move.Link) return NO_HEADING;
    const from = this.table.placeOf(parent);
    return to[0] - from[0] + 3 * (to[1] - from[1]);
  }

  #forEachNode(place: Place, visit: (slot: number) => unknown): void {
    const { table } = this;
    for (let slot = table.find(place[0], place[1], place[2]); slot >= 0; slot = table.after(slot)) {
      if (table.costOf(slot) < Infinity) visit(slot);
    }
  }

  #stands(place: Place): boolean {
    const { moves, filter } = this.terms;
    return moves.contains(place) && moves.stands(place[0], place[1], place[2], filter.avoided) === YES;
  }

  #isSource(place: Place): boolean {
    return this.#stands(place) && !this.terms.filter.noStop?.touches(...place) && this.terms.isInGoal(place);
  }

  #list(place: Place): void {
    if (this.#isListed.get(...place)) return;
    this.#isListed.set(...place, true);
    this.#places.push(place);
  }

  #holds(slot: number, [cost, parent, move]: Way): boolean {
    const { table } = this;
    if (table.costOf(slot) !== cost) return false;
    return cost === Infinity || (table.parentOf(slot) === parent && table.moveOf(slot) === move);
  }

  #set(slot: number, cost: number, parent: number, move: Move): void {
    const { table } = this;
    const known = table.costOf(slot);
    if (!this.#before.has(slot))
      this.#before.set(
        slot,
        known < Infinity ? [known, table.parentOf(slot), table.moveOf(slot)] : [known, slot, Move.Step],
      );
    table.set(slot, cost, parent, move);
  }
}
