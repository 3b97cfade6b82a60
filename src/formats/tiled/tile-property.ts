import { textOf } from '../input/file-input';
import { fail } from '../input/format-error';
import { parseJson } from '../input/json';
import { checkLimit, LIMITS } from '../input/limits';
import { readOtherFile } from '../input/other-file';
import { quote, quoteAll } from '../input/printable';
import { matcher } from '../legend';
import { TERRAIN_OPTIONS, type TiledOptions } from '../options';
import { CLASS, type TiledDocument, type TileProperties, type TilesetEntry } from './document';
import { propertiesOfJson } from './tmj';
import { propertiesOfXml } from './tmx';
import { parseXml } from './xml-tree';

const FALSE_VALUES = ['', '0', 'false', 'no'];
const MOST_TILESETS = 4096;
const NO_DEFAULTS =
  "a class's default values are not in the file, unless Tiled exports it with types and properties resolved";

/** The global ids of the tiles for which `name` is true, or for which `name=value` holds. `used` are those on the map. */
export function tilesWithProperty(
  map: TiledDocument,
  property: string,
  used: Set<number>,
  options: TiledOptions,
): number[] {
  const [, name, wanted] = /^([^=]*)(?:=(.*))?$/s.exec(property) ?? [];
  const holds = (value: string): boolean =>
    wanted === undefined ? !FALSE_VALUES.includes(value.trim().toLowerCase()) : value === wanted;
  const tiles = allTiles(map, options.readFile);
  const found = new Set([...tiles.values()].flatMap((properties) => properties.get(name) || []));
  if (found.size === 0) fail(map.place, `no tile has the property ${quote(name)}; ${describeProperties(tiles)}`);

  const isSettled = matcher([...(options.passable ?? []), ...(options.blocked ?? [])]);
  for (const [id, className] of leftToDefaults(tiles, name)) {
    if (!used.has(id) || isSettled(String(id))) continue;
    const cause = `tile ${id} leaves ${quote(name)} to its class ${quote(className)}, and ${NO_DEFAULTS}`;
    fail(map.place, cause, TERRAIN_OPTIONS);
  }
  const ids = [...tiles].filter(([, properties]) => properties.has(name) && holds(properties.get(name) ?? ''));
  if (wanted !== undefined && ids.length === 0) {
    fail(map.place, `no tile has ${quote(property)}; the values are ${quoteAll([...found])}`);
  }
  return ids.map(([id]) => id);
}

/** The properties of the tiles in all tilesets, by global id. */
function allTiles(map: TiledDocument, readFile: TiledOptions['readFile']): TileProperties {
  checkLimit(map.place, map.tilesets.length, MOST_TILESETS, 'tilesets');
  const tilesets = [...map.tilesets].sort((a, b) => a.firstId - b.firstId);
  const loaded = new Map<string, TileProperties>();
  const tiles: TileProperties = new Map();
  let visited = 0;
  tilesets.forEach((tileset, index) => {
    const nextFirstId = tilesets[index + 1]?.firstId ?? Infinity;
    for (const [localId, properties] of propertiesOf(tileset, readFile, loaded)) {
      checkLimit(tileset.place, (visited += properties.size || 1), LIMITS.parts, 'tile properties');
      if (tileset.firstId + localId < nextFirstId) tiles.set(tileset.firstId + localId, properties);
    }
  });
  return tiles;
}

function describeProperties(tiles: TileProperties): string {
  const names = new Set<string>();
  for (const properties of tiles.values()) for (const [name, value] of properties) if (value !== '') names.add(name);
  if (names.size === 0) return 'none has any';
  const hasClasses = [...names].some((name) => name === CLASS || name.endsWith(`.${CLASS}`));
  return `their properties are ${quoteAll([...names])}${hasClasses ? `; ${NO_DEFAULTS}` : ''}`;
}

/**
 * The tiles that lack a property which another of their class sets, each with that class. Tiled saves only the values
 * that a tile sets itself, so these may have either. For `body.solid`, the class of `body` counts as well.
 */
function* leftToDefaults(tiles: TileProperties, name: string): Generator<[id: number, className: string]> {
  const parts = name.split('.');
  for (const key of parts.map((_, depth) => [...parts.slice(0, depth), CLASS].join('.'))) {
    const classes = new Set([...tiles.values()].filter((tile) => tile.has(name)).map((tile) => tile.get(key)));
    for (const [id, tile] of tiles) {
      const className = tile.get(key);
      if (className && classes.has(className) && !tile.has(name)) yield [id, className];
    }
  }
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
