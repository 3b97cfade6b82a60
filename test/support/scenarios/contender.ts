import { STORE } from '../../../src/core/map/store';
import { PIECE_EXPANSIONS } from '../../../src/core/prepare/preparing';
import {
  CostLayer,
  FlyFinder,
  GoalSet,
  GraphFinder,
  Grid,
  GridFinder,
  HexFinder,
  PathQueue,
  VoxelWorld,
  WalkFinder,
  WaypointGraph,
} from '../../../src/index';
import { load, save, type Storable } from '../../../src/storage/index';
import type { AnyField } from '../checks/check-field';
import type { Options } from '../checks/check-path';
import type { AnyPath } from '../checks/check-points';
import { ensure } from '../checks/ensure';
import { engines, type Engine } from '../engines';
import { LAYER_COUNT } from '../oracle/filter';
import { isPoint, type Goal, type Point } from '../oracle/space';
import { applyEdit, terrainsOf, type Edit, type MapDrawing, type Scenario } from './scenario';

/** What the four finders have in common, with the kind of point left open. */
export interface AnyFinder {
  findPath(start: Point, goal: Goal, options?: Options): AnyPath;
  findPathAsync(start: Point, goal: Goal, options?: Options): Promise<AnyPath>;
  isReachable(start: Point, goal: Goal, options?: Options): boolean;
  fieldTo(goal: Goal, options?: Options): AnyField;
  fieldFrom(start: Goal, options?: Options): AnyField;
  costOf(pathOrPoints: AnyPath | Point[], options?: Options): number;
  prepare(): void;
  prepareFor(budget: { expansions: number }): boolean;
  engine: Engine;
  map: object;
}

export interface Setup {
  engine: Engine;
  algorithm: 'auto' | 'astar';
  /** Whether it follows a scenario's calls of `prepare()`. */
  prepares: boolean;
  /** Whether it is saved and loaded again after each of them, and after every third edit. */
  reloads?: boolean;
  /** Whether it prepares in slices instead, some after every edit too, so that edits and queries meet the work half done. */
  slices?: boolean;
}

const EVERY_SETUP: Setup[] = [
  { engine: 'js', algorithm: 'astar', prepares: false },
  { engine: 'js', algorithm: 'auto', prepares: true },
  { engine: 'wasm', algorithm: 'astar', prepares: true },
  { engine: 'wasm', algorithm: 'auto', prepares: false },
  { engine: 'wasm', algorithm: 'auto', prepares: true },
];

const SLICE_PIECES = [5, 1, 40, 2, 13, 1000, 3];

export const setups = EVERY_SETUP.filter(({ engine }) => engines.includes(engine));

export const FINDERS = { grid: GridFinder, hex: HexFinder, walk: WalkFinder, fly: FlyFinder, graph: GraphFinder };

/** A real finder on a real map of its own, so that what one has prepared never reaches another. */
export class Contender {
  finder: AnyFinder;
  private edits = 0;
  private slices = 0;
  private layers: CostLayer[];
  private readonly layerEdits: Edit[] = [];

  constructor(
    { map, agent }: Pick<Scenario, 'map' | 'agent'>,
    readonly setup: Setup,
  ) {
    const Finder = FINDERS[agent.kind] as unknown as new (map: object, rules: object) => AnyFinder;
    this.finder = new Finder(buildMap(map), { ...agent.rules, engine: setup.engine, algorithm: setup.algorithm });
    this.layers = this.buildLayers();
  }

  apply(step: Edit | 'prepare'): void {
    if (step[0] === 'layer') this.layerEdits.push(step as Edit);
    if (step !== 'prepare') applyEdit(this.finder.map, step, this.layers);
    else if (this.setup.prepares && !this.setup.slices) this.finder.prepare();
    if (this.setup.slices) this.prepareSome(step === 'prepare' ? 16 : 1);
    if (this.setup.reloads && (step === 'prepare' || ++this.edits % 3 === 0)) {
      this.finder = load(save(this.finder as unknown as Storable)) as unknown as AnyFinder;
      this.layers = this.buildLayers();
    }
  }

  /** The second slice has seen no edit since the first, and so may begin to build anew. */
  private prepareSome(scale: number): void {
    const pieces = SLICE_PIECES[this.slices++ % SLICE_PIECES.length];
    this.finder.prepareFor({ expansions: 1 });
    this.finder.prepareFor({ expansions: scale * pieces * PIECE_EXPANSIONS });
  }

  /** A layer belongs to one map, so a map that was loaded needs them anew. */
  private buildLayers(): CostLayer[] {
    const layers = Array.from({ length: LAYER_COUNT }, () => new CostLayer(this.finder.map as Grid));
    const { map } = this.finder;
    for (const edit of this.layerEdits)
      for (const part of map instanceof WaypointGraph ? onLiveIds(map, edit) : [edit]) applyEdit(map, part, layers);
    return layers;
  }

  /** The goal as the finder takes it. An `anyOf` of odd length becomes a `GoalSet`, from which other goals have gone. */
  realGoal(goal: Goal): Goal {
    if (isPoint(goal) || !('anyOf' in goal) || goal.anyOf.length % 2 === 0) return goal;
    const set = new GoalSet<number>(this.finder.map as Grid);
    const { anyOf } = goal;
    const gone = anyOf.map((member, index) => {
      const key = set.add(anyOf[anyOf.length - 1 - index], -1);
      set.add(member, index);
      return key;
    });
    for (const key of gone) set.delete(key);
    return set as never;
  }

  /** The options as the finder takes them, with this map's layers in place of their numbers. */
  real(options: Options): Options {
    const layers = options.extra?.map((number) => this.layers[number]);
    return layers ? { ...options, extra: (layers.length === 1 ? layers[0] : layers) as never } : options;
  }

  /** Runs one query through a queue, `expansions` at a time, and calls `between` after each unfinished slice. */
  findSliced(start: Point, goal: Goal, options: Options, expansions: number, between?: () => void): AnyPath {
    const queue = new PathQueue(this.finder as never);
    const request = queue.add(start as never, this.realGoal(goal) as never, this.real(options) as never);
    for (let slices = 0; queue.run({ expansions }).length === 0; slices++) {
      ensure(slices < 1_000_000, 'a sliced search ends', { slices });
      between?.();
    }
    return request.path as unknown as AnyPath;
  }
}

/** An edit of a graph's layer, without the waypoints that have been removed since. */
function onLiveIds(graph: WaypointGraph, edit: Edit): Edit[] {
  const [, layer, method, first, ...rest] = edit as [string, number, string, number, ...number[]];
  if (method === 'clear') return [edit];
  const last = method === 'fill' ? rest[0] : method === 'write' ? first + rest[0] - 1 : first;
  const extraAt = (id: number) => (method === 'write' ? rest[1][id - first] : rest.at(-1));
  const ids = Array.from(graph[STORE].liveIds()).filter((id) => id >= first && id <= last);
  return ids.map((id) => ['layer', layer, 'set', id, extraAt(id)]);
}

export function buildMap(map: MapDrawing): object {
  if (map.kind === 'grid') return Grid.from(map.rows);
  if (map.kind === 'endless') return new VoxelWorld();
  if (map.kind === 'box') {
    const world = new VoxelWorld({ size: map.size, origin: map.origin });
    world.write(map.origin, map.size, terrainsOf(map.rows));
    return world;
  }
  const graph = new WaypointGraph({ dimensions: map.dimensions as 2 | 3 });
  for (const position of map.positions) graph.add(position);
  for (const link of map.links) graph.link(...link);
  return graph;
}
