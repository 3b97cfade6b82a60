// A scenario is plain data: a map, an agent and a list of calls. It prints as JSON and replays from it.
import type { Options } from '../checks/check-path';
import { GraphModel } from '../oracle/graph-model';
import { GridModel } from '../oracle/grid-model';
import { Oracle, type Agent, type Model } from '../oracle/oracle';
import { cellsOfBox, lastCell, type Goal, type Point } from '../oracle/space';
import { VoxelModel } from '../oracle/voxel-model';

/** Voxels drawn as rows along x, for each y of each z. */
export interface Patch {
  origin: number[];
  size: number[];
  rows: string[];
}

export type MapDrawing =
  | { kind: 'grid'; rows: string[] }
  | ({ kind: 'box' } & Patch)
  | { kind: 'endless' }
  | { kind: 'graph'; dimensions: number; positions: number[][]; links: [number, number, object?][] };

/**
 * A method of the map and its arguments. The data of `loadChunk` is a `Patch` with rock all round it. `'layer'` is
 * followed by a cost layer's number, and then by an edit of that.
 */
export type Edit = [method: string, ...parameters: unknown[]];

export type PathQuery = { call: 'findPath'; start: Point; goal: Goal; options: Options; slice?: number };
export type FieldQuery = { call: 'fieldTo' | 'fieldFrom'; source: Goal; options: Options; probes: Point[] };
export type Step = Edit | 'prepare' | PathQuery | FieldQuery;

export interface Scenario {
  map: MapDrawing;
  agent: Agent;
  steps: Step[];
  /** Whether the latest field is updated after every edit. A `findPath` then at most moves its goal. */
  updatesAtOnce?: boolean;
}

export function terrainsOf(rows: string[]): number[] {
  return [...rows.join('')].map((symbol) => (symbol === '.' ? 0 : symbol === '#' ? 1 : Number(symbol)));
}

export function rowsOf(terrains: ArrayLike<number>, width: number): string[] {
  const symbols = Array.from(terrains, (terrain) => '.#23456789'[terrain]).join('');
  return Array.from({ length: symbols.length / width }, (_, row) => symbols.slice(row * width, (row + 1) * width));
}

/** Makes the same call on a real map or on a model. */
export function applyEdit(target: object, [method, ...parameters]: Edit, layers: object[] = []): void {
  if (method === 'layer') return applyEdit(layers[parameters[0] as number], parameters.slice(1) as Edit);
  if (method === 'loadChunk' && parameters[1]) parameters[1] = chunkData(parameters[1] as Patch);
  (target as Record<string, (...parameters: unknown[]) => void>)[method](...parameters);
}

function chunkData({ origin, size, rows }: Patch): Uint8Array {
  const data = new Uint8Array(4096).fill(1);
  const terrains = terrainsOf(rows);
  cellsOfBox(origin, lastCell(origin, size)).forEach(([x, y, z], index) => {
    data[(x & 15) + 16 * (y & 15) + 256 * (z & 15)] = terrains[index];
  });
  return data;
}

export function oracleFor(map: MapDrawing, agent: Agent): Oracle {
  return new Oracle(modelOf(map), agent);
}

export function editOracle(oracle: Oracle, edit: Edit): void {
  applyEdit(oracle.model, edit, oracle.layers);
  oracle.forget();
}

function modelOf(map: MapDrawing): Model {
  if (map.kind === 'endless') return new VoxelModel();
  if (map.kind === 'grid') {
    const model = new GridModel(map.rows[0].length, map.rows.length);
    model.write([0, 0], [model.width, model.height], terrainsOf(map.rows));
    return model;
  }
  if (map.kind === 'box') {
    const model = new VoxelModel(map);
    model.write(map.origin, map.size, terrainsOf(map.rows));
    return model;
  }
  const model = new GraphModel();
  for (const position of map.positions) model.add(position);
  for (const link of map.links) model.link(...link);
  return model;
}
