import { fail } from '../input/format-error';
import { checkLimit, LIMITS } from '../input/limits';
import { integerOf } from '../input/lines';
import { quote } from '../input/printable';
import { CLASS, type Layer, type Patch, type TiledDocument, type TileProperties } from './document';
import { childrenNamed, type XmlElement } from './xml-tree';

const LAYER_TYPES = new Map<string, Layer['type']>([
  ['layer', 'tiles'],
  ['objectgroup', 'objects'],
  ['imagelayer', 'image'],
  ['group', 'group'],
]);

/** Reads a map saved as XML (.tmx). */
export function documentOfXml(map: XmlElement): TiledDocument {
  expectRoot(map, 'map');
  return {
    place: map.place,
    orientation: map.attributes.orientation ?? 'orthogonal',
    attribute: (name) => map.attributes[name]?.trim(),
    infinite: ['1', 'true'].includes(map.attributes.infinite ?? ''),
    width: integerIn(map, 'width'),
    height: integerIn(map, 'height'),
    tilesets: childrenNamed(map, 'tileset').map((tileset) => ({
      place: tileset.place,
      firstId: integerIn(tileset, 'firstgid', 1),
      source: tileset.attributes.source,
      properties: propertiesOfXml(tileset),
    })),
    layers: layersIn(map, [], []),
  };
}

/** Reads the properties of the tiles in a tileset, inline or saved as XML (.tsx). */
export function propertiesOfXml(tileset: XmlElement): TileProperties {
  expectRoot(tileset, 'tileset');
  const tiles: TileProperties = new Map();
  for (const tile of childrenNamed(tileset, 'tile')) {
    const properties = new Map([[CLASS, tile.attributes.type ?? tile.attributes.class ?? '']]);
    addProperties(properties, tile, '');
    tiles.set(integerIn(tile, 'id'), properties);
  }
  return tiles;
}

function addProperties(properties: Map<string, string>, owner: XmlElement, prefix: string): void {
  checkLimit(owner.place, prefix.length, LIMITS.propertyPath, "characters in a property's name");
  for (const property of childrenNamed(owner, 'properties').flatMap(({ children }) => children)) {
    const { name = '', type, propertytype = '', value = property.text } = property.attributes;
    if (type === 'class') {
      properties.set(`${prefix}${name}.${CLASS}`, propertytype);
      addProperties(properties, property, `${prefix}${name}.`);
    } else {
      properties.set(prefix + name, value);
    }
  }
}

function layersIn(parent: XmlElement, groups: string[], layers: Layer[]): Layer[] {
  for (const element of parent.children) {
    const type = LAYER_TYPES.get(element.name);
    if (!type) continue;
    const path = [...groups, element.attributes.name ?? ''];
    const shift = (key: string): number => (element.attributes[key] ? integerIn(element, key, -Infinity) : 0);
    const isTiles = type === 'tiles';
    const offset = isTiles ? [shift('x'), shift('y')] : [0, 0];
    layers.push({ path, type, place: element.place, offset, patches: isTiles ? patchesOf(element) : [] });
    if (type === 'group') layersIn(element, path, layers);
  }
  return layers;
}

function patchesOf(layer: XmlElement): Patch[] {
  const [data] = childrenNamed(layer, 'data');
  if (!data) fail(layer.place, 'the layer has no <data>');
  const { encoding, compression } = data.attributes;
  const patch = (content: XmlElement, bounds: XmlElement, x: number, y: number): Patch => ({
    place: content.place,
    x,
    y,
    width: integerIn(bounds, 'width'),
    height: integerIn(bounds, 'height'),
    data: encoding?.trim() ? content.text : content.tiles,
    encoding,
    compression,
  });
  const chunks = childrenNamed(data, 'chunk');
  if (chunks.length > 0) {
    return chunks.map((chunk) =>
      patch(chunk, chunk, integerIn(chunk, 'x', -Infinity), integerIn(chunk, 'y', -Infinity)),
    );
  }
  return data.text === '' && data.tiles.length === 0 ? [] : [patch(data, layer, 0, 0)];
}

function integerIn(element: XmlElement, attribute: string, least = 0): number {
  return integerOf(element.place, element.attributes[attribute]?.trim(), `the ${element.name}'s ${attribute}`, least);
}

function expectRoot(element: XmlElement, name: string): void {
  if (element.name !== name) fail(element.place, `expected a Tiled <${name}>, but found ${quote(`<${element.name}>`)}`);
}
