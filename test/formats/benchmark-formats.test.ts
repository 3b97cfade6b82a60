import { describe, expect, it } from 'vitest';
import {
  readDimacs,
  readMovingAiMap,
  readMovingAiScenarios,
  readVoxelMap,
  readVoxelScenarios,
} from '../../src/formats/index';
import { GraphFinder } from '../../src/index';
import { drawn, refusalOf, rowsOf, solidsOf } from './inspect';
import { COORDINATES, GRAPH, MOVING_AI, SCENARIOS, VOXEL_MAP, VOXEL_SCENARIOS } from './sample-files';

describe('Moving AI maps', () => {
  it('gives each kind of obstacle its own terrain', () => {
    const file = readMovingAiMap(MOVING_AI);
    expect(rowsOf(file).join(' ')).toBe('0,0,2,0 0,1,1,0 0,0,0,3');
    expect(file).toMatchObject({ kind: 'grid', size: [4, 3], legend: { '.': 0, S: 0, '@': 1, T: 2, W: 3 } });
  });

  it('takes the header in any order and letter case', () => {
    const shuffled = MOVING_AI.replace(/^[^]*map\n/, 'WIDTH 4\nType Octile\nHeight\t3\nMAP\n');
    expect(rowsOf(readMovingAiMap(shuffled))).toEqual(rowsOf(readMovingAiMap(MOVING_AI)));
  });

  it('opens the characters named as passable', () => {
    expect(drawn(readMovingAiMap(MOVING_AI, { passable: ['T', 'W'] }))).toEqual(['....', '.##.', '....']);
  });

  it.each([
    ['.@@S', '.@@', 'line 6: the row has 3 cells, but the header gives a width of 4'],
    ['...W\n', '', 'line 6: the file ends after 2 of 3 rows'],
    ['...W\n', '...W\n....\n', 'line 8: the header gives a height of 3, but there are more rows'],
    ['.@@S', '.@?S', 'line 6, column 3: cannot tell what is open and what blocks: "?"'],
    ['width 4\n', '', 'line 3: the header lacks the width'],
    ['width 4', 'width four', 'line 3: expected a whole number from 1 for the width, but found "four"'],
    ['width 4', 'height 4', 'line 3: the header gives the height twice'],
    ['octile', 'hex', 'line 1: the map\'s type is "hex"'],
    ['map\n', '', 'line 1: expected a Moving AI header'],
  ])('refuses %j changed to %j', (from, to, message) => {
    expect(() => readMovingAiMap(MOVING_AI.replace(from, to), { name: 'a.map' })).toThrow(`a.map: ${message}`);
  });
});

describe('scenarios', () => {
  it('reads the ends, the cost and the line', () => {
    expect(readMovingAiScenarios(SCENARIOS)).toEqual([
      { start: [0, 0], goal: [2, 2], cost: 4, line: 2 },
      { start: [1, 0], goal: [0, 1], cost: 2, line: 3 },
    ]);
    expect(readVoxelScenarios(VOXEL_SCENARIOS)[0]).toEqual({ start: [0, 0, 0], goal: [2, 0, 0], cost: 4, line: 3 });
  });

  it('takes a length of 0 between different cells for no path', () => {
    const costs = readMovingAiScenarios('0 m 9 9 1 1 2 2 0\n0 m 9 9 1 1 1 1 0').map(({ cost }) => cost);
    expect(costs).toEqual([Infinity, 0]);
  });

  it.each([
    '0 my old yard.map 4 3 0 1 2 2 2.5',
    '0;yard.map;4;3;0;1;2;2;2,5',
    '0,yard.map,4,3,0,1,2,2,2.5',
    '0,"old yard.map",4,3,0,1,2,2,2.5',
    'bucket map width height x y x y length\n0 yard.map 4 3 0 1 2 2 2.5',
  ])('reads %j', (text) => {
    expect(readMovingAiScenarios(text)).toMatchObject([{ start: [0, 1], goal: [2, 2], cost: 2.5 }]);
  });

  it.each([
    ['version 1\n0 m 4 3 0 1 2 2', 'line 2: expected "BUCKET MAP'],
    ['0 m 4 3 0 1 2 2 2.5 7', 'line 1: expected "BUCKET MAP'],
    ['0 m 4 3 0 1.5 2 2 2.5', 'line 1: expected a whole number'],
    ['0 m 4 3 0 1 2 2 -1', 'line 1: the length -1 is negative'],
    ['version 2\n0 m 4 3 0 1 2 2 1', 'line 1: scenarios of version "2"'],
    ['version 1\n', 'found no scenario'],
  ])('refuses %j', (text, message) => {
    expect(refusalOf(() => readMovingAiScenarios(text)).message).toContain(message);
  });
});

