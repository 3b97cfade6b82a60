import { Move } from '../generated/bindings';
import { comparePoints } from '../input/points';
import type { Place } from '../moves/moves';

/**
 * What a field holds: for each node, by its slot, a cost in a search's units and the way towards a source. A node is a
 * place or, under `turnCost`, a place and a heading. A slot whose cost is `Infinity` is vacant.
 */
export abstract class FieldTable {
  /** The number of slots. */
  abstract size: number;
  /** Flooding this many slots anew takes about as long as repairing one. */
  abstract readonly slotsPerRepair: number;
  protected order: number[] | undefined;

  /** A place's first slot, or -1. */
  abstract find(x: number, y: number, z: number): number;
  /** Gives a place one more slot, which is vacant. */
  abstract add(x: number, y: number, z: number): number;
  abstract placeOf(slot: number): Place;
  abstract costOf(slot: number): number;
  /** A source is its own parent. */
  abstract parentOf(slot: number): number;
  /** The kind of move between a node and its parent. */
  abstract moveOf(slot: number): Move;
  abstract set(slot: number, cost: number, parent: number, move: Move): void;

  /** The next slot of the same place, or -1. */
  after(_slot: number): number {
    return -1;
  }

  /** The slot of a place's cheapest node, or -1 outside the field. */
  best(x: number, y: number, z: number): number {
    let best = -1;
    let least = Infinity;
    for (let slot = this.find(x, y, z); slot >= 0; slot = this.after(slot)) {
      const cost = this.costOf(slot);
      // Of equals a step wins, or a free link could lead there and back for ever.
      if (cost < least || (cost === least && best >= 0 && this.moveOf(best) === Move.Link)) {
        best = slot;
        least = cost;
      }
    }
    return best;
  }

  /** Whether every place of this table has the same cost and the same next place in another. */
  isPartOf(other: FieldTable): boolean {
    for (let slot = 0; slot < this.size; slot++) {
      if (this.costOf(slot) === Infinity) continue;
      const place = this.placeOf(slot);
      const [own, twin] = [this.best(...place), other.best(...place)];
      if (twin < 0 || other.costOf(twin) !== this.costOf(own)) return false;
      if (comparePoints(this.placeOf(this.parentOf(own)), other.placeOf(other.parentOf(twin))) !== 0) return false;
    }
    return true;
  }

  /** The slots that are not vacant; `undefined` if that is all of them, as they lie. */
  cheapestFirst(): readonly number[] | undefined {
    return (this.order ??= this.#sorted());
  }

  /** Dealing the slots into piles by cost leaves the sort little to do. */
  #sorted(): number[] {
    let dearest = 1;
    const slots: number[] = [];
    for (let slot = 0; slot < this.size; slot++) {
      if (this.costOf(slot) === Infinity) continue;
      dearest = Math.max(dearest, this.costOf(slot));
      slots.push(slot);
    }
    const pileOf = (slot: number): number => Math.floor((this.costOf(slot) / dearest) * slots.length);
    const starts = new Int32Array(slots.length + 2);
    for (const slot of slots) starts[pileOf(slot) + 1]++;
    for (let pile = 1; pile < starts.length; pile++) starts[pile] += starts[pile - 1];
    const sorted = slots.slice();
    for (const slot of slots) sorted[starts[pileOf(slot)]++] = slot;
    return sorted.sort((a, b) => this.costOf(a) - this.costOf(b));
  }
}
