import type { Encoding } from '../../core/wasm/encoding';
import type { Moves } from '../../core/moves/moves';
import { ENTERS, LEAVES, MAX_CHAINS, type Kernel } from '../generated/bindings';
import type { GraphRows } from './graph-rows';
import type { Handle, PlaceNumber } from '../../core/wasm/kernel';

const NONE = -1;

/** A street from one junction to another. */
interface Street {
  readonly end: PlaceNumber;
  readonly between: PlaceNumber[];
  readonly leaving: number;
  readonly entering: number;
}

/**
 * Lets a search go straight from junction to junction, past the bends and dead ends that make up most of a road map.
 *
 * With the dead ends peeled away, a junction is a waypoint that still has three neighbours. Every other waypoint can
 * be reached only by way of the one or two junctions that are its gates. A search takes the ordinary links, and not the
 * chains, from the gates of its goal and of every waypoint that has been edited.
 */
export class Chains {
  /** For each place, the number of its neighbours that are no dead ends; 0 if it is one itself. */
  readonly #degrees: Int32Array;
  /** Two for each place. */
  readonly #gates: Int32Array;

  constructor(
    private readonly encoding: Encoding<Moves, Kernel>,
    private readonly rows: GraphRows,
    private readonly count: number,
    capacity: number,
  ) {
    this.#degrees = new Int32Array(count);
    this.#gates = new Int32Array(2 * count).fill(NONE);
    const peeled = this.#peelDeadEnds();
    encoding.kernel.allocateChains(capacity);
    for (let place = 0; place < count; place++) if (this.#degrees[place] > 2) this.#buildFrom(place);
    // From the inside out, a dead end takes the gates of the waypoint that it hangs on.
    for (let at = peeled.length - 2; at >= 0; at -= 2) {
      const [place, stem] = [peeled[at], peeled[at + 1]];
      if (stem !== NONE) this.#gates.copyWithin(2 * place, 2 * stem, 2 * stem + 2);
    }
  }

  /** Lets a search use the chains, except from the gates of these goals. */
  admit(handle: Handle, goals: readonly PlaceNumber[]): void {
    const { kernel } = this.encoding;
    kernel.takeChains(handle);
    for (const goal of goals) this.#forEachGate(goal, (gate) => kernel.addGate(handle, gate));
  }

  closeAround(edited: PlaceNumber): void {
    this.#forEachGate(edited, (gate) => this.encoding.kernel.closeChains(gate));
  }

  #forEachGate(place: PlaceNumber, visit: (gate: PlaceNumber) => void): void {
    if (place >= this.count || this.#gates[2 * place] === NONE) return;
    visit(this.#gates[2 * place]);
    visit(this.#gates[2 * place + 1]);
  }

  /** A place's neighbours that have not been peeled away. */
  #neighbours(place: PlaceNumber): PlaceNumber[] {
    const neighbours: PlaceNumber[] = [];
    this.rows.forEachArc(place, (far) => {
      if (this.#degrees[far] > 0 && far !== neighbours.at(-1)) neighbours.push(far);
    });
    return neighbours;
  }

  /** Returns each dead end, outermost first, and then the waypoint that it hangs on. */
  #peelDeadEnds(): number[] {
    const degrees = this.#degrees.fill(1);
    const peeled: number[] = [];
    degrees.set(degrees.map((_, place) => this.#neighbours(place).length));
    for (let tip = 0; tip < this.count; tip++) {
      for (let place = tip; place !== NONE && degrees[place] === 1;) {
        const [stem = NONE] = this.#neighbours(place);
        degrees[place] = 0;
        peeled.push(place, stem);
        if (stem !== NONE) degrees[stem]--;
        place = stem;
      }
    }
    return peeled;
  }

  #buildFrom(junction: PlaceNumber): void {
    const { kernel } = this.encoding;
    const chains: { readonly street: Street; readonly cost: number; readonly directions: number }[] = [];
    this.#gates.fill(junction, 2 * junction, 2 * junction + 2);
    for (const first of this.#neighbours(junction)) {
      const street = this.#follow(junction, first);
      const { end, leaving, entering } = street;
      for (const place of street.between) this.#gates.set([junction, end], 2 * place);
      if (end === junction) continue;
      if (leaving < Infinity)
        chains.push({ street, cost: leaving, directions: LEAVES | (entering === leaving ? ENTERS : 0) });
      if (entering < Infinity && entering !== leaving) chains.push({ street, cost: entering, directions: ENTERS });
    }
    if (chains.length > MAX_CHAINS) return;
    kernel.openChains(junction, chains.length);
    chains.forEach(({ street, cost, directions }, index) => {
      const between = kernel.setChain(junction, index, cost, 4 * street.end + directions, street.between.length);
      this.encoding.integers.set(street.between, between >> 2);
    });
  }

  #follow(junction: PlaceNumber, first: PlaceNumber): Street {
    const between: PlaceNumber[] = [];
    let leaving = 0;
    let entering = 0;
    for (let from = junction, place = first; ;) {
      const [there, back] = this.#costsBetween(from, place);
      leaving += there;
      entering += back;
      if (this.#degrees[place] > 2) return { end: place, between, leaving, entering };
      between.push(place);
      const [one, other] = this.#neighbours(place);
      [from, place] = [place, one === from ? other : one];
    }
  }

  /** From one place to its neighbour, and back. It reads the shorter row, so that a hub's is not read for each link. */
  #costsBetween(from: PlaceNumber, to: PlaceNumber): number[] {
    if (this.rows.arcCount(to) < this.rows.arcCount(from)) return this.#costsBetween(to, from).reverse();
    const costs = [Infinity, Infinity];
    this.rows.forEachArc(from, (far, directions, cost) => {
      if (far === to && directions & LEAVES) costs[0] = cost;
      if (far === to && directions & ENTERS) costs[1] = cost;
    });
    return costs;
  }
}
