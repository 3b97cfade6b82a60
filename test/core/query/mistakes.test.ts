import { describe, expect, it } from 'vitest';
import { FlyFinder, GraphFinder, Grid, GridFinder, VoxelWorld, WalkFinder } from '../../../src/index';
import { rectangle } from '../../support/drawings';
import { engines } from '../../support/engines';

/** The call throws a RangeError or a TypeError whose message holds `mention`. */
function expectRefusal(call: () => unknown, mention: string): void {
  expect(call).toThrow(mention);
  expect(call).toThrow(expect.toSatisfy((error) => error instanceof RangeError || error instanceof TypeError));
}

/** Hides a mistake from the compiler, as plain JavaScript would. */
const wrong = (value: unknown) => value as never;

describe('a finder refuses the rule', () => {
  const world = new VoxelWorld({ size: [4, 4, 4] });

  it.each([
    [{ diagonals: 'never' }, 'diagonals'],
    [{ diagonal: 'sometimes' }, 'sometimes'],
    [{ engine: 'gpu' }, 'gpu'],
    [{ algorithm: 'jps' }, 'jps'],
    [{ costs: { 2: NaN } }, 'NaN'],
    [{ costs: { 2: 0 } }, '0'],
    [{ costs: { 2: -3 } }, '-3'],
    [{ costs: { 2: 0.0009 } }, '0.0009'],
    [{ costs: { 2: 1_000_001 } }, '1000001'],
    [{ costs: { 256: 1 } }, '256'],
    [{ size: 0 }, '0'],
    [{ size: 1.5 }, '1.5'],
    [{ size: 17 }, '17'],
    [{ turnCost: -1 }, '-1'],
    [{ turnCost: NaN }, 'NaN'],
  ])('%o on a grid', (rules, mention) => {
    expectRefusal(() => new GridFinder(new Grid(20, 20), wrong(rules)), mention);
  });

  it.each([
    [{ size: 2 }, 'size'],
    [{ diagonal: 'never' }, 'never'],
    [{ width: 17 }, '17'],
    [{ height: 0 }, '0'],
    [{ stepUp: 17 }, '17'],
    [{ drop: 257 }, '257'],
    [{ drop: -1 }, '-1'],
    [{ climb: [256] }, '256'],
    [{ floorCosts: { 1: -2 } }, '-2'],
  ])('%o for a walker', (rules, mention) => {
    expectRefusal(() => new WalkFinder(world, wrong(rules)), mention);
  });

  it('of another kind of finder', () => {
    expectRefusal(() => new FlyFinder(world, wrong({ stepUp: 1 })), 'stepUp');
    expectRefusal(() => new GraphFinder(rectangle(), wrong({ diagonal: true })), 'diagonal');
  });
});

it('a finder refuses another kind of map', () => {
  expectRefusal(() => new GridFinder(wrong(rectangle())), 'Grid');
  expectRefusal(() => new WalkFinder(wrong(new Grid(2, 2))), 'VoxelWorld');
  expectRefusal(() => new GraphFinder(wrong([[0, 1]])), 'WaypointGraph');
});

