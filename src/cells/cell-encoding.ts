import type { CellLink } from './map/cell-links';
import type { Point3 } from '../core/input/points';
import type { CellMoves } from './cell-moves';
import { Encoding } from '../core/wasm/encoding';
import type { Kernel } from './generated/bindings';

/** What the encodings of grids and voxel worlds share: the table of links. */
export abstract class CellEncoding<Agent extends CellMoves, Exports extends Kernel> extends Encoding<Agent, Exports> {
  /** The links that the kernel has. */
  protected links: readonly CellLink[] = [];
  #linksVersion = 0;

  /** Whether the agent could ever be at this end of a link. */
  protected canHold(_end: Point3): boolean {
    return true;
  }

  /** Writes the table anew if the map's links have changed, and returns whether they have. */
  protected takeInLinks(): boolean {
    const { kernel } = this;
    const { store, prices } = this.moves;
    if (store.links.version === this.#linksVersion) return false;
    this.#linksVersion = store.links.version;
    const links = store.links.all().filter(({ from, to }) => this.canHold(from) && this.canHold(to));
    kernel.clearLinks(2 * links.length);
    // The links are sorted by their ends, and the kernel takes the one that was added last first.
    for (const { from, to, cost } of links.reverse()) {
      kernel.addLink(...from, ...to, prices.flat(cost), false);
      kernel.addLink(...to, ...from, prices.flat(cost), true);
    }
    this.links = links;
    return true;
  }
}
