import type { Place } from '../moves/moves';
import type { Address } from '../wasm/kernel';
import type { LayerHost, Planes, QueryLayers } from './layer-host';
import type { LayerCells } from './layer-cells';
import { isBlank, type TileMask } from './tiles';
import type { Zone } from './zone';

type MaskReader = (tileX: number, tileY: number) => TileMask | undefined;

/** A tile's key holds its y above this many bits of x. */
const X_BITS = 15;

/**
 * A second copy of a map's planes, with a list of layers drawn on it: what they block is closed, and what has an extra
 * is ringed with borders. So jumps carry on everywhere else, and a plain query, on the first copy, pays nothing.
 */
export class Stencil {
  readonly end: Address;
  readonly #address: Address;
  readonly #planes: Planes;
  readonly #side: number;
  #layers: readonly LayerCells[] = [];
  #versions: number[] = [];
  #zones: readonly Zone[] = [];
  /** By their keys, the tiles that differ from the map's own, and those that are out of date. */
  readonly #drawn = new Set<number>();
  readonly #stale = new Set<number>();
  /** Never read to its end, so it comes to each key that is added. A new one would skip over all that were deleted. */
  readonly #staleKeys = this.#stale.values();

  constructor(private readonly encoding: LayerHost) {
    const planes = (this.#planes = encoding.planes as Planes);
    const [own, bytes] = [planes.planesAddress(), planes.planesBytes()];
    this.#side = encoding.moves.body[0];
    this.#address = encoding.kernel.take(bytes);
    this.end = this.#address + bytes;
    encoding.bytes.copyWithin(this.#address, own, own + bytes);
  }

  holds(layers: readonly LayerCells[]): boolean {
    return layers.length === this.#layers.length && layers.every((layer, i) => layer === this.#layers[i]);
  }

  /** Notes what has changed. */
  follow({ layers, zones }: QueryLayers): void {
    this.#followLayers(layers);
    this.#followZones(zones?.all ?? []);
  }

  /** Draws up to this many tiles of that, and returns whether none is left. Searches go on reading the map's own planes. */
  draw(tiles: number): boolean {
    const stale = this.#stale;
    if (stale.size === 0) return true;
    this.#planes.usePlanes(this.#address);
    for (let left = Math.min(tiles, stale.size); left > 0; left--) {
      const key = this.#staleKeys.next().value as number;
      stale.delete(key);
      this.#draw(key);
    }
    this.hide([]);
    return stale.size === 0;
  }

  /** Draws what has changed, and has searches read this copy. */
  show(extras: QueryLayers): void {
    this.follow(extras);
    this.draw(Infinity);
    this.#planes.usePlanes(this.#address);
  }

  /** @param spoiled cells around which this copy has been written over */
  hide(spoiled: readonly Place[]): void {
    this.#planes.usePlanes(this.#planes.planesAddress());
    for (const [x, y] of spoiled) this.redo(x - this.#side + 1, y - this.#side + 1, x, y);
  }

  /** Has a rectangle of positions drawn again. */
  redo(minX: number, minY: number, maxX: number, maxY: number): void {
    for (let y = Math.max(minY, 0) >> 3; y <= maxY >> 3; y++) {
      for (let x = Math.max(minX, 0) >> 3; x <= maxX >> 3; x++) this.#stale.add((y << X_BITS) | x);
    }
  }

  /** The same for all the positions that a tile of a layer bears on. */
  readonly #redoAround = (tileX: number, tileY: number): void =>
    this.redo(8 * tileX - this.#side, 8 * tileY - this.#side, 8 * tileX + 8, 8 * tileY + 8);

  #followLayers(layers: readonly LayerCells[]): void {
    if (!this.holds(layers) || !layers.every((layer, i) => layer.changesSince(this.#versions[i], this.#redoAround))) {
      for (const key of this.#drawn) this.#stale.add(key);
      for (const { tiles } of layers) tiles.forEach((_, x, y) => this.#redoAround(x, y));
    }
    this.#layers = layers;
    this.#versions = layers.map(({ version }) => version);
  }

  #followZones(zones: readonly Zone[]): void {
    const before = this.#zones;
    const redoMissing = (zone: Zone | undefined, other: Zone | undefined): void =>
      zone?.masks.forEach(([low, high], x, y) => {
        const mask = other?.masks.get(x, y, 0);
        if (mask?.[0] !== low || mask[1] !== high) this.#redoAround(x, y);
      });
    for (let i = 0; i < Math.max(zones.length, before.length); i++) {
      if (zones[i] === before[i]) continue;
      redoMissing(zones[i], before[i]);
      redoMissing(before[i], zones[i]);
    }
    this.#zones = zones;
  }

  #draw(key: number): void {
    const [x, y] = [key & ((1 << X_BITS) - 1), key >> X_BITS];
    if (!this.encoding.moves.contains([8 * x + this.#side - 1, 8 * y + this.#side - 1, 0])) return;
    const closed: TileMask = [0, 0];
    const borders: TileMask = [0, 0];
    for (const { masks } of this.#zones) spread((x, y) => masks.get(x, y, 0), x, y, 0, this.#side - 1, closed);
    for (const { tiles } of this.#layers) spread((x, y) => tiles.get(x, y, 0)?.costly, x, y, 1, this.#side, borders);
    this.#planes.stencilTile(8 * x, 8 * y, closed[0], closed[1], borders[0], borders[1]);
    if (isBlank(closed) && isBlank(borders)) this.#drawn.delete(key);
    else this.#drawn.add(key);
  }
}

/** Adds to a mask the positions of a tile that have a marked cell from `before` behind them to `after` ahead, on both axes. */
function spread(maskAt: MaskReader, tileX: number, tileY: number, before: number, after: number, into: TileMask): void {
  const [first, last] = [-before >> 3, (7 + after) >> 3];
  for (let dy = first; dy <= last; dy++) {
    for (let dx = first; dx <= last; dx++) {
      const mask = maskAt(tileX + dx, tileY + dy);
      for (let row = 0; mask && row < 8; row++) {
        // With a body of up to 16, a line of 32 bits holds all that matters. The tile's own columns are bits 8 to 15.
        const cells = ((mask[row >> 2] >>> (8 * row)) & 0xff) << (8 * dx + 8);
        if (cells === 0) continue;
        let line = cells << before;
        for (let shift = 0; shift <= after; shift++) line |= cells >>> shift;
        const y = 8 * dy + row;
        for (let to = Math.max(y - after, 0); to <= Math.min(y + before, 7); to++)
          into[to >> 2] |= ((line >> 8) & 0xff) << (8 * to);
      }
    }
  }
}
