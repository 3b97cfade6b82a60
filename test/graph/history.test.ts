// What a graph costs follows what it holds now, and what is asked of it.
import { describe, expect, it } from 'vitest';
import { STORE } from '../../src/core/map/store';
import { GraphRows } from '../../src/graph/wasm/graph-rows';
import { CostLayer, GraphFinder, PathQueue, WaypointGraph } from '../../src/index';
import { load, save } from '../../src/storage/index';
import { countCalls } from '../support/counting';
import { engines } from '../support/engines';
import { forRandomCases, Random, times } from '../support/seeded';

function town(side: number, costOf?: () => number): WaypointGraph<2> {
  const graph = new WaypointGraph({ dimensions: 2 });
  for (let id = 0; id < side * side; id++) {
    graph.add([id % side, Math.floor(id / side)]);
    if (id % side > 0) graph.link(id - 1, id, { cost: costOf?.() });
    if (id >= side) graph.link(id - side, id, { cost: costOf?.() });
  }
  return graph;
}

describe.each(engines)('on %s', (engine) => {
  it.each(['one by one', 'all at once'])('waypoints that came and went %s leave no work behind', (order) => {
    const graph = town(30);
    const finder = new GraphFinder(graph, { engine });
    const visit = (count: number) => {
      const ids = times(count, (index) => graph.add([index, -1]));
      for (const id of ids) graph.link(id, id % 900);
      if (count > 1) finder.findPath(0, 1);
      for (const id of ids) graph.remove(id);
    };
    if (order === 'all at once') visit(50_000);
    else times(50_000, () => visit(1));
    const rows = countCalls(GraphRows.prototype, 'write');
    expect(finder.findPath(0, 899).cost).toBe(58);
    expect(rows.count).toBeLessThanOrEqual(900);
    expect(graph[STORE].positions.length / 2).toBeLessThan(3000);
  });

  it('a temporary link costs that link', () => {
    const random = new Random(1);
    const graph = town(100, () => 1 + random.fraction());
    const finder = new GraphFinder(graph, { engine });
    const { cost } = finder.findPath(0, 2);
    const reads = countCalls(graph[STORE], 'costOf');
    graph.link(0, 2, { cost: 0.25 });
    expect(finder.findPath(0, 2).cost).toBe(0.25);
    graph.unlink(0, 2);
    expect(finder.findPath(0, 2).cost).toBe(cost);
    expect(reads.count).toBeLessThan(300);
  });

  it('small fields near a position soon cease to look at every waypoint', () => {
    const graph = town(100);
    const finder = new GraphFinder(graph, { engine });
    const sizeAt = (x: number) => [...finder.fieldTo({ near: [x, 50], within: 1 }, { maxCost: 1 })].length;
    expect(new Set(times(20, (x) => sizeAt(x + 10)))).toEqual(new Set([13]));
    const reads = countCalls(graph[STORE], 'slotOf');
    expect(sizeAt(70)).toBe(13);
    expect(reads.count).toBeLessThan(1000);
  });

  it('answers through heavy churn as a graph does that never had the removed waypoints', () => {
    forRandomCases(3, (random) => {
      const graph = new WaypointGraph({ dimensions: 2 });
      const finder = new GraphFinder(graph, { engine });
      const extra = new CostLayer(graph);
      const queue = new PathQueue(finder);
      const position = (): [number, number] => [random.int(0, 50), random.int(0, 50)];
      let live: number[] = [];
      let links: [number, number, { cost?: number; oneWay: boolean }][] = [];
      for (let round = 0; round < 8; round++) {
        live.push(...times(random.pick([60, 700, 2500]), () => graph.add(position())));
        if (random.chance(0.5)) finder.nearest([0, 0]);
        queue.add(live[0], random.pick(live));
        queue.run({ expansions: 2 });
        live = random.shuffled(live);
        for (const id of live.splice(60)) graph.remove(id);
        live.sort((a, b) => a - b);
        links = links.filter(([a, b]) => live.includes(a) && live.includes(b));
        for (const [a, b] of times(150, () => random.shuffled(live))) {
          links.push([a, b, { cost: random.pick([undefined, random.int(1, 90)]), oneWay: random.chance(0.3) }]);
          graph.link(...links.at(-1)!);
        }
        graph.move(random.pick(live), position());
        if (random.chance(0.4)) finder.prepare();
        for (const { path } of queue.run()) expect(finder.costOf(path)).toBeCloseTo(path.cost);

        const twin = new WaypointGraph({ dimensions: 2 });
        for (const id of live) twin.add(graph.position(id));
        for (const [a, b, options] of links) twin.link(live.indexOf(a), live.indexOf(b), options);
        const twinExtra = new CostLayer(twin);
        extra.clear();
        extra.set(live[7], 9);
        twinExtra.set(7, 9);
        const reference = new GraphFinder(twin, { engine: 'js', algorithm: 'astar' });
        expect(graph.ids()).toEqual(live);
        expect(graph[STORE].leastCostPerLength()).toBe(twin[STORE].leastCostPerLength());
        const loaded = load(save(finder)) as GraphFinder;
        for (let query = 0; query < 10; query++) {
          const [from, to, near] = [random.int(0, 59), random.int(0, 59), { near: position(), within: 9 }];
          const { cost } = reference.findPath(from, to);
          for (const each of [finder, loaded]) expect(each.findPath(live[from], live[to]).cost).toBeCloseTo(cost, 3);
          const dearer = reference.findPath(from, near, { extra: twinExtra }).cost;
          expect(finder.findPath(live[from], near, { extra }).cost).toBeCloseTo(dearer, 3);
          expect(finder.nearest(near.near)).toBe(live[reference.nearest(near.near)!]);
        }
      }
    });
  });
});
