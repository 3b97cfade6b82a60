import createGraph, { type Node } from 'ngraph.graph';
import { nba } from 'ngraph.path';
import type { Network } from '../generators/streets';
import type { Solver } from '../harness/race';
import { sum } from '../harness/statistics';

interface Position {
  readonly x: number;
  readonly y: number;
}

function distance({ data: from }: Node<Position>, { data: to }: Node<Position>): number {
  const dx = from.x - to.x;
  const dy = from.y - to.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** ngraph.path's quickest exact finder, guided by the straight distance as in its README. */
export function ngraphNba({ positions, links }: Network): Solver<number, Node<Position>[]> {
  const graph = createGraph<Position>();
  for (let id = 0; 2 * id < positions.length; id++)
    graph.addNode(id, { x: positions[2 * id], y: positions[2 * id + 1] });
  for (let index = 0; index < links.length; index += 2) graph.addLink(links[index], links[index + 1]);
  const finder = nba(graph, { distance, heuristic: distance });
  return {
    solve: ({ start, goal }) => finder.find(start, goal),
    costOf: (nodes) =>
      nodes.length === 0 ? Infinity : sum(nodes.slice(1).map((node, index) => distance(nodes[index], node))),
  };
}
