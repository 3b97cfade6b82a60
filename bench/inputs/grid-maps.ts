import { readFileSync } from 'node:fs';
import { formats } from '../built-package';
import { Cells, OPEN, WALL } from '../generators/cells';
import { city, maze, noise, rooms } from '../generators/grid-layouts';
import { Random } from '../generators/random';
import type { Cell, Query } from '../harness/query';
import type { Settings } from '../harness/settings';
import { spread } from '../harness/statistics';
import { gridFinder, type Finder } from '../solvers/wayvox';
import { chooseMaps, findMapFiles, type MapFiles } from './map-choice';
import { priced, quickReference, reachable } from './reference';

export interface GridMap {
  readonly name: string;
  readonly cells: Cells;
  /** Reachable trips from the shortest to the longest, priced under the default rules. */
  readonly queries: readonly Query<Cell>[];
}

export interface SuiteMap extends GridMap {
  /** Up to `count` such trips, for a race that asks each once. */
  manyQueries(count: number): Query<Cell>[];
}

const GRID_SUITE = [
  'brc202d',
  'Aftershock',
  'TheFrozenSea',
  'Berlin_0_1024',
  '16room_000',
  'maze512-8-0',
  'random512-25-0',
];

const GENERATED = [
  { name: 'rooms', layout: rooms, side: 512 },
  { name: 'maze', layout: maze, side: 512 },
  { name: 'city', layout: city, side: 1024 },
  { name: 'noise', layout: noise, side: 512 },
];

/** The grid suite, or the one map of `favorite`'s name where it exists, with the generated city standing in for it. */
export function gridMaps(settings: Settings, favorite?: string): SuiteMap[] {
  const { folder, all } = settings;
  if (folder === undefined) {
    return chooseMaps(GENERATED, settings, ...(favorite ? [['city']] : [])).map(({ name, layout, side }) => {
      const cells = layout(side, new Random(1));
      const queries = randomQueries(cells, all, gridFinder(cells, { engine: 'js' }));
      return {
        name,
        cells,
        queries,
        manyQueries: (count) =>
          randomQueries(
            cells,
            count,
            quickReference(() => gridFinder(cells)),
          ),
      };
    });
  }
  const files = findMapFiles(folder, '.map', ['.map.scen', '.scen', '-even-1.scen']);
  return chooseMaps(files, settings, favorite ? [favorite] : GRID_SUITE, GRID_SUITE).map((map) => readMap(map, all));
}

/** The maps of `side`×`side` cells, or all of them if none has that size. */
export function ofSide<Place extends GridMap>(maps: readonly Place[], side: number): Place[] {
  const matching = maps.filter(({ cells }) => cells.width === side && cells.height === side);
  return matching.length > 0 ? matching : [...maps];
}

export function readCells(file: string): Cells {
  const grid = formats.readMovingAiMap(readFileSync(file, 'utf8')).map;
  const data = grid.read([0, 0], [grid.width, grid.height]).map((terrain) => (terrain === OPEN ? OPEN : WALL));
  return new Cells(grid.width, grid.height, data);
}

function readMap({ name, file, companion }: MapFiles, count: number): SuiteMap {
  const cells = readCells(file);
  const queries = formats
    .readMovingAiScenarios(readFileSync(companion, 'utf8'))
    .map(({ start, goal, cost }, id): Query<Cell> => ({ id, start, goal, cost, published: true }))
    .filter(({ start, goal, cost }) => cost > 0 && cells.get(...start) === OPEN && cells.get(...goal) === OPEN);
  const scenarios = shortestFirst(reachable(queries));
  return { name, cells, queries: spread(scenarios, count), manyQueries: (many) => spread(scenarios, many) };
}

function randomQueries(cells: Cells, count: number, reference: Finder<Cell>): Query<Cell>[] {
  const random = new Random(2);
  const queries: Query<Cell>[] = [];
  while (queries.length < count) {
    const trip = { id: queries.length, start: cells.randomOpenCell(random), goal: cells.randomOpenCell(random) };
    queries.push(...reachable(priced([trip], reference)));
  }
  return shortestFirst(queries);
}

function shortestFirst(queries: Query<Cell>[]): Query<Cell>[] {
  return queries.sort((a, b) => a.cost - b.cost);
}

/** Tells whether a cell is neither the start nor the goal of any query, and so can be blocked. */
export function sparing(queries: readonly Query<Cell>[]): (cell: Cell) => boolean {
  const ends = new Set(queries.flatMap(({ start, goal }) => [String(start), String(goal)]));
  return (cell) => !ends.has(String(cell));
}
