import { describe, expect, it } from 'vitest';
import { GraphFinder, WaypointGraph } from '../../src/index';
import { rectangle } from '../support/drawings';
import { searches } from '../support/engines';

describe.each(searches)('GraphFinder on $engine, $algorithm', (search) => {
  it('prices links by their length, which follows a moved waypoint', () => {
    const graph = rectangle();
    const finder = new GraphFinder(graph, search);
    expect(finder.findPath(0, 1)).toMatchObject({ points: [0, 1], corners: [0, 1], cost: 4 });
    graph.move(1, [-6, -8]);
    expect(finder.findPath(0, 1).cost).toBe(10);
  });

  it('improves a waypoint that it reaches again by a cheaper route', () => {
    const graph = WaypointGraph.from({
      dimensions: 2,
      positions: [0, 0, 0, 0, 0, 0, 0, 0],
      links: [0, 2, 0, 1, 1, 2, 2, 3],
      costs: [10, 1, 1, 20],
    });
    expect(new GraphFinder(graph, search).findPath(0, 3)).toMatchObject({ points: [0, 1, 2, 3], cost: 22 });
  });

  it('walks away from the goal to a link that costs nothing', () => {
    const graph = rectangle();
    graph.link(3, 1, { cost: 0 });
    expect(new GraphFinder(graph, search).findPath(0, 1)).toMatchObject({ points: [0, 3, 1], cost: 3 });
  });

  it('counts the cheapest of parallel links, each in its own direction', () => {
    const graph = rectangle();
    graph.link(0, 1, { cost: 1, oneWay: true });
    const finder = new GraphFinder(graph, search);
    expect([finder.findPath(0, 1).cost, finder.findPath(1, 0).cost]).toEqual([1, 4]);
  });

  it('lets only the agent with the key through a door', () => {
    const graph = rectangle();
    const guest = new GraphFinder(graph, search);
    const owner = new GraphFinder(graph, { ...search, costs: { 5: 2 } });
    guest.prepare();
    graph.setTerrain(0, 1, 5);
    expect([guest.findPath(0, 1).cost, owner.findPath(0, 1).cost]).toEqual([10, 8]);
    graph.setTerrain(0, 1, 0);
    expect(guest.findPath(0, 1).cost).toBe(4);
  });

  it('respects a one-way link in isReachable', () => {
    const graph = rectangle();
    const pit = graph.add([9, 9]);
    graph.link(2, pit, { oneWay: true });
    const finder = new GraphFinder(graph, search);
    expect([finder.isReachable(0, pit), finder.isReachable(pit, 0)]).toEqual([true, false]);
  });

  it('goes round an avoided or a removed waypoint', () => {
    const graph = rectangle();
    const finder = new GraphFinder(graph, search);
    expect(finder.findPath(0, 2, { avoid: [1] }).points).toEqual([0, 3, 2]);
    graph.remove(3);
    expect(finder.findPath(0, 2).points).toEqual([0, 1, 2]);
  });

  it('goes near a waypoint or a position', () => {
    const finder = new GraphFinder(rectangle(), search);
    expect(finder.findPath(0, { near: 2, within: 3 }).points).toEqual([0, 1]);
    expect(finder.findPath(0, { near: [-0.5, 3.5], within: 1 }).points).toEqual([0, 3]);
  });
});
