import { Grid } from '../../grid/map/grid';
import { BARE, type Bounds, flattenLayers, type Sheet } from '../flatten-layers';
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
import type { Layer, Patch, TiledDocument } from './document';
import { hexagonsOf } from './hexagons';
import { decodePatch, ID_BYTES } from './patch-data';
import { tilesWithProperty } from './tile-property';
import { documentOfJson } from './tmj';
import { documentOfXml } from './tmx';
import { parseXml } from './xml-tree';

/** These draw a square grid, turned or sheared. */
const SQUARE_GRIDS = ['orthogonal', 'isometric', 'oblique'];
const HEXAGONAL = 'hexagonal';

/**
 * Reads a Tiled map (.tmx, .tmj or .json). A cell takes the terrain of the topmost tile that blocks, which for ids
 * up to 255 is the id. The tiles of a map's only tile layer block; with several layers the options must choose.
 * A hexagonal map comes with its `layout`.
 * @throws FormatError if the file is broken, ambiguous, staggered or beyond a limit.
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
  const isHexagonal = orientation.toLowerCase() === HEXAGONAL;
  if (!isHexagonal && !SQUARE_GRIDS.includes(orientation.toLowerCase())) {
    fail(place, `the map is ${quote(orientation)}; only orthogonal, isometric, oblique and hexagonal maps can be read`);
  }
  const bounds = boundsOf(document);
  const { width, height } = bounds;
  const patches = decodeAll(chooseLayers(document, options).flatMap(placedPatches));
  const tiles = patches.reduce((found, { ids }) => collectSymbols(ids, found), new Set([BARE]));

  const { property } = options;
  const blocked =
    property === undefined
      ? options.blocked
      : [...(options.blocked ?? []), ...tilesWithProperty(document, property, tiles, options)];
  const sorted = [...tiles].sort((a, b) => a - b);
  const { terrains, legend } = assignTerrains(sorted, { meaning: tileMeaning }, { ...options, blocked });
  const data = flattenLayers(patches, bounds, terrains);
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
    ...(isHexagonal && hexagonsOf(document, bounds)),
  };
}

/** An infinite map spans the chunks of all its layers, so that its origin does not depend on which are chosen. */
function boundsOf({ place, infinite, width, height, layers }: TiledDocument): Bounds {
  const patches = layers.flatMap(placedPatches);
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
  // A layer's offset may push tiles off the map, but the layer itself is never the larger.
  const stray = layers
    .flatMap((layer) => layer.patches)
    .find(
      (patch) => Math.min(patch.x, patch.y) < 0 || patch.x + patch.width > width || patch.y + patch.height > height,
    );
  if (stray) fail(stray.place, `these ${stray.width}×${stray.height} tiles reach outside the ${width}×${height} map`);
  return { x: 0, y: 0, width, height };
}

function placedPatches({ patches, offset }: Layer): Patch[] {
  return patches.map((patch) => ({ ...patch, x: patch.x + offset[0], y: patch.y + offset[1] }));
}

function decodeAll(patches: Patch[]): Sheet[] {
  let bytes = 0;
  for (const { place, width, height } of patches) {
    checkLimit(place, (bytes += width * height * ID_BYTES), LIMITS.unpackedBytes, 'unpacked bytes');
  }
  return patches.map((patch) => ({ ...patch, ids: decodePatch(patch) }));
}
