import createGraph, { type Node } from 'ngraph.graph';
import { nba } from 'ngraph.path';
import { OPEN, type Cells } from '../generators/cells';
import type { Network } from '../generators/streets';
import type { Cell } from '../harness/query';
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

/** The same finder on the open cells of a map, as hexagons whose odd rows are pushed right, guided by the count of steps. */
export function ngraphHexagons(cells: Cells): Solver<Cell, Node<Position>[]> {
  const { width, height } = cells;
  const graph = createGraph<Position>();
  const isOpen = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < width && cells.get(x, y) === OPEN;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isOpen(x, y)) continue;
      graph.addNode(y * width + x, { x: x - (y >> 1), y });
      const earlier = [
        [x - 1, y],
        [x - 1 + (y & 1), y - 1],
        [x + (y & 1), y - 1],
      ];
      for (const [i, j] of earlier) if (isOpen(i, j)) graph.addLink(y * width + x, j * width + i);
    }
  }
  const finder = nba(graph, {
    distance: () => 1,
    heuristic: ({ data: a }, { data: b }) =>
      Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y), Math.abs(a.x + a.y - b.x - b.y)),
  });
  return {
    solve: ({ start, goal }) => finder.find(start[1] * width + start[0], goal[1] * width + goal[0]),
    costOf: (nodes) => (nodes.length === 0 ? Infinity : nodes.length - 1),
  };
}
