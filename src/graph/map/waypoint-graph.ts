import {
  checkBoolean,
  checkCallback,
  checkKeys,
  checkLinkCost,
  checkNumber,
  checkTerrain,
  wrongNumber,
  wrongType,
} from '../../core/input/checks';
import {
  checkDimensions,
  checkGraphArrays,
  checkLinkCount,
  checkWaypointCount,
  readWaypointPosition,
} from './graph-input';
import { GraphStore } from './graph-store';
import { linkInRange } from './link-in-range';
import { NO_END } from './link-lists';
import type { Point2, Point3, PointLike2, PointLike3 } from '../../core/input/points';
import { STORE } from '../../core/map/store';

/** A position in a graph of `D` dimensions. */
export type Position<D extends 2 | 3> = D extends 2 ? Point2 : Point3;

/** A position as input to a graph of `D` dimensions. */
export type PositionLike<D extends 2 | 3> = D extends 2 ? PointLike2 : PointLike3;

/** The kind of graph to make. */
export interface WaypointGraphOptions<D extends 2 | 3 = 3> {
  /** The number of coordinates in a position. Default: 3. */
  readonly dimensions?: D;
}

/** A whole graph in flat arrays. */
export interface WaypointGraphData<D extends 2 | 3 = 3> extends WaypointGraphOptions<D> {
  /** `dimensions` numbers for each waypoint. Ids follow this order, from 0. */
  readonly positions: ArrayLike<number>;
  /** Two ids for each link: its start, then its end. Default: no links. */
  readonly links?: ArrayLike<number>;
  /** A finite cost of 0 or more for each link. Default: the straight distances. */
  readonly costs?: ArrayLike<number>;
  /** Whether links lead only from start to end: one answer for all, or a flag for each link. Default: false. */
  readonly oneWay?: boolean | ArrayLike<boolean | number>;
}

/** How two waypoints are linked. */
export interface GraphLinkOptions {
  /** A finite cost of 0 or more. Default: the straight distance, which follows `move`. */
  readonly cost?: number;
  /** Whether the link leads only from the first waypoint to the second. Default: false. */
  readonly oneWay?: boolean;
  /** A terrain id, 0 to 255. A finder multiplies the link's cost by its own cost for this terrain. Default: 0. */
  readonly terrain?: number;
}

/** Which pairs `linkInRange` joins. */
export interface LinkInRangeOptions {
  /** Asked once for each unlinked pair in range, lower id first. It must not edit the graph. Default: all pairs. */
  readonly canLink?: (a: number, b: number) => boolean;
}

/** A map of up to 2^24 waypoints in 2D or 3D, joined by up to 2^27 links. Points are waypoint ids. */
export class WaypointGraph<D extends 2 | 3 = 3> {
  /** @internal */
  declare readonly [STORE]: GraphStore;

  /** Makes an empty graph. */
  constructor(options?: WaypointGraphOptions<D>) {
    checkKeys(options, ['dimensions'], 'option', 'WaypointGraph');
    this[STORE] = new GraphStore(checkDimensions(options?.dimensions));
  }

  /**
   * Copies a graph from flat arrays, which is quicker and takes less memory than building it point by point.
   *
   * @example
   * WaypointGraph.from({ dimensions: 2, positions: [0, 0, 3, 4, 6, 0], links: [0, 1, 1, 2] });
   */
  static from<D extends 2 | 3 = 3>(data: WaypointGraphData<D>): WaypointGraph<D> {
    return copyGraph(data);
  }

  /** The number of waypoints. */
  get size(): number {
    return this[STORE].waypointCount;
  }

  /** Whether a waypoint has this id now. */
  contains(id: number): boolean {
    return this[STORE].has(id);
  }

  /** The ids of all waypoints, in ascending order. */
  ids(): number[] {
    return Array.from(this[STORE].liveIds());
  }

