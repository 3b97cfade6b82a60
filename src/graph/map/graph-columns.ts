import { checkLinkCost, checkList, isLinkCost } from '../../core/input/checks';
import { unlessAll, type Columns } from '../../core/map/columns';
import { STORE } from '../../core/map/store';
import { checkDimensions, checkGraphArrays } from './graph-input';
import type { GraphStore } from './graph-store';
import { NO_COST, NO_END } from './link-lists';
import { WaypointGraph } from './waypoint-graph';

/** The last three have a value for each link, or none if no link needs one. */
export const GRAPH_LAYOUT = {
  dimensions: Uint8Array,
  /** Of every id that was ever given; zeros for a waypoint that was removed. */
  positions: Float64Array,
  removed: Int32Array,
  linkEnds: Int32Array,
  /** `NO_COST` for a link that costs its length. */
  linkCosts: Float64Array,
  linkTerrains: Uint8Array,
  linkOneWay: Uint8Array,
};

type GraphColumns = Columns<typeof GRAPH_LAYOUT>;

/** A link is met at both its ends. It counts at its start or, if it has no direction, at the lower id. */
export function countsAt(store: GraphStore, id: number, end: number): boolean {
  return store.canLeave(end) && (!store.canEnter(end) || id < store.farId(end));
}

export function copyGraph(store: GraphStore): GraphColumns {
  const { dimensions, idCount, linkCount } = store;
  const positions = new Float64Array(idCount * dimensions);
  const removed: number[] = [];
  const linkEnds = new Int32Array(2 * linkCount);
  const costs = new Float64Array(linkCount);
  const terrains = new Uint8Array(linkCount);
  const oneWay = new Uint8Array(linkCount);

  const costOf = (end: number): number => (store.hasExplicitCost(end) ? store.costOf(end) : NO_COST);
  const oneWayOf = (end: number): number => (store.canEnter(end) ? 0 : 1);
  const compareEnds = (a: number, b: number): number =>
    store.farId(a) - store.farId(b) ||
    costOf(a) - costOf(b) ||
    store.terrainOf(a) - store.terrainOf(b) ||
    oneWayOf(a) - oneWayOf(b);

  for (let id = 0, link = 0; id < idCount; id++) {
    if (!store.has(id)) removed.push(id);
    for (let axis = 0; axis < dimensions && store.has(id); axis++)
      positions[id * dimensions + axis] = store.positions[store.slotOf(id) * dimensions + axis];
    const ends: number[] = [];
    for (let end = store.firstEnd(id); end !== NO_END; end = store.nextEnd(end)) {
      if (countsAt(store, id, end)) ends.push(end);
    }
    for (const end of ends.length > 1 ? ends.sort(compareEnds) : ends) {
      linkEnds[2 * link] = id;
      linkEnds[2 * link + 1] = store.farId(end);
      costs[link] = costOf(end);
      terrains[link] = store.terrainOf(end);
      oneWay[link++] = oneWayOf(end);
    }
  }
  return {
    dimensions: Uint8Array.of(dimensions),
    positions,
    removed: Int32Array.from(removed),
    linkEnds,
    linkCosts: unlessAll(NO_COST, costs),
    linkTerrains: unlessAll(0, terrains),
    linkOneWay: unlessAll(0, oneWay),
  };
}

export function restoreGraph(columns: GraphColumns): WaypointGraph<2 | 3> {
  const { dimensions, positions, removed, linkEnds: links, linkCosts, linkTerrains, linkOneWay } = columns;
  checkList(dimensions, 'dimensions', 1);
  const graph = new WaypointGraph({ dimensions: checkDimensions(dimensions[0]) });
  const store = graph[STORE];
  const arrays = { positions, links, costs: undefined, oneWay: linkOneWay.length > 0 && linkOneWay };
  checkGraphArrays(arrays, store.dimensions);

  const costs = linkCosts.length > 0 ? linkCosts : undefined;
  const terrains = linkTerrains.length > 0 ? linkTerrains : undefined;
  if (costs) checkList(costs, 'linkCosts', links.length / 2);
  if (terrains) checkList(terrains, 'linkTerrains', links.length / 2);
  for (let link = 0; link < linkCosts.length; link++) {
    const cost = linkCosts[link];
    if (cost !== NO_COST && !isLinkCost(cost)) checkLinkCost(cost, `linkCosts[${link}]`);
  }
  store.load({ ...arrays, costs, terrains });

  for (const id of removed) {
    if (store.firstEnd(store.id(id, 'a removed id')) !== NO_END)
      throw new RangeError(`removed waypoint ${id} has links`);
    store.remove(id);
  }
  return graph;
}
