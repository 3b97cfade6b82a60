import { GraphSpace } from './graph-space';
import { JsEngine } from '../core/search/js-engine';
import { GraphEncoding } from './wasm/graph-encoding';
import { WasmEngine } from '../core/wasm/wasm-engine';
import { STORE } from '../core/map/store';
import { WaypointGraph, type PositionLike } from './map/waypoint-graph';
import { GraphMoves } from './graph-moves';
import { Finder } from '../core/query/finder';
import { MovesSolver } from '../core/query/moves-solver';
import { probing } from '../core/query/interleaving';
import { checkMap, costTable, readCosts, readMethod } from '../core/input/rules';
import type { FinderRules } from '../core/query/types';
import { KERNEL } from './generated/kernel';

/** A graph has no rules beyond those of every finder: `costs` applies to the terrains of its links. */
export type GraphRules = FinderRules;

/** @internal */
export const GRAPH_RULES: readonly (keyof GraphRules)[] = ['costs', 'engine', 'algorithm'];

/** Finds paths over a `WaypointGraph`. Points are waypoint ids; a position is an id or coordinates. */
export class GraphFinder<D extends 2 | 3 = 3> extends Finder<number, number, number | PositionLike<D>> {
  declare readonly map: WaypointGraph<D>;
  declare readonly rules: Readonly<Required<GraphRules>>;

  constructor(graph: WaypointGraph<D>, rules: GraphRules = {}) {
    checkMap(graph, graph instanceof WaypointGraph, 'GraphFinder', 'WaypointGraph');
    const method = readMethod(rules, GRAPH_RULES, 'GraphFinder');
    const costs = readCosts(rules.costs);
    const recipe = { kind: 'graph', rules: { costs, ...method } };
    const solver = new MovesSolver(graph, recipe, () => {
      const moves = new GraphMoves(graph[STORE], costTable(costs));
      return {
        moves,
        interleaving: probing({ headStart: 1024, pocket: 32 }),
        js: new JsEngine((task) => new GraphSpace(moves, task)),
        wasm: new WasmEngine(KERNEL, (module) => new GraphEncoding(moves, module)),
      };
    });
    super(solver);
  }
}
