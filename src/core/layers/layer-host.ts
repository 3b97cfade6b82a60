import type { Moves } from '../moves/moves';
import type { KernelHost } from '../prepare/preparing';
import type { Address, PlaceNumber } from '../wasm/kernel';
import type { LayerCells } from './layer-cells';
import type { Zones } from './zone';

/** What a kernel offers if it holds a flat map as planes of bits, in tiles of 8×8 positions. */
export interface Planes {
  planesAddress(): Address;
  planesBytes(): number;
  /** Has searches read the planes at this address. */
  usePlanes(address: Address): void;
  /** Copies the map's own tile to the planes in use, and there closes some positions and makes others borders. */
  stencilTile(
    x: number,
    y: number,
    closedLow: number,
    closedHigh: number,
    bordersLow: number,
    bordersHigh: number,
  ): void;
}

/** What the copies of layers need of the encoding that holds them. */
export interface LayerHost extends KernelHost {
  readonly moves: Moves;
  readonly planes: Planes | undefined;
  placeAt(x: number, y: number, z: number): PlaceNumber;
  /** Takes the changes of whichever search ran last out of the map. */
  focus(search: undefined): void;
}

/** The layers of one query, and what they block. */
export interface QueryLayers {
  readonly layers: readonly LayerCells[];
  readonly zones: Zones | undefined;
}