  /** Adds a waypoint and returns its id: 0, 1, 2 and so on. An id is never used again. */
  add(position: PositionLike<D>): number {
    const store = this[STORE];
    checkWaypointCount(store.idCount + 1);
    return store.add(readWaypointPosition(position, store.dimensions));
  }

  /** A copy of a waypoint's position. */
  position(id: number): Position<D> {
    const store = this[STORE];
    return store.positionOf(store.cell(id, 'id'))?.slice(0, store.dimensions) as Position<D>;
  }

  /** Moves a waypoint. Its links follow, and those without a `cost` of their own cost their new length. */
  move(id: number, position: PositionLike<D>): void {
    const store = this[STORE];
    store.move(store.id(id, 'id'), readWaypointPosition(position, store.dimensions));
  }

  /** Removes a waypoint and all its links. */
  remove(id: number): void {
    this[STORE].remove(this[STORE].id(id, 'id'));
  }

  /** Joins two waypoints. Linking again adds a parallel link, and the cheapest counts. */
  link(a: number, b: number, options?: GraphLinkOptions): void {
    const store = this[STORE];
    const [from, to] = readEnds(store, a, b);
    if (from === to) throw wrongNumber(to, 'a waypoint other than its start', 'link end');
    checkKeys(options, ['cost', 'oneWay', 'terrain'], 'option', 'link');
    const { cost, oneWay = false, terrain = 0 } = options ?? {};
    const explicitCost = cost === undefined ? undefined : checkLinkCost(cost, 'cost');
    checkLinkCount(store.linkCount + 1);
    store.link(from, to, explicitCost, checkBoolean(oneWay, 'oneWay'), checkTerrain(terrain, 'terrain'));
  }

  /** Removes all links between two waypoints, both ways. */
  unlink(a: number, b: number): void {
    this[STORE].unlink(...readEnds(this[STORE], a, b));
  }

  /** Changes the terrain of all links between two waypoints, both ways: the way to open and shut a door. */
  setTerrain(a: number, b: number, terrain: number): void {
    const store = this[STORE];
    const [from, to] = readEnds(store, a, b);
    if (!store.areLinked(from, to)) throw new RangeError(`waypoints ${from} and ${to} have no link; link them first`);
    store.setTerrain(from, to, checkTerrain(terrain, 'terrain'));
  }

  /** Joins, both ways, every pair of waypoints at most `range` apart that has no link yet and passes `canLink`. */
  linkInRange(range: number, options?: LinkInRangeOptions): void {
    checkKeys(options, ['canLink'], 'option', 'linkInRange');
    checkCallback(options?.canLink, 'canLink');
    linkInRange(this[STORE], checkNumber(range, 0, Infinity, 'range'), options?.canLink);
  }

  /** The waypoints that one link leads to from this one, whatever its terrain: each once, in ascending order. */
  neighbors(id: number): number[] {
    const store = this[STORE];
    const ids = new Set<number>();
    for (let end = store.firstEnd(store.id(id, 'id')); end !== NO_END; end = store.nextEnd(end)) {
      if (store.canLeave(end)) ids.add(store.farId(end));
    }
    return [...ids].sort((a, b) => a - b);
  }
}

// This is outside the class, since the bundler renames a class that mentions itself.
function copyGraph<D extends 2 | 3>(data: WaypointGraphData<D>): WaypointGraph<D> {
  if (data === undefined) throw wrongType(data, '{ dimensions, positions, links }', 'the source of a graph');
  checkKeys(data, ['dimensions', 'positions', 'links', 'costs', 'oneWay'], 'option', 'WaypointGraph.from');
  const { dimensions, positions, links = [], costs, oneWay = false } = data;
  const arrays = { positions, links, costs, oneWay };
  const graph = new WaypointGraph<D>({ dimensions });
  checkGraphArrays(arrays, graph[STORE].dimensions);
  graph[STORE].load(arrays);
  return graph;
}

function readEnds(store: GraphStore, a: unknown, b: unknown): [from: number, to: number] {
  return [store.id(a, 'link start'), store.id(b, 'link end')];
}
