import type { GraphModel } from './graph-model';
import { distanceBetween, NO, NO_HEADING, perPoint, terrainCost, YES } from './space';
import type { Costs, Move, Point, Space } from './space';

export function graphSpace(model: GraphModel, rules: { costs?: Costs }, avoid: number[]): Space {
  const avoided = new Set(avoid);
  const positionOf = (point: Point) => (typeof point === 'number' ? model.waypoint(point).position : point);
  const distance = (a: Point, b: Point) => distanceBetween(positionOf(a), positionOf(b));

  function moves(from: number): Move[] {
    return model
      .waypoint(from)
      .arcs.filter(({ to, terrain }) => !avoided.has(to) && terrainCost(rules.costs, terrain) < Infinity)
      .map(({ to, cost = distance(from, to), terrain }) => ({
        to,
        cost: cost * terrainCost(rules.costs, terrain),
        legal: YES,
        isLink: true,
        heading: NO_HEADING,
      }));
  }

  return {
    turnCost: 0,
    stands: (id: number) => (model.has(id) && !avoided.has(id) ? YES : NO),
    moves: perPoint(moves),
    places: () => model.ids().filter((id) => !avoided.has(id)),
    positionOf,
    distance,
    gap: distance,
  };
}