describe.each(engines)('on %s, a refused call changes nothing', (engine) => {
  type GridMistake = (finder: GridFinder, grid: Grid) => unknown;

  it.each<[string, string, GridMistake]>([
    ['a goal off the map', '[1, 4]', (finder) => finder.findPath([0, 0], [1, 4])],
    ['a start off the map', '-1', (finder) => finder.findPath([-1, 0], [1, 0])],
    ['a fractional start', '0.5', (finder) => finder.findPath([0.5, 0], [1, 0])],
    ['a NaN goal', 'NaN', (finder) => finder.isReachable([0, 0], [NaN, 0])],
    ['a missing goal', 'undefined', (finder) => finder.findPath([0, 0], wrong(undefined))],
    [
      'a bad goal among good ones',
      '77',
      (finder) =>
        finder.findPath([0, 0], {
          anyOf: [
            [1, 0],
            [77, 0],
          ],
        }),
    ],
    ['a negative within', '-2', (finder) => finder.findPath([0, 0], { near: [1, 0], within: -2 })],
    ['a missing distance', 'distance', (finder) => finder.findPath([0, 0], wrong({ awayFrom: [1, 0] }))],
    ['an unknown option', 'nearest', (finder) => finder.findPath([0, 0], [1, 0], wrong({ nearest: true }))],
    ['an option that fields lack', 'weight', (finder) => finder.fieldTo([0, 0], wrong({ weight: 2 }))],
    ['a weight under 1', '0.5', (finder) => finder.findPath([0, 0], [1, 0], { weight: 0.5 })],
    ['a negative maxCost', '-4', (finder) => finder.fieldFrom([0, 0], { maxCost: -4 })],
    ['a NaN maxExpansions', 'NaN', (finder) => finder.findPath([0, 0], [1, 0], { maxExpansions: NaN })],
    [
      'a bad point late in avoid',
      '1.5',
      (finder) =>
        finder.findPath([0, 0], [4, 0], {
          avoid: [
            [2, 0],
            [1.5, 0],
          ],
        }),
    ],
    ['a terrain above 255', '256', (_, grid) => grid.set([2, 0], 256)],
    ['a fill that leaves the map', '9', (_, grid) => grid.fill([2, 0], [2, 9], 1)],
    ['a bad terrain late in a write', '300', (_, grid) => grid.write([1, 0], [3, 1], [1, 1, 300])],
    ['a link of negative cost', '-1', (_, grid) => grid.link([0, 0], [4, 0], { cost: -1 })],
    ['a move between distant cells', '3', (_, grid) => grid.setMove([1, 0], [3, 0], false)],
  ])('%s on a grid', (_, mention, mistake) => {
    const grid = new Grid(5, 2);
    const finder = new GridFinder(grid, { engine });
    const before = { ...finder.findPath([0, 0], [4, 0]) };
    expectRefusal(() => mistake(finder, grid), mention);
    expect({ ...finder.findPath([0, 0], [4, 0]) }).toEqual(before);
  });

  type GraphMistake = (finder: GraphFinder<2>, graph: ReturnType<typeof rectangle>) => unknown;

  it.each<[string, string, GraphMistake]>([
    ['an unknown goal', '99', (finder) => finder.findPath(0, 99)],
    ['a removed start', '3', (finder) => finder.findPath(3, 0)],
    ['a fractional id', '1.5', (finder) => finder.findPath(0, 1.5)],
    ['a NaN position', 'NaN', (_, graph) => graph.add([NaN, 0])],
    ['a move to NaN', 'NaN', (_, graph) => graph.move(1, [7, NaN])],
    ['a link to a removed waypoint', '3', (_, graph) => graph.link(0, 3)],
    ['a link of negative cost', '-1', (_, graph) => graph.link(0, 2, { cost: -1 })],
  ])('%s on a graph', (_, mention, mistake) => {
    const graph = rectangle();
    graph.remove(3);
    const finder = new GraphFinder(graph, { engine });
    expectRefusal(() => mistake(finder, graph), mention);
    expect(finder.findPath(0, 2)).toMatchObject({ points: [0, 1, 2], cost: 7 });
    expect(graph.add([0, 0])).toBe(4);
  });

  it('a goal outside a box', () => {
    const finder = new FlyFinder(new VoxelWorld({ size: [4, 4, 4] }), { engine });
    expectRefusal(() => finder.findPath([0, 0, 0], [0, 4, 0]), '[0, 4, 0]');
    expect(finder.findPath([0, 0, 0], [0, 3, 0]).cost).toBe(3);
  });

  it('a goal beyond the coordinates of an endless world, and a fill that runs into an unloaded chunk', () => {
    const world = new VoxelWorld();
    world.loadChunk([0, 0, 0]);
    const finder = new FlyFinder(world, { engine });
    expectRefusal(() => finder.findPath([0, 0, 0], [2 ** 26, 0, 0]), `${2 ** 26}`);
    expectRefusal(() => world.fill([0, 1, 0], [16, 1, 15], 1), 'loaded');
    expect(finder.findPath([0, 0, 0], [0, 3, 0]).cost).toBe(3);
  });
});
