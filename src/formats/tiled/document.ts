import type { TiledLayer } from '../map-file';

/** What pathfinding needs of a Tiled map, the same whether it was saved as XML or as JSON. */
export interface TiledDocument {
  place: string;
  orientation: string;
  /** Any other attribute of the map, as text. */
  attribute(name: string): string | undefined;
  infinite: boolean;
  width: number;
  height: number;
  tilesets: TilesetEntry[];
  /** Every layer and group, bottom first, with a group before its members. */
  layers: Layer[];
}

export interface Layer {
  /** The names of its groups, then its own. */
  path: string[];
  type: TiledLayer['type'];
  place: string;
  /** How far its tiles are moved along x and y, in cells. */
  offset: number[];
  /** One for a whole layer, or one for each chunk of an infinite map. */
  patches: Patch[];
}

/** A rectangle of tiles, still as the file encodes them. */
export interface Patch {
  place: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** Ids, or text in the `encoding`. */
  data: readonly unknown[] | string;
  encoding: string | undefined;
  compression: string | undefined;
}

/** The property that holds a tile's class. */
export const CLASS = 'class';

/**
 * Each tile's properties as text, by the tile's id within its tileset. A property `body` whose value is of a class
 * stands as its members, such as `body.solid`, and `body.class`.
 */
export type TileProperties = Map<number, Map<string, string>>;

/** A tileset as a map lists it: in another file, or inline. */
export interface TilesetEntry {
  place: string;
  firstId: number;
  source: string | undefined;
  properties: TileProperties;
}