describe('Moving AI voxel maps', () => {
  it('blocks the listed voxels', () => {
    const file = readVoxelMap(VOXEL_MAP);
    expect(file.size).toEqual([3, 2, 4]);
    expect(solidsOf(file)).toEqual({ '1,0,0': 1, '1,1,0': 1, '2,1,3': 1 });
  });

  it.each([
    ['voxel 3 2 4\n1 2 0', 'line 2: voxel 1 2 0 is outside the 3×2×4 box'],
    ['voxel 3 2 4\n1 1', 'line 2: expected "X Y Z", but found "1 1"'],
    ['1 1 1\nvoxel 3 2 4', 'line 1: expected "voxel SIZE_X'],
    ['rev_voxel 3 2 4', 'line 1: expected "voxel SIZE_X'],
    ['voxel 3 0 4', 'line 1: a map of 3×0×4 voxels is empty'],
  ])('refuses %j', (text, message) => {
    expect(refusalOf(() => readVoxelMap(text)).message).toContain(message);
  });
});

describe('DIMACS graphs', () => {
  it('makes a one-way link of each arc, and counts waypoints from 0', () => {
    const file = readDimacs(GRAPH);
    const finder = new GraphFinder(file.map);
    expect(file).toMatchObject({ kind: 'graph', size: [3, 4], firstNode: 1 });
    expect(finder.findPath(0, 2)).toMatchObject({ cost: 9, points: [0, 1, 2] });
    expect(finder.findPath(1, 0)).toMatchObject({ cost: 11, points: [1, 2, 0] });
  });

  it('places the waypoints by the .co file', () => {
    expect(readDimacs(GRAPH, { coordinates: COORDINATES }).map.position(1)).toEqual([-3, 4]);
  });

  it('takes loops, parallel arcs and arcs that cost nothing', () => {
    const { map } = readDimacs('p sp 2 3\na 1 1 3\na 1 2 8\na 1 2 0');
    expect(new GraphFinder(map).findPath(0, 1).cost).toBe(0);
  });

  it.each([
    ['a 3 1 7\n', '', 'line 5: the file ends after 3 of 4 lines'],
    ['a 3 1 7\n', 'a 3 1 7\na 2 1 1', 'line 7: the header promises 4 lines "a FROM TO COST", but there are more'],
    ['a 3 1 7', 'a 4 1 7', 'line 6: there is no node 4; the graph has nodes 1 to 3'],
    ['a 3 1 7', 'a 0 1 7', 'line 6: expected a whole number from 1 for a node'],
    ['a 3 1 7', 'a 3 1 -7', 'line 6: the cost -7 is negative'],
    ['a 3 1 7', 'a 3 1 1,234', 'line 6: expected a number for the cost, but found "1,234"'],
    ['p sp', 'p edge', 'line 2: expected "p sp NODES ARCS"'],
  ])('refuses %j changed to %j', (from, to, message) => {
    expect(refusalOf(() => readDimacs(GRAPH.replace(from, to))).message).toContain(message);
  });

  it.each([
    ['co 3', 'co 2', 'line 1: these are for 2 nodes, but the graph has 3'],
    ['v 3', 'v 2', 'line 4: node 2 is placed twice'],
  ])('blames the coordinates for %j changed to %j', (from, to, message) => {
    const read = () => readDimacs(GRAPH, { name: 'towns.gr', coordinates: COORDINATES.replace(from, to) });
    expect(read).toThrow(`the coordinates of towns.gr: ${message}`);
  });
});
