import { CornerHierarchy, type Rectangle } from '../cells/corner-hierarchy';
import type { CellLink } from '../cells/map/cell-links';
import type { Place } from '../core/moves/moves';
import type { KernelHost } from '../core/prepare/preparing';
import type { Answer } from '../core/query/path';
import { inPieces } from '../core/wasm/in-pieces';
import type { Address } from '../core/wasm/kernel';
import type { Kernel } from './generated/bindings';
import type { HexMoves } from './hex-moves';

const CELLS_PER_PIECE = 2 ** 13;

/** The hierarchy of a grid of hexagons. */
export class HexHierarchy extends CornerHierarchy<HexMoves, Kernel> {
  constructor(
    host: KernelHost<Kernel>,
    moves: HexMoves,
    canTake: (link: CellLink) => boolean,
    private readonly weighEvenly: () => number,
  ) {
    super(host, moves, canTake);
  }

  protected get evenWeight(): number {
    return this.moves.store.barredCount === 0 ? this.weighEvenly() : 0;
  }

  protected size(): number {
    return this.evenWeight > 0 ? this.moves.store.width * this.moves.store.height : 0;
  }

  protected compare(rectangle: Rectangle): [opened: number, closed: number] {
    const { countChangedHexes } = this.host.kernel;
    return [countChangedHexes(...rectangle, true), countChangedHexes(...rectangle, false)];
  }

  protected *describe(workspace: Kernel, bytes: number): Generator<void, Address, void> {
    const { lattice, prices, store } = this.moves;
    const { width, height } = store;
    workspace.setUpHexes(width, height, lattice.inColumns, lattice.isStaggered, lattice.pushesEven);
    const block = workspace.reserveBlock(bytes + workspace.hexSnapshotBytes(), workspace.hexSnapshotBytes());
    workspace.locateHexSnapshot();
    const plane = new Uint8Array(workspace.memory.buffer, workspace.hexOpenAddress());
    yield* this.takeSnapshot(this.host.kernel.hexOpenAddress(), height * workspace.hexRowStride(), plane);
    const priced = this.takeTerms();
    if (!priced) return 0;
    const { links } = priced;
    workspace.setHexHierarchyPrice(this.evenWeight * prices.lengths[0]);

    yield* inPieces(height, workspace.copyHexRow, Math.ceil(CELLS_PER_PIECE / width));
    yield* inPieces(links.length, (index) => {
      for (const [x, y] of [links[index].from, links[index].to]) workspace.markHexLinkEnd(x, y);
    });
    const lines = lattice.r(width, height);
    const linesPerPiece = Math.ceil(CELLS_PER_PIECE / lattice.r(height, width));
    let count = 0;
    yield* inPieces(lines, (line) => (count = workspace.numberHexCorners(line)), linesPerPiece);
    if (!workspace.beginHierarchy(count, priced.isDirected)) return 0;
    yield* inPieces(lines, workspace.addHexCorners, linesPerPiece);
    yield* this.joinAll(workspace, count, workspace.joinHexCorner);
    let fits = true;
    yield* inPieces(links.length, (index) => {
      const { from, to } = links[index];
      fits &&= workspace.joinHexesByLink(from[0], from[1], to[0], to[1], priced.prices[index]) !== 0;
    });
    return fits ? block : 0;
  }

  protected locate(weight: number): void {
    this.host.kernel.locateHexSnapshot();
    this.host.kernel.setHexHierarchyPrice(weight * this.moves.prices.lengths[0]);
  }

  lookUp(start: Place, goal: Place): Answer | undefined {
    const { store } = this.moves;
    if (!this.serves(start, goal) || !store.contains(start[0], start[1]) || !store.contains(goal[0], goal[1]))
      return undefined;
    const { kernel } = this.host;
    return this.answerOf(kernel.lookUpHexes(start[0], start[1], goal[0], goal[1]), kernel.isHexRouteOpen);
  }
}
