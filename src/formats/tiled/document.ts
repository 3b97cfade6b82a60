import type { TiledLayer } from '../map-file';

/** What pathfinding needs of a Tiled map, the same whether it was saved as XML or as JSON. */
export interface TiledDocument {
  place: string;
  orientation: string;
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

/** Each tile's properties as text, by the tile's id within its tileset. A tile's class is the property `class`. */
export type TileProperties = Map<number, Map<string, string>>;

/** A tileset as a map lists it: in another file, or inline. */
export interface TilesetEntry {
  place: string;
  firstId: number;
  source: string | undefined;
  properties: TileProperties;
}
