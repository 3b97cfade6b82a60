import { staleBoxes } from '../../core/map/stale-boxes';
import type { GridMoves } from '../grid-moves';

/** Finds the cheapest terrain that is really on a grid. A bound priced at a road that is not there would be slack. */
export class CheapestTerrain {
  /** The passable terrains, cheapest first, each with a cell that had it and the version at which none had. */
  readonly #terrains: { readonly id: number; seenAt: number; absentAt: number }[];

  constructor(private readonly moves: GridMoves) {
    const { weights } = moves;
    const ids = [...weights.keys()].filter((id) => weights[id] < Infinity).sort((a, b) => weights[a] - weights[b]);
    this.#terrains = ids.map((id) => ({ id, seenAt: -1, absentAt: -1 }));
  }

  weight(): number {
    const { store, journal, weights, prices } = this.moves;
    const dearest = weights[this.#terrains.at(-1)?.id ?? 0];
    for (const terrain of this.#terrains) {
      if (weights[terrain.id] === dearest) return dearest;
      if (store.cells[terrain.seenAt] !== terrain.id) terrain.seenAt = this.#find(terrain.id, terrain.absentAt);
      terrain.absentAt = terrain.seenAt < 0 ? journal.version : -1;
      if (terrain.seenAt >= 0) return weights[terrain.id];
    }
    return prices.leastWeight;
  }

  /** A cell of a terrain, or -1. If there was none at some version, only what was edited since can have it. */
  #find(id: number, absentAt: number): number {
    const { cells, width, journal } = this.moves.store;
    const boxes = absentAt >= 0 && staleBoxes(journal, absentAt);
    if (!boxes) return cells.indexOf(id);
    for (const { min, max } of boxes) {
      for (let y = min[1]; y <= max[1]; y++) {
        for (let cell = y * width + min[0]; cell <= y * width + max[0]; cell++) if (cells[cell] === id) return cell;
      }
    }
    return -1;
  }
}
