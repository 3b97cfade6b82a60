import type { CellLink } from './map/cell-links';
import type { Point3 } from '../core/input/points';
import { ChunkTable } from '../core/map/chunk-table';
import type { CellMoves } from './cell-moves';
import { Encoding } from '../core/wasm/encoding';
import type { Kernel } from './generated/bindings';

/** What the encodings of grids and voxel worlds share: the table of links. */
export abstract class CellEncoding<Agent extends CellMoves, Exports extends Kernel> extends Encoding<Agent, Exports> {
  /** The cells at which the kernel has an end of a link. */
  protected readonly linkEnds = new ChunkTable<Point3>();
  #linksVersion = 0;
  /** How many directed links the kernel's table has room for. */
  #room = 0;

  /** Whether the agent could ever be at this end of a link. */
  protected canHold(_end: Point3): boolean {
    return true;
  }

  /** Called for a cell whose links were written anew. */
  protected markLinkEnd?(cell: Point3, isEnd: boolean): void;

  protected canTake(link: CellLink): boolean {
    return this.canHold(link.from) && this.canHold(link.to) && this.moves.linkCost(link) < Infinity;
  }

  /** Writes anew the links of each cell at which they have changed. */
  protected takeInLinks(): void {
    const { kernel, moves, linkEnds } = this;
    const { links } = moves.store;
    if (links.version === this.#linksVersion) return;
    const stale = new ChunkTable<Point3>();
    const addStale = (cell: Point3): void => stale.set(...cell, cell);
    const changed = links.size >= this.#room ? undefined : links.changedSince(this.#linksVersion);
    this.#linksVersion = links.version;
    if (!changed) {
      this.#room = 2 * links.size;
      kernel.clearLinks(2 * this.#room);
      linkEnds.forEach(addStale);
    }
    for (const { from, to } of changed ?? links) [from, to].forEach(addStale);

    stale.forEach((cell) => kernel.removeLinks(...cell));
    stale.forEach((cell) => {
      const wasEnd = linkEnds.delete(...cell);
      let isEnd = false;
      for (const backward of [false, true]) {
        const here = backward ? links.entering(...cell) : links.leaving(...cell);
        // The kernel takes the one that was added last first.
        for (const link of here.filter((one) => this.canTake(one)).reverse()) {
          kernel.addLink(
            ...cell,
            ...(backward ? link.from : link.to),
            moves.prices.flat(moves.linkCost(link)),
            backward,
          );
          isEnd = true;
        }
      }
      if (isEnd) linkEnds.set(...cell, cell);
      if (isEnd !== wasEnd) this.markLinkEnd?.(cell, isEnd);
    });
  }
}
