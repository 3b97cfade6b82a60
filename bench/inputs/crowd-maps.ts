import { readFileSync } from 'node:fs';
import { formats } from '../built-package';
import type { Cells } from '../generators/cells';
import { city, rooms } from '../generators/grid-layouts';
import { Random } from '../generators/random';
import type { Cell } from '../harness/query';
import type { Settings } from '../harness/settings';
import { gridFinder } from '../solvers/wayvox';
import { readCells } from './grid-maps';
import { chooseMaps, findMapFiles } from './map-choice';

export interface Trip {
  readonly start: Cell;
  readonly goal: Cell;
}

export interface CrowdMap {
  readonly name: string;
  readonly cells: Cells;
  /** No two share a start or a goal. */
  readonly trips: readonly Trip[];
}

const GENERATED = [
  { name: 'rooms', layout: rooms },
  { name: 'city', layout: city },
];

/** The Moving AI multi-agent benchmarks, or without any generated stand-ins. */
export function crowdMaps(settings: Settings): CrowdMap[] {
  const files = settings.folder === undefined ? [] : findMapFiles(settings.folder, '.map', ['-random-1.scen']);
  if (files.length > 0) {
    return chooseMaps(files, settings).map(({ name, file, companion }) => {
      return { name, cells: readCells(file), trips: formats.readMovingAiScenarios(readFileSync(companion, 'utf8')) };
    });
  }
  return chooseMaps(GENERATED, settings).map(({ name, layout }) => {
    const cells = layout(256, new Random(1));
    return { name, cells, trips: randomTrips(cells, 1000) };
  });
}

/** Trips that can be made, between cells from all over the map. */
export function randomTrips(cells: Cells, count: number): Trip[] {
  const random = new Random(7);
  const finder = gridFinder(cells, { diagonal: 'never' });
  const [starts, goals] = [new Set<string>(), new Set<string>()];
  const trips: Trip[] = [];
  while (trips.length < count) {
    const [start, goal] = [cells.randomOpenCell(random), cells.randomOpenCell(random)];
    if (starts.has(String(start)) || goals.has(String(goal)) || !finder.isReachable(start, goal)) continue;
    starts.add(String(start));
    goals.add(String(goal));
    trips.push({ start, goal });
  }
  return trips;
}
