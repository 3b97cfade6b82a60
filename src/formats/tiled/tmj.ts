import { fail } from '../input/format-error';
import { isObject, type JsonObject, listAt, objectAt, scalarText } from '../input/json';
import { checkLimit, LIMITS } from '../input/limits';
import { integerOf } from '../input/lines';
import { quote } from '../input/printable';
import type { Layer, Patch, TiledDocument, TileProperties } from './document';

const LAYER_TYPES = new Map<unknown, Layer['type']>([
  ['tilelayer', 'tiles'],
  ['objectgroup', 'objects'],
  ['imagelayer', 'image'],
  ['group', 'group'],
]);

/** Whether parsed JSON comes from Tiled, be it a map or not. */
export function isFromTiled(json: unknown): boolean {
  if (!isObject(json)) return false;
  return 'tiledversion' in json || (Array.isArray(json.layers) && isObject(json.layers[0])) || 'tilesets' in json;
}

/** Reads a map saved as JSON (.tmj). */
export function documentOfJson(json: unknown): TiledDocument {
  const map = objectAt('line 1', json);
  if (map.type === 'tileset') fail('type', 'expected a Tiled map, but this is a tileset');
  return {
    place: 'the top level',
    orientation: scalarText(map.orientation) ?? 'orthogonal',
    infinite: ['1', 'true'].includes(scalarText(map.infinite) ?? ''),
    width: integerIn('', map, 'width'),
    height: integerIn('', map, 'height'),
    tilesets: objectsAt('tilesets', map.tilesets ?? []).map(([place, tileset]) => ({
      place,
      firstId: integerIn(place, tileset, 'firstgid', 1),
      source: scalarText(tileset.source),
      properties: propertiesOfJson(tileset, `${place}.`),
    })),
    layers: layersIn('layers', map.layers, [], []),
  };
}

/** Reads the properties of the tiles in a tileset, inline or saved as JSON (.tsj). */
export function propertiesOfJson(json: unknown, prefix = ''): TileProperties {
  const tileset = objectAt('line 1', json);
  const tiles: TileProperties = new Map();
  // Before Tiled 1.2, properties were plain members under `tileproperties`, and `tiles` was not a list.
  for (const [id, members] of Object.entries(objectAt(`${prefix}tileproperties`, tileset.tileproperties ?? {}))) {
    const place = `${prefix}tileproperties.${id}`;
    const entries = Object.entries(objectAt(place, members));
    tiles.set(integerOf(place, id, "the tile's id"), new Map(entries.map(([name, value]) => [name, text(value)])));
  }
  for (const [place, tile] of Array.isArray(tileset.tiles) ? objectsAt(`${prefix}tiles`, tileset.tiles) : []) {
    const properties = new Map([['class', text(tile.type ?? tile.class)]]);
    for (const [, { name, value }] of objectsAt(`${place}.properties`, tile.properties ?? [])) {
      properties.set(text(name), text(value));
    }
    tiles.set(integerIn(place, tile, 'id'), properties);
  }
  return tiles;
}

function layersIn(listPlace: string, list: unknown, groups: string[], layers: Layer[]): Layer[] {
  checkLimit('layers', groups.length, LIMITS.nesting, 'levels of nesting');
  for (const [place, layer] of objectsAt(listPlace, list)) {
    const type = LAYER_TYPES.get(layer.type) ?? fail(`${place}.type`, `Tiled has no layer type ${quote(layer.type)}`);
    const path = [...groups, text(layer.name)];
    layers.push({ path, type, place, patches: type === 'tiles' ? patchesOf(place, layer) : [] });
    if (type === 'group') layersIn(`${place}.layers`, layer.layers ?? [], path, layers);
  }
  return layers;
}

function patchesOf(layerPlace: string, layer: JsonObject): Patch[] {
  const patch = (place: string, content: JsonObject, x: number, y: number): Patch => ({
    place: `${place}.data`,
    x,
    y,
    width: integerIn(place, content, 'width'),
    height: integerIn(place, content, 'height'),
    data: typeof content.data === 'string' ? content.data : listAt(`${place}.data`, content.data),
    encoding: scalarText(layer.encoding),
    compression: scalarText(layer.compression),
  });
  if (layer.chunks === undefined) return [patch(layerPlace, layer, 0, 0)];
  return objectsAt(`${layerPlace}.chunks`, layer.chunks).map(([place, chunk]) =>
    patch(place, chunk, integerIn(place, chunk, 'x', -Infinity), integerIn(place, chunk, 'y', -Infinity)),
  );
}

/** The objects in a list, each with its own path. */
function objectsAt(place: string, list: unknown): [place: string, object: JsonObject][] {
  return listAt(place, list).map((item, index) => [`${place}[${index}]`, objectAt(`${place}[${index}]`, item)]);
}

function integerIn(place: string, object: JsonObject, key: string, least = 0): number {
  return integerOf(place ? `${place}.${key}` : key, scalarText(object[key]), `the ${key}`, least);
}

function text(value: unknown): string {
  return scalarText(value) ?? '';
}
