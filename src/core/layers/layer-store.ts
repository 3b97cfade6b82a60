import type { Moves } from '../moves/moves';
import { Extras } from './extras';
import { LayerCells } from './layer-cells';

/** A layer as a query holds it. */
export class LayerStore extends LayerCells {
  /** The way from a layer to the code that searches with one, so that a bundle without layers has none of it. */
  join(layers: readonly LayerCells[], moves: Moves): Extras {
    return new Extras(layers, moves);
  }
}
