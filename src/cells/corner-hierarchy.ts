import { Header, NO_ROUTE, UNKNOWN_ROUTE, type Kernel } from '../core/generated/bindings';
import type { Place } from '../core/moves/moves';
import { Hierarchy, WORK_PER_PIECE } from '../core/prepare/hierarchy';
import type { KernelHost } from '../core/prepare/preparing';
import { noRoute, type Answer } from '../core/query/path';
import type { Address } from '../core/wasm/kernel';
import type { CellMoves } from './cell-moves';
import type { CellLink } from './map/cell-links';

export type Rectangle = readonly [minX: number, minY: number, maxX: number, maxY: number];

const COPIED_PER_PIECE = 2 ** 18;
/** A link of a price outside these, in steps, would be lost in a label's sum or swallow it. */
const MIN_LINK = 2 ** -10;
const MAX_LINK = 2 ** 20;
/** The climb to a core costs as much as a search over this many cells, or a quarter of a smaller map. */
const LONG_TRIP = 1024;

/** What a hierarchy takes for granted beside the open cells. */
interface Terms {
  readonly weight: number;
  readonly linksVersion: number;
}

/** The links that a hierarchy holds, the price of each, and whether some differ from their way back. */
export interface PricedLinks {
  readonly links: readonly CellLink[];
  readonly prices: readonly number[];
  readonly isDirected: boolean;
}

/**
 * A hierarchy of the corners of a grid whose open cells all cost the same. Closing cells makes no path cheaper, so one
 * that is still open is still the cheapest. While any cell is open that was not, it is not used.
 */
export abstract class CornerHierarchy<Agent extends CellMoves, Exports extends Kernel> extends Hierarchy<Exports> {
  protected readonly canUseCore = true;
  /** The cells that differ from the block's snapshot. */
  #opened = 0;
  protected closed = 0;
  #terms: Terms = { weight: 0, linksVersion: -1 };
  #nextTerms = this.#terms;
  #edits = 0;
  /** The fewest cells between the ends of a trip that is looked up. */
  #shortest = 0;

  constructor(
    host: KernelHost<Exports>,
    protected readonly moves: Agent,
    private readonly canTake: (link: CellLink) => boolean,
  ) {
    super(host);
  }

  /** The weight of every open cell; 0 if they differ, or a step is forbidden. */
  protected abstract get evenWeight(): number;
  /** How many cells of a rectangle have opened since the snapshot, and how many have closed. */
  protected abstract compare(rectangle: Rectangle): [opened: number, closed: number];
  /** Tells the kernel of a new block, whose cells have this weight. */
  protected abstract locate(weight: number): void;

  get #termsNow(): Terms {
    return { weight: this.evenWeight, linksVersion: this.moves.store.links.version };
  }

  /** Whether there is a block, and its open paths are still the cheapest. */
  protected get holds(): boolean {
    const { weight, linksVersion } = this.#terms;
    const isAlike = weight === this.evenWeight && linksVersion === this.moves.store.links.version;
    return this.block !== 0 && this.#opened === 0 && isAlike;
  }

  /** Whether a look-up can answer a trip, and is likely to be quicker than a search. */
  protected serves(start: Place, goal: Place): boolean {
    if (!this.holds) return false;
    return (
      this.#shortest === 0 || Math.max(Math.abs(start[0] - goal[0]), Math.abs(start[1] - goal[1])) >= this.#shortest
    );
  }

  protected get isFresh(): boolean {
    return this.closed === 0 && this.holds;
  }

  /** To be called with -1 before a rectangle is encoded, and with 1 after. */
  tally(rectangle: Rectangle, sign: 1 | -1): void {
    this.noteChange();
    this.#edits++;
    if (!this.block) return;
    const [opened, closed] = this.compare(rectangle);
    this.#opened += sign * opened;
    this.closed += sign * closed;
  }

  /** Copies the open cells in pieces or, if an edit comes between those, again at one go. */
  protected *takeSnapshot(from: Address, size: number, snapshot: Uint8Array): Generator<void, void, void> {
    const copy = (start: number, end: number): void =>
      snapshot.set(this.host.bytes.subarray(from + start, from + end), start);
    const edits = this.#edits;
    for (let at = 0; at < size; at += COPIED_PER_PIECE) yield copy(at, Math.min(at + COPIED_PER_PIECE, size));
    if (this.#edits !== edits) copy(0, size);
  }

  /** Notes the terms that go with the snapshot. Returns nothing if no hierarchy can serve them. */
  protected takeTerms(): PricedLinks | undefined {
    const { moves } = this;
    const step = (this.#nextTerms = this.#termsNow).weight * moves.prices.lengths[0];
    const links = moves.store.links.all().filter(this.canTake);
    const prices = links.map((link) => moves.prices.flat(moves.linkCost(link)));
    if (step === 0 || prices.some((price) => price < MIN_LINK * step || price > MAX_LINK * step)) return undefined;
    const isDirected = links.some(({ from, to }) => moves.leastLinkCost(from, to) !== moves.leastLinkCost(to, from));
    return { links, prices, isDirected };
  }

  /** Visits each node, with a pause after each piece of work, until a visit gives 0. Returns whether none did. */
  protected *joinAll(workspace: Exports, count: number, join: (node: number) => unknown): Generator<void, boolean> {
    for (let node = 0; node < count; yield) {
      for (const end = workspace.workDone() + WORK_PER_PIECE; node < count && workspace.workDone() < end;) {
        if (join(node++) === 0) return false;
      }
    }
    return true;
  }

  protected install(isAdopted: boolean): Iterable<void> {
    const [lastX, lastY] = this.moves.extent.max;
    const hasCore = this.host.integers[(this.block + Header.coreCount) >> 2] > 0;
    this.#shortest = hasCore ? Math.min(Math.max(lastX, lastY) / 4, LONG_TRIP) : 0;
    this.locate((this.#terms = isAdopted ? this.#termsNow : this.#nextTerms).weight);
    [this.#opened, this.closed] = this.compare([0, 0, lastX, lastY]);
    return [];
  }

  /** Makes an answer of what the kernel's look-up returned. */
  protected answerOf(outcome: number, isRouteOpen: () => number): Answer | undefined {
    const { kernel } = this.host;
    if (outcome === NO_ROUTE) return noRoute('unreachable', kernel.nodesVisited());
    if (outcome === UNKNOWN_ROUTE || (this.closed > 0 && !isRouteOpen())) return undefined;
    const route = this.route();
    return { status: 'found', cost: this.moves.price(route), expanded: kernel.nodesVisited(), route };
  }
}
