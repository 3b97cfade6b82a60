import { textOf } from '../input/file-input';
import { fail } from '../input/format-error';
import { parseJson } from '../input/json';
import { checkLimit, LIMITS } from '../input/limits';
import { readOtherFile } from '../input/other-file';
import { quote, quoteAll } from '../input/printable';
import type { TiledOptions } from '../options';
import type { TiledDocument, TileProperties, TilesetEntry } from './document';
import { propertiesOfJson } from './tmj';
import { propertiesOfXml } from './tmx';
import { parseXml } from './xml-tree';

const FALSE_VALUES = ['', '0', 'false', 'no'];
const MOST_TILESETS = 4096;

/** The global ids of the tiles for which `name` is true, or for which `name=value` holds. */
export function tilesWithProperty(map: TiledDocument, property: string, readFile: TiledOptions['readFile']): number[] {
  const [, name, wanted] = /^([^=]*)(?:=(.*))?$/s.exec(property) ?? [];
  const holds = (value: string): boolean =>
    wanted === undefined ? !FALSE_VALUES.includes(value.trim().toLowerCase()) : value === wanted;
  checkLimit(map.place, map.tilesets.length, MOST_TILESETS, 'tilesets');
  const tilesets = [...map.tilesets].sort((a, b) => a.firstId - b.firstId);
  const loaded = new Map<string, TileProperties>();
  const values = new Map<string, Set<string>>();
  const ids: number[] = [];
  let visited = 0;
  tilesets.forEach((tileset, index) => {
    const nextFirstId = tilesets[index + 1]?.firstId ?? Infinity;
    for (const [localId, properties] of propertiesOf(tileset, readFile, loaded)) {
      checkLimit(tileset.place, (visited += properties.size), LIMITS.parts, 'tile properties');
      for (const [key, value] of properties) {
        if (value !== '') values.set(key, (values.get(key) ?? new Set<string>()).add(value));
      }
      const id = tileset.firstId + localId;
      const value = properties.get(name);
      if (id < nextFirstId && value !== undefined && holds(value)) ids.push(id);
    }
  });
  const found = values.get(name);
  if (!found) {
    const known = values.size > 0 ? `their properties are ${quoteAll([...values.keys()])}` : 'none has any';
    fail(map.place, `no tile has the property ${quote(name)}; ${known}`);
  }
  if (wanted !== undefined && ids.length === 0) {
    fail(map.place, `no tile has ${quote(property)}; the values are ${quoteAll([...found])}`);
  }
  return ids;
}

function propertiesOf(
  { source, place, properties }: TilesetEntry,
  readFile: TiledOptions['readFile'],
  loaded: Map<string, TileProperties>,
): TileProperties {
  if (source === undefined) return properties;
  // Tiled's own tiles for automapping live inside the program.
  if (/^(qrc)?:\//.test(source)) return properties;
  const known = loaded.get(source);
  if (known) return known;
  const read = readOtherFile({ place, path: source, noun: 'tileset' }, { readFile }, (input) => {
    const text = textOf(input);
    return /^\s*</.test(text) ? propertiesOfXml(parseXml(text)) : propertiesOfJson(parseJson(text));
  });
  loaded.set(source, read);
  return read;
}
