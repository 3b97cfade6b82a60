import { countsAt } from './graph-columns';
import { MAX_WAYPOINTS, type GraphStore } from './graph-store';
import { NO_COST, NO_END } from './link-lists';
import type { Point3 } from '../../core/input/points';

/** Some links, as a column for each of their properties. */
interface LinkTable {
  readonly starts: Int32Array;
  readonly finishes: Int32Array;
  /** `NO_COST` for a link that costs its length. */
  readonly costs: Float64Array;
  readonly terrains: Uint8Array;
  readonly oneWay: Uint8Array;
}

/**
 * Some waypoints of a graph, and all the links among them. The journal names both ends of a link that is made, changed
 * or removed, so these take in every link that has changed.
 */
export interface GraphPatch extends LinkTable {
  readonly dimensions: 2 | 3;
  /** In ascending order, which is the order in which new waypoints get them. */
  readonly ids: Int32Array;
  readonly positions: Float64Array;
  readonly removed: Uint8Array;
}

export function patchGraph(store: GraphStore, since: number): GraphPatch {
  const edited = new Set<number>();
  store.journal.replay(since, (id) => edited.add(id));
  return describeWaypoints(store, Int32Array.from(edited).sort());
}

export function applyGraphPatch(store: GraphStore, patch: GraphPatch): void {
  const { dimensions, ids, positions, removed } = patch;
  ids.forEach((id, index) => {
    const at = index * dimensions;
    const position: Point3 = [positions[at], positions[at + 1], dimensions === 3 ? positions[at + 2] : 0];
    if (id === store.idCount) store.add(position);
    else store.move(id, position);
    if (removed[index]) store.remove(id);
  });
  relink(store, linksAmong(store, ids), patch);
}

function describeWaypoints(store: GraphStore, ids: Int32Array): GraphPatch {
  const { dimensions } = store;
  const positions = new Float64Array(ids.length * dimensions);
  const removed = new Uint8Array(ids.length);
  ids.forEach((id, index) => {
    for (let axis = 0; axis < dimensions; axis++) {
      positions[index * dimensions + axis] = store.positions[store.slotOf(id) * dimensions + axis];
    }
    removed[index] = store.has(id) ? 0 : 1;
  });
  return { dimensions, ids, positions, removed, ...linksAmong(store, ids) };
}

function linksAmong(store: GraphStore, ids: Int32Array): LinkTable {
  const among = ids.length < store.idCount ? new Set(ids) : undefined;
  const forEachLink = (visit: (id: number, end: number) => void): void => {
    for (const id of ids) {
      for (let end = store.firstEnd(id); end !== NO_END; end = store.nextEnd(end)) {
        if (countsAt(store, id, end) && (!among || among.has(store.farId(end)))) visit(id, end);
      }
    }
  };

  let count = 0;
  forEachLink(() => count++);
  const table = emptyTable(count);
  let link = 0;
  forEachLink((id, end) => {
    table.starts[link] = id;
    table.finishes[link] = store.farId(end);
    table.costs[link] = store.hasExplicitCost(end) ? store.costOf(end) : NO_COST;
    table.terrains[link] = store.terrainOf(end);
    table.oneWay[link++] = store.canEnter(end) ? 0 : 1;
  });
  return table;
}

function emptyTable(count: number): LinkTable {
  return {
    starts: new Int32Array(count),
    finishes: new Int32Array(count),
    costs: new Float64Array(count),
    terrains: new Uint8Array(count),
    oneWay: new Uint8Array(count),
  };
}

/** Replaces the old links with the new. A pair whose links are the same is left alone, to keep the journal short. */
function relink(store: GraphStore, old: LinkTable, wanted: LinkTable): void {
  const kept = new Set<number>();
  if (old.starts.length > 0) {
    const wantedByPair = describePairs(wanted);
    for (const [pair, links] of describePairs(old)) if (links === wantedByPair.get(pair)) kept.add(pair);
  }
  const hasChanged = (table: LinkTable, link: number): boolean => kept.size === 0 || !kept.has(pairOf(table, link));

  old.starts.forEach((start, link) => {
    if (hasChanged(old, link)) store.unlink(start, old.finishes[link]);
  });
  const { starts, finishes, costs, terrains, oneWay } = wanted;
  store.reserveLinks(starts.length - old.starts.length);
  starts.forEach((start, link) => {
    const cost = costs[link] === NO_COST ? undefined : costs[link];
    if (hasChanged(wanted, link)) store.link(start, finishes[link], cost, oneWay[link] === 1, terrains[link]);
  });
}

/** For each pair of linked waypoints, a text that is the same only for the same links. */
function describePairs(table: LinkTable): Map<number, string> {
  const texts = new Map<number, string>();
  table.starts.forEach((start, link) => {
    const pair = pairOf(table, link);
    const text = `${start} ${table.costs[link]} ${table.terrains[link]} ${table.oneWay[link]};`;
    texts.set(pair, (texts.get(pair) ?? '') + text);
  });
  return texts;
}

/** One number for a link's two waypoints, whichever comes first. */
function pairOf({ starts, finishes }: LinkTable, link: number): number {
  return Math.min(starts[link], finishes[link]) * MAX_WAYPOINTS + Math.max(starts[link], finishes[link]);
}
