import { fail } from '../input/format-error';
import { integerIn, isObject, type JsonObject, listAt, objectAt, objectsAt, scalarText } from '../input/json';
import { checkLimit, LIMITS } from '../input/limits';
import { integerOf } from '../input/lines';
import { quote } from '../input/printable';
import { CLASS, type Layer, type Patch, type TiledDocument, type TileProperties } from './document';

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
    attribute: (name) => scalarText(map[name]),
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
  const propertiesOf = (id: number): Map<string, string> => {
    const properties = tiles.get(id) ?? new Map<string, string>();
    tiles.set(id, properties);
    return properties;
  };
  if (Array.isArray(tileset.tiles)) {
    for (const [place, tile] of objectsAt(`${prefix}tiles`, tileset.tiles)) {
      const properties = propertiesOf(integerIn(place, tile, 'id')).set(CLASS, text(tile.type ?? tile.class));
      for (const [at, { name, value, propertytype }] of objectsAt(`${place}.properties`, tile.properties ?? [])) {
        if (isObject(value)) properties.set(`${text(name)}.${CLASS}`, text(propertytype));
        addProperties(at, properties, '', { [text(name)]: value });
      }
    }
    return tiles;
  }
  // Before Tiled 1.2, tiles and their properties stood in two objects whose keys are the tiles' ids.
  for (const key of ['tiles', 'tileproperties']) {
    for (const [id, json] of Object.entries(objectAt(prefix + key, tileset[key] ?? {}))) {
      const place = `${prefix}${key}.${id}`;
      const members = objectAt(place, json);
      const properties = propertiesOf(integerOf(place, id, "the tile's id"));
      if (key === 'tiles') properties.set(CLASS, text(members.type));
      else addProperties(place, properties, '', members);
    }
  }
  return tiles;
}

function addProperties(place: string, properties: Map<string, string>, prefix: string, members: JsonObject): void {
  checkLimit(place, prefix.length, LIMITS.propertyPath, "characters in a property's name");
  for (const [name, value] of Object.entries(members)) {
    if (isObject(value)) addProperties(place, properties, `${prefix}${name}.`, value);
    else properties.set(prefix + name, text(value));
  }
}

function layersIn(listPlace: string, list: unknown, groups: string[], layers: Layer[]): Layer[] {
  checkLimit('layers', groups.length, LIMITS.nesting, 'levels of nesting');
  for (const [place, layer] of objectsAt(listPlace, list)) {
    const type = LAYER_TYPES.get(layer.type) ?? fail(`${place}.type`, `Tiled has no layer type ${quote(layer.type)}`);
    const path = [...groups, text(layer.name)];
    const shift = (key: string): number => (layer[key] === undefined ? 0 : integerIn(place, layer, key, -Infinity));
    const isTiles = type === 'tiles';
    const offset = isTiles ? [shift('x'), shift('y')] : [0, 0];
    layers.push({ path, type, place, offset, patches: isTiles ? patchesOf(place, layer) : [] });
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

function text(value: unknown): string {
  return scalarText(value) ?? '';
}
