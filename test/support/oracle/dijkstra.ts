import { keyOf, NO_HEADING, YES, type Move, type Point, type Space } from './space';

export interface Reached {
  point: Point;
  cost: number;
}

/** The least cost of every place that was reached, by `keyOf`, cheapest first. */
export type Reach = Map<number, Reached>;

interface State extends Reached {
  heading: number;
}

export function turnCostBetween(space: Space, before: number, after: number): number {
  return before === after || before === NO_HEADING || after === NO_HEADING ? 0 : space.turnCost;
}

export function costsFrom(space: Space, start: Point): Reach {
  return dijkstra(space, [start], (from) => space.moves(from));
}

/** Turns every move of the map round. A turn costs the same in both directions, so headings stay as they are. */
export function costsTo(space: Space, goals: Point[]): Reach {
  const places = space.places();
  const arrivals = new Map<number, Move[]>(places.map((place) => [keyOf(place), []]));
  for (const from of places) {
    for (const move of space.moves(from)) arrivals.get(keyOf(move.to))?.push({ ...move, to: from });
  }
  return dijkstra(space, goals, (to) => arrivals.get(keyOf(to)) ?? []);
}

function dijkstra(space: Space, sources: Point[], movesOf: (point: Point) => Move[]): Reach {
  const reach: Reach = new Map();
  const bestByHeading = Array.from({ length: 9 }, () => new Map<number, number>());
  const heap: State[] = [];
  const sourceKeys = new Set(sources.map(keyOf));

  function offer(point: Point, heading: number, cost: number): void {
    if (cost >= (bestByHeading[heading].get(keyOf(point)) ?? Infinity)) return;
    bestByHeading[heading].set(keyOf(point), cost);
    push(heap, { point, heading, cost });
  }

  for (const source of sources) offer(source, NO_HEADING, 0);
  while (heap.length > 0) {
    const { point, heading, cost } = pop(heap);
    if (cost !== bestByHeading[heading].get(keyOf(point))) continue;
    if (!reach.has(keyOf(point))) reach.set(keyOf(point), { point, cost });
    // Only a source is left whatever it is. Against the moves that is a goal, which a path may well end on.
    if (space.isStop?.(point) && !(heading === NO_HEADING && sourceKeys.has(keyOf(point)))) continue;
    for (const move of movesOf(point)) {
      if (move.legal !== YES) continue;
      const arrival = space.turnCost > 0 ? move.heading : NO_HEADING;
      offer(move.to, arrival, cost + move.cost + turnCostBetween(space, heading, arrival));
    }
  }
  return reach;
}

function push(heap: State[], state: State): void {
  let at = heap.length;
  for (; at > 0 && heap[(at - 1) >> 1].cost > state.cost; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
  heap[at] = state;
}

function pop(heap: State[]): State {
  const cheapest = heap[0];
  const last = heap.pop()!;
  if (heap.length === 0) return cheapest;
  let at = 0;
  for (let child = 1; child < heap.length; child = 2 * at + 1) {
    if (child + 1 < heap.length && heap[child + 1].cost < heap[child].cost) child++;
    if (heap[child].cost >= last.cost) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = last;
  return cheapest;
}
