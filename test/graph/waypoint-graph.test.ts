import { describe, expect, it } from 'vitest';
import { STORE } from '../../src/core/map/store';
import { WaypointGraph } from '../../src/graph/map/waypoint-graph';
import { entriesOf } from '../support/journal-entries';

/** Waypoints 0 to 3 at x = 0, 1, 2 and 3, of which only 0 and 1 are linked. */
function makeLine(): WaypointGraph<2> {
  return WaypointGraph.from({ dimensions: 2, positions: [0, 0, 1, 0, 2, 0, 3, 0], links: [0, 1] });
}

function allNeighbors(graph: WaypointGraph<2 | 3>): number[][] {
  return Array.from({ length: graph[STORE].idCount }, (_, id) => graph.neighbors(id));
}

describe('WaypointGraph', () => {
  it('gives ids in order and never reuses one', () => {
    const graph = new WaypointGraph();
    expect([graph.add([0, 0, 0]), graph.add({ x: 0.1, y: 2, z: 3 })]).toEqual([0, 1]);
    graph.remove(0);
    expect(graph.add([0, 0, 0])).toBe(2);
    expect(graph.position(1)).toEqual([0.1, 2, 3]);
    expect(() => graph.position(0)).toThrow(
      new RangeError('id is 0, a waypoint that was removed; expected one that is in the graph'),
    );
  });

  it('lists the waypoints that exist now', () => {
    const graph = makeLine();
    graph.remove(1);
    expect([graph.size, graph.ids()]).toEqual([3, [0, 2, 3]]);
    expect([0, 1, 4, -1, 0.5].map((id) => graph.contains(id))).toEqual([true, false, false, false, false]);
  });

  it('is made from flat arrays with no room to spare', () => {
    const positions = new Float32Array([0, 0, 3, 4, 6, 0]);
    const graph = WaypointGraph.from({ dimensions: 2, positions, links: [0, 1, 1, 2], costs: [10, 2], oneWay: [0, 1] });
    const store = graph[STORE];
    expect(allNeighbors(graph)).toEqual([[1], [0, 2], []]);
    expect(graph.position(1)).toEqual([3, 4]);
    expect([store.costOf(store.firstEnd(0)), store.leastCostPerLength(), store.positions.length]).toEqual([10, 0.4, 6]);
    expect(allNeighbors(WaypointGraph.from({ positions, links: [1, 0], oneWay: true }))).toEqual([[], [0]]);
  });

  it.each<[object, string]>([
    [{ dimensions: 4 }, 'dimensions is 4; expected 2 or 3'],
    [{ positions: [0, 0, 0] }, 'positions has 3 values; expected a flat array with 2 for each waypoint'],
    [{ positions: [0, 0, NaN, 0] }, 'positions[2] is NaN'],
    [{ positions: { length: 2 ** 25 + 2 } }, 'expected at most 16777216 (2^24)'],
    [{ links: { length: 2 ** 28 + 2 } }, 'expected at most 134217728 (2^27)'],
    [{ links: [0, 2] }, 'links[1] is 2; expected the id of one of the 2 waypoints'],
    [{ links: [1, 1] }, 'links[1] is 1; expected a waypoint other than links[0]'],
    [{ costs: [-1] }, 'costs[0] is -1; expected a finite number of 0 or more'],
    [{ costs: [1, 1] }, 'costs has 2 values; expected 1'],
    [{ oneWay: [2] }, 'oneWay[0] is 2; expected true, false, 1 or 0'],
    [{ edges: [] }, 'unknown option "edges"'],
  ])('refuses flat arrays with %j', (fault, message) => {
    expect(() => WaypointGraph.from({ dimensions: 2, positions: [0, 0, 1, 1], links: [0, 1], ...fault })).toThrow(
      message,
    );
  });

  it('records the waypoints that each edit changes', () => {
    const graph = makeLine();
    const changedBy = (edit: () => void): number[] =>
      entriesOf(graph[STORE].journal, edit)
        .map(([id]) => id)
        .sort();
    expect(entriesOf(graph[STORE].journal, () => graph.add([9, 9]))).toEqual([[4, 0, 0, 4, 0, 0]]);
    expect(changedBy(() => graph.move(4, [8, 8]))).toEqual([4]);
    expect(changedBy(() => graph.move(4, [8, 8]))).toEqual([]);
    expect(changedBy(() => graph.link(4, 1, { oneWay: true }))).toEqual([1, 4]);
    expect(changedBy(() => graph.setTerrain(1, 4, 2))).toEqual([1, 4]);
    expect(changedBy(() => graph.setTerrain(1, 4, 2))).toEqual([]);
    expect(changedBy(() => graph.remove(1))).toEqual([0, 1, 4]);
    expect(changedBy(() => graph.linkInRange(1))).toEqual([2, 3]);
    expect(changedBy(() => graph.unlink(3, 2))).toEqual([2, 3]);
    expect(changedBy(() => graph.unlink(3, 2))).toEqual([]);
  });

  it('asks canLink about each unlinked pair in range', () => {
    const graph = makeLine();
    const asked: string[] = [];
    graph.linkInRange(2, {
      canLink: (a, b) => {
        asked.push(`${a}-${b}`);
        return b !== 3;
      },
    });
    expect(asked.sort()).toEqual(['0-2', '1-2', '1-3', '2-3']);
    expect(allNeighbors(graph)).toEqual([[1, 2], [0, 2], [0, 1], []]);
  });

  function failAtThree(_a: number, b: number): boolean {
    if (b === 3) throw new Error('no line of sight');
    return true;
  }

  it.each<[(graph: WaypointGraph<2>) => unknown, string]>([
    [(graph) => graph.add([NaN, 0]), 'position is [NaN, 0]; expected finite numbers'],
    [(graph) => graph.move(0, [1e151, 0]), 'expected coordinates from -1e+150 to 1e+150'],
    [(graph) => graph.remove(4), 'id is 4; expected a waypoint id from 0 to 3'],
    [(graph) => graph.link(0, 1.5), 'link end is 1.5; expected a waypoint id from 0 to 3'],
    [(graph) => graph.link(2, 2), 'link end is 2; expected a waypoint other than its start'],
    [(graph) => graph.link(1, 2, { cost: -1 }), 'cost is -1; expected a finite number of 0 or more'],
    [(graph) => graph.link(1, 2, { terrain: 256 }), 'terrain is 256'],
    [(graph) => graph.setTerrain(1, 2, 1), 'waypoints 1 and 2 have no link'],
    [(graph) => graph.linkInRange(-1), 'range is -1; expected a number of 0 or more'],
    [(graph) => graph.linkInRange(9, { canLink: failAtThree }), 'no line of sight'],
  ])('is unchanged by a failed edit (%#)', (edit, message) => {
    const graph = makeLine();
    expect(() => edit(graph)).toThrow(message);
    expect([allNeighbors(graph), graph[STORE].journal.version]).toEqual([[[1], [0], [], []], 0]);
  });

  it('refuses a canLink that edits the graph', () => {
    const graph = makeLine();
    expect(() => graph.linkInRange(1, { canLink: () => graph.add([0, 0]) > 0 })).toThrow('canLink edited the graph');
  });

  it('refuses at once a range that would make too many links', () => {
    const graph = WaypointGraph.from({ positions: new Float64Array(3 * 20_000) });
    expect(() => graph.linkInRange(0)).toThrow('the graph would have at least 199990000 links');
  });

  it('builds and takes apart a hub of 100,000 links', () => {
    const graph = new WaypointGraph({ dimensions: 2 });
    const hub = graph.add([0, 0]);
    for (let i = 1; i <= 100_000; i++) {
      graph.link(hub, graph.add([i, 0]));
      graph.setTerrain(hub, i, 1);
    }
    for (let i = 1; i < 100_000; i++) graph.remove(i);
    expect(graph.neighbors(hub)).toEqual([100_000]);
  });
});
