// The files of `wayvox prepare`, and of `save`, as maps that every command opens.
import { extname } from 'node:path';
import { STORE } from '../core/map/store';
import { BaseFinder, SOLVER } from '../core/query/base-finder';
import { Grid, VoxelWorld } from '../index';
import type { PublicMap } from '../kinds';
import { StorageError, type Storable } from '../storage/index';
import { restore } from '../storage/load';
import { hasPreparation, readPreparation } from '../storage/preparation';
import { sectionsOf } from '../storage/save';
import { hasSignature, readSections, writeSections, type Sections } from '../storage/sections';
import { altered } from '../storage/storage-error';
import { bytesOfText, jsonOf, textOfBytes } from '../storage/values';
import { InputError } from './input-error';
import type { OpenMap } from './map-types';

/** The optional section that tells of the file from which the map was read. */
const SOURCE = 'source';

const areNumbers = (value: unknown, count: number, isRight = Number.isFinite): boolean =>
  Array.isArray(value) && value.length === count && value.every((item) => isRight(item));

/** What is kept of that file, so that points and names mean the same, each with the test of its value. */
const FACTS: Record<string, (value: unknown) => boolean> = {
  legend: (value) => value instanceof Object && Object.values(value).every(Number.isInteger),
  origin: (value) => areNumbers(value, 2, Number.isInteger),
  firstNode: Number.isInteger,
  hasCoordinates: (value) => typeof value === 'boolean',
  layout: (value) => typeof value === 'string',
  tileSize: (value) => areNumbers(value, 2),
  hexSideLength: Number.isFinite,
  resolution: Number.isFinite,
  pose: (value) => areNumbers(value, 3),
};

export function isSaved(file: string, bytes: Uint8Array): boolean {
  return extname(file).toLowerCase() === '.wayvox' || (bytes.length > 0 && hasSignature(bytes));
}

/** The bytes of a finder on an open map, and how many of them are its preparation. */
export function saveOpened(opened: OpenMap, finder: Storable): { bytes: Uint8Array; preparationBytes: number } {
  const sections = sectionsOf(finder, true);
  const source = { name: SOURCE, data: bytesOfText(jsonOf(factsOf(opened))), optional: true };
  return {
    bytes: writeSections([...sections, source]),
    preparationBytes: sections.reduce((sum, { optional, data }) => sum + (optional ? data.length : 0), 0),
  };
}

export function openSaved(file: string, bytes: Uint8Array): OpenMap {
  try {
    const sections = readSections(bytes);
    const parts = readPreparation(sections);
    const restored = restore(sections, undefined, parts);
    const map = (restored instanceof BaseFinder ? restored.map : restored) as PublicMap;
    const preparation = parts ? 'ready' : hasPreparation(sections) ? 'outdated' : 'none';
    const finder = restored instanceof BaseFinder ? { ...restored[SOLVER].recipe, preparation } : undefined;
    return { ...describe(map), format: 'wayvox', legend: {}, ...readSource(sections), file, finder } as OpenMap;
  } catch (error) {
    throw error instanceof StorageError ? new InputError(`${file}: ${error.message}`) : error;
  }
}

/** What holds of a map that came from no other file. */
function describe(map: PublicMap): object {
  if (map instanceof Grid) return { kind: 'grid', map, size: [map.width, map.height], origin: [0, 0] };
  if (map instanceof VoxelWorld) return { kind: 'voxels', map, size: map.size ?? [Infinity, Infinity, Infinity] };
  const { idCount, linkCount } = map[STORE];
  return { kind: 'graph', map, size: [idCount, linkCount], firstNode: 0, hasCoordinates: true };
}

function factsOf(source: object): object {
  return Object.fromEntries(Object.entries(source).filter(([name]) => Object.hasOwn(FACTS, name)));
}

function readSource(sections: Sections): object {
  const source = sections.get(SOURCE);
  if (!source) return {};
  let facts: object;
  try {
    facts = factsOf(JSON.parse(textOfBytes(source.data)));
  } catch (error) {
    throw altered(`its section "${SOURCE}" holds no JSON object`, error);
  }
  const wrong = Object.entries(facts).find(([name, value]) => !FACTS[name](value));
  if (wrong) throw altered(`its section "${SOURCE}" has a wrong ${wrong[0]}`);
  return facts;
}
