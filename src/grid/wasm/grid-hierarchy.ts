import type { CellLink } from '../../cells/map/cell-links';
import { Header, NO_ROUTE, UNKNOWN_ROUTE } from '../../core/generated/bindings';
import type { Place } from '../../core/moves/moves';
import { Hierarchy, WORK_PER_PIECE } from '../../core/prepare/hierarchy';
import type { KernelHost } from '../../core/prepare/preparing';
import { noRoute, type Answer } from '../../core/query/path';
import { inPieces } from '../../core/wasm/in-pieces';
import type { Address } from '../../core/wasm/kernel';
import type { Kernel } from '../generated/bindings';
import type { GridMoves } from '../grid-moves';
import type { GridTerrains, Rectangle } from './grid-terrains';

const CELLS_PER_PIECE = 2 ** 16;
const WORDS_PER_PIECE = 2 ** 13;
const COPIED_PER_PIECE = 2 ** 18;
/** A link of a price outside these, in steps, would be lost in a label's sum or swallow it. */
const MIN_LINK = 2 ** -10;
const MAX_LINK = 2 ** 20;

/** What a hierarchy takes for granted beside the open cells. */
interface Terms {
  readonly weight: number;
  readonly linksVersion: number;
}

/**
 * A hierarchy of the corners of a grid whose open cells all cost the same. Closing cells makes no path cheaper, so one
 * that is still open is still the cheapest. While any cell is open that was not, it is not used.
 */
export class GridHierarchy extends Hierarchy<Kernel> {
  #terms: Terms = { weight: 0, linksVersion: -1 };
  #nextTerms = this.#terms;
  /** The cells that differ from the block's snapshot. */
  #opened = 0;
  #closed = 0;
  #edits = 0;

  constructor(
    host: KernelHost<Kernel>,
    private readonly moves: GridMoves,
    private readonly terrains: GridTerrains,
    private readonly canTake: (link: CellLink) => boolean,
  ) {
    super(host);
  }

  get #isEven(): boolean {
    return this.terrains.evenTerrain >= 0 && this.moves.store.barredCount === 0;
  }

  get #termsNow(): Terms {
    return { weight: this.terrains.leastWeight, linksVersion: this.moves.store.links.version };
  }

  get #holds(): boolean {
    const { weight, linksVersion } = this.#terms;
    const isAlike = weight === this.terrains.leastWeight && linksVersion === this.moves.store.links.version;
    return this.#opened === 0 && isAlike && this.#isEven;
  }

  protected get isFresh(): boolean {
    return this.#closed === 0 && this.#holds;
  }

  protected size(): number {
    return this.#isEven && this.moves.turnCost === 0 ? this.terrains.width * this.terrains.height : 0;
  }

  /** To be called with -1 before a rectangle is encoded, and with 1 after. */
  tally(rectangle: Rectangle, sign: 1 | -1): void {
    this.noteChange();
    this.#edits++;
    if (!this.block) return;
    this.#opened += sign * this.host.kernel.countOpened(...rectangle);
    this.#closed += sign * this.host.kernel.countClosed(...rectangle);
  }

  protected *describe(workspace: Kernel, bytes: number): Generator<void, Address, void> {
    const { width, height } = this.terrains;
    const { prices, routesNeeded, store } = this.moves;
    workspace.setLengths(...prices.lengths);
    workspace.setUpGrid(width, height, routesNeeded, 0);
    const block = workspace.reserveBlock(bytes + workspace.snapshotBytes(), workspace.snapshotBytes());
    workspace.locateSnapshot();
    yield* this.#takeSnapshot(new Uint8Array(workspace.memory.buffer, block + Header.bytes));
    if (!this.#isEven) return 0;
    const { weight } = (this.#nextTerms = this.#termsNow);
    const links = store.links.all().filter(this.canTake);
    const linkPrices = links.map((link) => prices.flat(this.moves.linkCost(link)));
    const step = weight * prices.lengths[0];
    if (linkPrices.some((price) => price < MIN_LINK * step || price > MAX_LINK * step)) return 0;
    workspace.setHierarchyPrices(step, weight * prices.lengths[1]);

    const linesPerPiece = Math.ceil(CELLS_PER_PIECE / Math.max(width, height));
    yield* inPieces(height, (y) => workspace.markCorners(y, false), linesPerPiece);
    yield* inPieces(width, (x) => workspace.markCorners(x, true), linesPerPiece);
    let count = 0;
    for (let word = 0, end = workspace.snapshotWords(); word < end; yield) {
      count = workspace.countCorners(word, (word = Math.min(word + WORDS_PER_PIECE, end)), count);
    }
    const isOneWay = ({ from, to }: CellLink): boolean =>
      this.moves.leastLinkCost(from, to) !== this.moves.leastLinkCost(to, from);
    // Links that have changed meanwhile spoil the block anyway.
    if (!workspace.beginHierarchy(count, links.some(isOneWay))) return 0;
    yield* inPieces(height, workspace.addCorners, Math.ceil(linesPerPiece / 4));
    for (let node = 0; node < count; yield) {
      for (const end = workspace.workDone() + WORK_PER_PIECE; node < count && workspace.workDone() < end;) {
        if (!workspace.joinCorner(node++)) return 0;
      }
    }
    let fits = true;
    yield* inPieces(links.length, (index) => {
      const { from, to } = links[index];
      fits &&= workspace.joinByLink(from[0], from[1], to[0], to[1], linkPrices[index]) !== 0;
    });
    return fits ? block : 0;
  }

  /** Copies the planes in pieces or, if an edit comes between those, again at one go. */
  *#takeSnapshot(snapshot: Uint8Array): Generator<void, void, void> {
    const { host } = this;
    const planes = host.kernel.planesAddress();
    const size = host.kernel.planesSize();
    const copy = (start: number, end: number): void =>
      snapshot.set(host.bytes.subarray(planes + start, planes + end), start);
    const edits = this.#edits;
    for (let at = 0; at < size; at += COPIED_PER_PIECE) yield copy(at, Math.min(at + COPIED_PER_PIECE, size));
    if (this.#edits !== edits) copy(0, size);
  }

  protected install(isAdopted: boolean): Iterable<void> {
    const { kernel } = this.host;
    const { weight } = (this.#terms = isAdopted ? this.#termsNow : this.#nextTerms);
    const [straight, diagonal] = this.moves.prices.lengths;
    const whole: Rectangle = [0, 0, this.terrains.width - 1, this.terrains.height - 1];
    kernel.locateSnapshot();
    kernel.setHierarchyPrices(weight * straight, weight * diagonal);
    this.#opened = kernel.countOpened(...whole);
    this.#closed = kernel.countClosed(...whole);
    return [];
  }

  lookUp(start: Place, goal: Place): Answer | undefined {
    if (!this.block || !this.#holds) return undefined;
    const { kernel } = this.host;
    const { width, height } = this.terrains;
    if (start[0] >= width || start[1] >= height || goal[0] >= width || goal[1] >= height) return undefined;
    const outcome = kernel.lookUpCells(start[0], start[1], goal[0], goal[1]);
    if (outcome === UNKNOWN_ROUTE) return undefined;
    if (outcome === NO_ROUTE) return noRoute('unreachable', kernel.nodesVisited());
    if (this.#closed > 0 && !kernel.isRouteOpen()) return undefined;
    const route = this.route();
    return { status: 'found', cost: this.moves.price(route), expanded: kernel.nodesVisited(), route };
  }
}
