import { describe, expect, it } from 'vitest';
import { VoxelWorld, WalkFinder, type WalkPath, type WalkRules } from '../../src/index';
import { load, save } from '../../src/storage/index';
import { sideView } from '../support/drawings';
import { engines } from '../support/engines';

const [STONE, SLAB, FENCE, WATER, DIRT] = [1, 2, 3, 4, 5];

const kindsOf = ({ steps }: WalkPath) => steps.map(({ kind }) => kind);

describe.each(engines)('a walker on the %s engine', (engine) => {
  const walker = (world: VoxelWorld, rules: WalkRules) => new WalkFinder(world, { ...rules, engine });

  it('jumps a gap that is no wider than its rule, if there is headroom', () => {
    const world = sideView(['....', '....', '....', '#..#']);
    expect(walker(world, { jump: 1 }).findPath([0, 1, 0], [3, 1, 0])).toMatchObject({ found: false, steps: [] });
    const finder = walker(world, { jump: 2, moveCosts: { jump: 0.5 } });
    const steps = [{ to: [3, 1, 0], kind: 'jump', dig: [], build: [] }];
    expect(finder.findPath([0, 1, 0], [3, 1, 0])).toMatchObject({ cost: 4.5, steps });
    world.set([1, 3, 0], STONE);
    expect(finder.isReachable([0, 1, 0], [3, 1, 0])).toBe(false);
  });

  it('goes by the true heights of slabs and fences', () => {
    const world = sideView(['....', '....', '..#.', '32##', '####']);
    const finder = walker(world, { heights: { [SLAB]: 0.5, [FENCE]: 1.5 }, stepUp: 1.25, height: 1.5 });
    expect([0, 1].map((x) => finder.feetAt([x, 2, 0]))).toEqual([2.5, 1.5]);
    expect(finder.findPath([1, 2, 0], [0, 2, 0]).cost).toBe(2);
    expect(finder.isReachable([1, 2, 0], [2, 3, 0])).toBe(false);
    expect(finder.findPath([2, 3, 0], [1, 2, 0]).cost).toBe(2.5);
  });

  it('drops further into water than onto stone', () => {
    const world = sideView(['..', '..', '#.', '#.', '#.', '#.', '#.', '#4']);
    expect(walker(world, { climb: [WATER] }).isReachable([0, 6, 0], [1, 0, 0])).toBe(false);
    expect(walker(world, { climb: [WATER], dive: { [WATER]: 6 } }).findPath([0, 6, 0], [1, 0, 0]).cost).toBe(7);
  });

  it('steps up diagonally', () => {
    const world = new VoxelWorld({ size: [2, 4, 2] });
    world.fill([0, 0, 0], [1, 0, 1], STONE);
    world.set([1, 1, 1], STONE);
    expect(walker(world, { diagonalSteps: true }).findPath([0, 1, 0], [1, 2, 1]).cost).toBeCloseTo(Math.SQRT2 + 1);
  });

  it('digs through a wall, from the top down', () => {
    const path = walker(sideView(['.5.', '.5.', '###']), { dig: { [DIRT]: 3 } }).findPath([0, 1, 0], [2, 1, 0]);
    expect(path.cost).toBe(8);
    expect(path.points).toHaveLength(3);
    expect(path.steps.flatMap(({ dig }) => dig.map(([, y]) => y))).toEqual([2, 1]);
  });

  it('bridges and towers with no more blocks than it has, also once saved and loaded', () => {
    const world = sideView(['....', '....', '...#', '...#', '#..#']);
    const finder = load(save(walker(world, { build: { cost: 2, terrain: DIRT } })), { engine }) as WalkFinder;
    const path = finder.findPath([0, 1, 0], [3, 3, 0], { blocks: 3 });
    expect(path.cost).toBe(11);
    expect(kindsOf(path).sort()).toEqual(['step-up', 'step-up', 'walk', 'walk']);
    expect(path.steps.flatMap(({ build }) => build)).toHaveLength(3);
    expect(finder.findPath([0, 1, 0], [3, 3, 0], { blocks: 2 }).status).toBe('unreachable');
  });

  it('does not stand on what it has dug', () => {
    // It can step up to the right and back over its own head only by digging away the floor that it is heading for.
    const world = sideView(['..', '..', '5.', '.#', '##']);
    const finder = walker(world, { dig: { [DIRT]: 1 }, height: 1 });
    expect(finder.findPath([0, 1, 0], [1, 2, 0]).cost).toBe(3);
    expect(finder.findPath([0, 1, 0], [0, 3, 0]).status).toBe('unreachable');
  });
});

it.each<[WalkRules, RegExp]>([
  [{ jump: 9 }, /jump/],
  [{ stepUp: 0.6 }, /stepUp/],
  [{ heights: { 1: 0.3 } }, /multiple of 1\/16/],
  [{ heights: { 0: 0.5 } }, /heights lists terrain 0, which is not solid/],
  [{ dive: { 4: 10 } }, /dive lists terrain 4, which is not in climb/],
  [{ dig: { 1: -1 } }, /dig/],
  [{ moveCosts: { swim: 1 } as never }, /unknown kind "swim"/],
  [{ build: { cost: 1, terrain: 0 } }, /build.terrain is 0; expected a solid/],
])('refuses the rules %j', (rules, message) => {
  expect(() => new WalkFinder(new VoxelWorld(), rules)).toThrow(message);
});
