import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { GridEdit } from '../../src/formats/index';
import { formats, wayvox } from '../built-package';
import type { Cells } from '../generators/cells';
import { city, rooms } from '../generators/grid-layouts';
import { Random } from '../generators/random';
import type { Cell, Query } from '../harness/query';
import type { Settings } from '../harness/settings';
import { toGrid } from '../solvers/wayvox';
import { chooseMaps, findMapFiles, type MapFiles } from './map-choice';

/** A map that starts all open, and queries that must be asked in order. */
export interface DynamicMap {
  readonly name: string;
  readonly size: readonly [width: number, height: number];
  readonly queries: readonly Query<Cell>[];
  /** The edits to make before each query, by its id. */
  readonly edits: readonly (readonly GridEdit[])[];
}

const SIDE = 512;
const LARGEST_PATCH = 48;
const QUERIES_AN_EDIT = 3;

/** The files of the Grid-based Path Planning Competition's dynamic track, or without any a generated stand-in. */
export function dynamicMaps(settings: Settings): DynamicMap[] {
  const files = settings.folder === undefined ? [] : findMapFiles(settings.folder, '.scen', ['.patch']);
  if (files.length > 0) return chooseMaps(files, settings).map(readTrack);
  return chooseMaps([{ name: 'rooms-to-city' }], settings).map(({ name }) => generate(name, settings.many / 3));
}

function readTrack({ name, file }: MapFiles): DynamicMap {
  const readFile = (path: string): Uint8Array => readFileSync(join(dirname(file), path));
  const { size, scenarios } = formats.readDynamicScenarios(readFileSync(file), { name: file, readFile });
  const queries = scenarios.map(({ start, goal, cost }, id) => ({ id, start, goal, cost }));
  return { name, size, queries, edits: scenarios.map(({ edits }) => edits) };
}

/** Rooms are stamped whole, and then give way to a city, a rectangle at a time. */
function generate(name: string, count: number): DynamicMap {
  const random = new Random(5);
  const first = rooms(SIDE, random);
  const second = city(SIDE, random);
  const grid = toGrid(first);
  const reference = new wayvox.GridFinder(grid, { engine: 'js' });
  const openCell = (): Cell => first.randomCell(random, (cell) => grid.get(cell) === 0);
  const edits: GridEdit[][] = [];
  const queries = Array.from({ length: count }, (_, id): Query<Cell> => {
    if (id === 0) edits.push([{ min: [0, 0], size: [SIDE, SIDE], data: first.data }]);
    else edits.push(id % QUERIES_AN_EDIT === 0 ? [randomPatch(second, random)] : []);
    for (const { min, size, data } of edits[id]) grid.write(min, size, data);
    const [start, goal] = [openCell(), openCell()];
    return { id, start, goal, cost: reference.findPath(start, goal).cost };
  });
  return { name, size: [SIDE, SIDE], queries, edits };
}

function randomPatch(source: Cells, random: Random): GridEdit {
  const [width, height] = [random.between(1, LARGEST_PATCH), random.between(1, LARGEST_PATCH)];
  const [x, y] = [random.between(0, source.width - width), random.between(0, source.height - height)];
  const data = new Uint8Array(width * height).map((_, at) => source.get(x + (at % width), y + Math.floor(at / width)));
  return { min: [x, y], size: [width, height], data };
}
