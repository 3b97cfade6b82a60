import { Grid } from '../../maps/grid';
import { type FileInput, textOf } from '../input/file-input';
import { fail } from '../input/format-error';
import { parseJson } from '../input/json';
import { checkGridSize, checkLimit, LIMITS } from '../input/limits';
import { quote } from '../input/printable';
import { assignTerrains, OPEN, tileMeaning } from '../legend';
import type { GridFile } from '../map-file';
import { runReader, type TiledOptions } from '../options';
import { collectSymbols } from '../symbol-grid';
import { CHOICES, chooseLayers, fullName, hasChoice } from './choose-layers';
import type { Patch, TiledDocument } from './document';
import { decodePatch, ID_BYTES } from './patch-data';
import { tilesWithProperty } from './tile-property';
import { documentOfJson } from './tmj';
import { documentOfXml } from './tmx';
import { parseXml } from './xml-tree';

type Bounds = Pick<Patch, 'x' | 'y' | 'width' | 'height'>;
type Decoded = Bounds & { ids: Uint32Array };

/** These draw a square grid, turned or sheared. In the others a cell's neighbours depend on its row. */
const SQUARE_GRIDS = ['orthogonal', 'isometric', 'oblique'];
const NO_TILE = 0;

/**
 * Reads a Tiled map (.tmx, .tmj or .json). A cell takes the terrain of the topmost tile that blocks, which for ids
 * up to 255 is the id. The tiles of a map's only tile layer block; with several layers the options must choose.
 * @throws FormatError if the file is broken, ambiguous, hexagonal, staggered or beyond a limit.
 */
export function readTiledMap(input: FileInput, options: TiledOptions = {}): GridFile {
  return runReader(options, [...CHOICES, 'readFile'], () => {
    const text = textOf(input);
    return gridOfTiled(/^\s*</.test(text) ? documentOfXml(parseXml(text)) : documentOfJson(parseJson(text)), options);
  });
}

/** Flattens the chosen layers of a parsed map into a grid. */
export function gridOfTiled(document: TiledDocument, options: TiledOptions): GridFile {
  const { place, orientation, layers } = document;
  if (!SQUARE_GRIDS.includes(orientation.toLowerCase())) {
    fail(place, `the map is ${quote(orientation)}; only orthogonal, isometric and oblique maps are square grids`);
  }
  const bounds = boundsOf(document);
  const { width, height } = bounds;
  const patches = decodeAll(chooseLayers(document, options).flatMap((layer) => layer.patches));
  const tiles = patches.reduce((found, { ids }) => collectSymbols(ids, found), new Set([NO_TILE]));

  const { property, readFile } = options;
  const blocked =
    property === undefined
      ? options.blocked
      : [...(options.blocked ?? []), ...tilesWithProperty(document, property, readFile)];
  const sorted = [...tiles].sort((a, b) => a - b);
  const { terrains, legend } = assignTerrains(sorted, { meaning: tileMeaning }, { ...options, blocked });
  const data = flatten(patches, bounds, terrains);
  if (!hasChoice(options) && !data.includes(OPEN)) {
    const only = quote(fullName(layers.filter(({ type }) => type === 'tiles')[0]));
    fail(place, `cannot tell which tiles block: the only tile layer, ${only}, has one in every cell`, CHOICES.slice(1));
  }
  return {
    kind: 'grid',
    format: 'tiled',
    map: Grid.from({ width, height, data }),
    legend,
    size: [width, height],
    origin: [bounds.x, bounds.y],
    layers: layers.map((layer) => ({ name: fullName(layer), type: layer.type })),
  };
}

/** An infinite map spans the chunks of all its layers, so that its origin does not depend on which are chosen. */
function boundsOf({ place, infinite, width, height, layers }: TiledDocument): Bounds {
  const patches = layers.flatMap((layer) => layer.patches);
  if (infinite && patches.length > 0) {
    const x = patches.reduce((least, patch) => Math.min(least, patch.x), Infinity);
    const y = patches.reduce((least, patch) => Math.min(least, patch.y), Infinity);
    const right = patches.reduce((most, patch) => Math.max(most, patch.x + patch.width), -Infinity);
    const bottom = patches.reduce((most, patch) => Math.max(most, patch.y + patch.height), -Infinity);
    checkGridSize(place, right - x, bottom - y);
    return { x, y, width: right - x, height: bottom - y };
  }
  checkGridSize(place, width, height);
  const empty = infinite ? undefined : layers.find((layer) => layer.type === 'tiles' && layer.patches.length === 0);
  if (empty) fail(empty.place, `the layer ${quote(fullName(empty))} has no tile data`);
  const stray = patches.find(
    (patch) => Math.min(patch.x, patch.y) < 0 || patch.x + patch.width > width || patch.y + patch.height > height,
  );
  if (stray) fail(stray.place, `these ${stray.width}×${stray.height} tiles reach outside the ${width}×${height} map`);
  return { x: 0, y: 0, width, height };
}

function decodeAll(patches: Patch[]): Decoded[] {
  let bytes = 0;
  for (const { place, width, height } of patches) {
    checkLimit(place, (bytes += width * height * ID_BYTES), LIMITS.unpackedBytes, 'unpacked bytes');
  }
  return patches.map((patch) => ({ ...patch, ids: decodePatch(patch) }));
}

function flatten(patches: Decoded[], bounds: Bounds, terrains: Map<number, number>): Uint8Array {
  const bare = terrains.get(NO_TILE) ?? OPEN;
  const data = new Uint8Array(bounds.width * bounds.height).fill(bare);
  const covered = new Uint8Array(data.length);
  for (const { x, y, width, height, ids } of patches) {
    for (let row = 0; row < height; row++) {
      const start = (y - bounds.y + row) * bounds.width + x - bounds.x;
      for (let column = 0; column < width; column++) {
        const id = ids[row * width + column];
        if (id === NO_TILE) continue;
        const terrain = terrains.get(id) ?? OPEN;
        // An open tile covers bare ground, but not a tile below it that blocks.
        if (terrain !== OPEN || !covered[start + column]) data[start + column] = terrain;
        covered[start + column] = 1;
      }
    }
  }
  return data;
}
