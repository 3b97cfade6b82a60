import type { FinderKind, MapKind } from '../core/kind';
import { STORE } from '../core/map/store';
import { GRAPH_RULES, GraphFinder } from './graph-finder';
import { WaypointGraph } from './map/waypoint-graph';
import { copyGraph, GRAPH_LAYOUT, restoreGraph } from './map/graph-columns';
import { applyGraphPatch, patchGraph, type GraphPatch } from './map/graph-patch';

export const GRAPH_MAP: MapKind<WaypointGraph<2 | 3>, GraphPatch, typeof GRAPH_LAYOUT> = {
  name: 'graph',
  layout: GRAPH_LAYOUT,
  owns: (map) => map instanceof WaypointGraph,
  copy: (map) => copyGraph(map[STORE]),
  restore: restoreGraph,
  patch: (map, since) => patchGraph(map[STORE], since),
  apply: (map, patch) => applyGraphPatch(map[STORE], patch),
};

export const GRAPH_FINDER: FinderKind<WaypointGraph<2 | 3>> = {
  name: 'graph',
  map: GRAPH_MAP,
  rules: GRAPH_RULES,
  create: (map, rules) => new GraphFinder(map, rules),
};
