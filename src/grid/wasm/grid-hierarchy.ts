import { CornerHierarchy } from '../../cells/corner-hierarchy';
import type { CellLink } from '../../cells/map/cell-links';
import { Header } from '../../core/generated/bindings';
import type { Place } from '../../core/moves/moves';
import type { KernelHost } from '../../core/prepare/preparing';
import type { Answer } from '../../core/query/path';
import { inPieces } from '../../core/wasm/in-pieces';
import type { Address } from '../../core/wasm/kernel';
import type { Kernel } from '../generated/bindings';
import type { GridMoves } from '../grid-moves';
import type { GridTerrains, Rectangle } from './grid-terrains';

const CELLS_PER_PIECE = 2 ** 16;
const WORDS_PER_PIECE = 2 ** 13;

/** The hierarchy of a grid of squares. */
export class GridHierarchy extends CornerHierarchy<GridMoves, Kernel> {
  /** Whether the block that is being built does. */
  #holdsLinks = false;

  constructor(
    host: KernelHost<Kernel>,
    moves: GridMoves,
    private readonly terrains: GridTerrains,
    canTake: (link: CellLink) => boolean,
  ) {
    super(host, moves, canTake);
  }

  protected get evenWeight(): number {
    return this.terrains.evenTerrain >= 0 && this.moves.store.barredCount === 0 ? this.terrains.leastWeight : 0;
  }

  protected size(): number {
    return this.evenWeight > 0 && this.moves.turnCost === 0 ? this.terrains.width * this.terrains.height : 0;
  }

  protected compare(rectangle: Rectangle): [opened: number, closed: number] {
    return [this.host.kernel.countOpened(...rectangle), this.host.kernel.countClosed(...rectangle)];
  }

  protected *describe(workspace: Kernel, bytes: number): Generator<void, Address, void> {
    const { width, height } = this.terrains;
    const { prices, routesNeeded } = this.moves;
    workspace.setLengths(...prices.lengths);
    workspace.setUpGrid(width, height, routesNeeded, 0);
    const block = workspace.reserveBlock(bytes + workspace.snapshotBytes(), workspace.snapshotBytes());
    workspace.locateSnapshot();
    const { kernel } = this.host;
    const snapshot = new Uint8Array(workspace.memory.buffer, block + Header.bytes);
    yield* this.takeSnapshot(kernel.planesAddress(), kernel.planesSize(), snapshot);
    const priced = this.takeTerms();
    if (!priced) return 0;
    const { links } = priced;
    this.#holdsLinks = links.length > 0;
    workspace.setHierarchyPrices(this.evenWeight * prices.lengths[0], this.evenWeight * prices.lengths[1]);

    const linesPerPiece = Math.ceil(CELLS_PER_PIECE / Math.max(width, height));
    yield* inPieces(height, (y) => workspace.markCorners(y, false), linesPerPiece);
    yield* inPieces(width, (x) => workspace.markCorners(x, true), linesPerPiece);
    let count = 0;
    for (let word = 0, end = workspace.snapshotWords(); word < end; yield) {
      count = workspace.countCorners(word, (word = Math.min(word + WORDS_PER_PIECE, end)), count);
    }
    yield* inPieces(height + 2, (y) => workspace.markLeads(y - 1, false), linesPerPiece);
    yield* inPieces(width + 2, (x) => workspace.markLeads(x - 1, true), linesPerPiece);
    if (!workspace.beginHierarchy(count, priced.isDirected)) return 0;
    yield* inPieces(height, workspace.addCorners, Math.ceil(linesPerPiece / 4));
    if (!(yield* this.joinAll(workspace, count, workspace.joinCorner))) return 0;
    let fits = true;
    yield* inPieces(links.length, (index) => {
      const { from, to } = links[index];
      fits &&= workspace.joinByLink(from[0], from[1], to[0], to[1], priced.prices[index]) !== 0;
    });
    return fits ? block : 0;
  }

  protected override boundCore(workspace: Kernel, coreCount: number): Iterable<void> {
    return this.#holdsLinks ? [] : inPieces(coreCount, workspace.addOpenGroundBound);
  }

  protected locate(weight: number): void {
    const { kernel } = this.host;
    const [straight, diagonal] = this.moves.prices.lengths;
    kernel.locateSnapshot();
    kernel.setHierarchyPrices(weight * straight, weight * diagonal);
  }

  lookUp(start: Place, goal: Place): Answer | undefined {
    if (!this.serves(start, goal)) return undefined;
    const { kernel } = this.host;
    const { width, height } = this.terrains;
    if (start[0] >= width || start[1] >= height || goal[0] >= width || goal[1] >= height) return undefined;
    const outcome = kernel.lookUpCells(start[0], start[1], goal[0], goal[1], this.closed === 0);
    return this.answerOf(outcome, kernel.isRouteOpen);
  }
}
