import { describe, expect, it } from 'vitest';
import type { Point2 } from '../../src/index';
import { engines } from '../support/engines';
import { cellsOfBox } from '../support/oracle/space';
import { forRandomCases, times } from '../support/seeded';
import { Stage } from './stage';

const cells = (min: Point2, max: Point2) => cellsOfBox(min, max) as Point2[];

describe.each(engines)('on %s', (engine) => {
  it.each([1, 3, 6, 10])('two agents pass head-on in a corridor with one bay, at x = %i', (bay) => {
    const stage = new Stage(engine, ['#'.repeat(bay) + '.'.padEnd(12 - bay, '#'), '............']);
    stage.add([0, 1], { goal: [11, 1] });
    stage.add([11, 1], { goal: [0, 1] });
    expect(stage.stepsToArrive()).toBeLessThan(30);
  });

  it.each(['never', 'no-corners', 'always'] as const)(
    'two groups pass through one door, with diagonals %s',
    (diagonal) => {
      const rows = times(7, (y) => (y === 3 ? '...............' : '.......#.......'));
      const stage = new Stage(engine, rows, { diagonal });
      for (const [x, y] of cells([0, 0], [2, 6])) {
        stage.add([x, y], { goal: [14 - x, y] });
        stage.add([14 - x, y], { goal: [x, y] });
      }
      expect(stage.stepsToArrive()).toBeLessThan(200);
    },
  );

  it('an agent parked in a doorway makes way, and returns', () => {
    const stage = new Stage(engine, ['...#...', 'a..p..A', '...#...']);
    expect(stage.stepsToArrive()).toBeLessThan(12);
    expect(stage.agents.p.position).toEqual([3, 1]);
  });

  it('an agent takes the next aisle rather than drive another out of its own', () => {
    const stage = new Stage(engine, ['a....p....A', '.#########.', '...........']);
    expect([stage.run(14), stage.agents.a.status]).toEqual([14, 'arrived']);
    expect(stage.agents.p.position).toEqual([5, 0]);
  });

  it.each([0, 5])('agents who must go round one another at a junction do, also if one has priority %i', (priority) => {
    const rows = ['.............', '.#####.#####.', '.#####.#####.', '.............'];
    const three = [
      [7, 0, 5, 0],
      [6, 1, 11, 0],
      [6, 0, 6, 1],
    ];
    const four = [
      [6, 3, 4, 3],
      [7, 3, 1, 3],
      [5, 3, 3, 3],
      [4, 3, 11, 3],
    ];
    for (const trips of [three, four]) {
      const stage = new Stage(engine, rows);
      trips.forEach(([x, y, ...goal], i) => stage.add([x, y], { goal, priority: i === 0 ? priority : 0 }));
      expect(stage.stepsToArrive()).toBeLessThan(200);
    }
  });

  it('all arrive among the aisles of a warehouse, where detours meet agents that back out', () => {
    forRandomCases(6, (random) => {
      const rows = times(10, (y) => times(25, (x) => (x % 6 === 0 || y % 3 === 0 ? '.' : '#')).join(''));
      const stage = new Stage(engine, rows);
      const open = cells([0, 0], [24, 9]).filter(([x, y]) => rows[y][x] === '.');
      const [starts, goals] = times(2, () => random.shuffled(open));
      times(30, (i) => stage.add(starts[i], { goal: goals[i] }));
      expect(stage.stepsToArrive(600)).toBeLessThan(600);
    });
  });

  it('a large body and a slow agent pass small, quick ones in a door', () => {
    const stage = new Stage(engine, [
      '......#......',
      '.............',
      '.............',
      '......#......',
      '......#......',
    ]);
    stage.add([0, 1], { goal: [11, 1], size: 2 });
    stage.add([0, 4], { goal: [12, 4], stepsPerMove: 3 });
    for (const [x, y] of cells([11, 0], [12, 3])) stage.add([x, y], { goal: [12 - x, y] });
    expect(stage.stepsToArrive()).toBeLessThan(120);
  });

  const ROOM = times(8, () => '.'.repeat(14));
  const HALL = times(7, (y) => (y === 3 || y === 4 ? '.'.repeat(18) : '.....########.....'));
  it.each<[string, string[], ...[start: Point2, goal: Point2, size: number][]]>([
    ['one has its back to a wall', ROOM, [[2, 2], [0, 2], 2], [[0, 2], [9, 2], 2]],
    ['a small one is in a corner', ROOM, [[2, 0], [0, 0], 2], [[0, 0], [9, 0], 1]],
    ['they meet in a hall', HALL, [[0, 3], [16, 3], 2], [[16, 3], [0, 3], 2]],
    ['their goals lie in a hall, the other way round', HALL, [[6, 3], [10, 3], 2], [[11, 3], [6, 3], 1]],
  ])('large bodies get past one another when %s', (_, rows, ...trips) => {
    const stage = new Stage(engine, rows);
    for (const [start, goal, size] of trips) stage.add(start, { goal, size });
    expect(stage.stepsToArrive(600)).toBeLessThan(600);
  });

  it.each(['a', 'b'])('the higher priority goes first through a door: %s', (first) => {
    const stage = new Stage(engine, ['a.#.A', '.....', 'b.#.B']);
    stage.agents[first].priority = 1;
    stage.run(3);
    expect(stage.agents[first].position).toEqual([2, 1]);
  });

  it('all arrive on random cluttered maps, a quarter full', () => {
    forRandomCases(4, (random) => {
      // Pillars that never touch leave no dead ends, and cut nothing off.
      const isPillar = (x: number, y: number) => x % 2 === 1 && y % 2 === 1 && random.chance(0.7);
      const rows = times(11, (y) => times(15, (x) => (isPillar(x, y) ? '#' : '.')).join(''));
      const stage = new Stage(engine, rows, { diagonal: random.pick(['never', 'no-corners', 'always'] as const) });
      const open = cells([0, 0], [14, 10]).filter(([x, y]) => rows[y][x] === '.');
      const [starts, goals] = times(2, () => random.shuffled(open));
      times(35, (i) => stage.add(starts[i], { goal: goals[i] }));
      expect(stage.stepsToArrive()).toBeLessThan(300);
    });
  });

  it('others go round one that holds a doorway, or wait until it gives way', () => {
    const stage = new Stage(engine, ['a..p..A', '...#...', '...#...', '.......']);
    const { a, p } = stage.agents;
    p.hold = true;
    expect(stage.stepsToArrive()).toBe(12);
    stage.edit('set', [3, 3], 1);
    a.goal = [0, 0];
    stage.run(20);
    expect([a.position, a.status]).toEqual([[4, 0], 'waiting']);
    p.hold = false;
    expect(stage.stepsToArrive()).toBeLessThan(12);
  });

  it.each([2, 3, 5, 8])('%i agents who fill a dead end in the wrong order back out', (count) => {
    const wall = '....' + '#'.repeat(count);
    const stage = new Stage(engine, [wall, wall, '.'.repeat(4 + count), wall, wall]);
    times(count, (i) => stage.add([4 + i, 2], { goal: [3 + count - i, 2] }));
    expect(stage.stepsToArrive()).toBeLessThan(10 + 4 * count ** 2);
  });

  it.each(['never', 'no-corners'] as const)(
    '200 agents sent to one cell come to rest round it, with diagonals %s',
    (diagonal) => {
      const stage = new Stage(
        engine,
        times(30, () => '.'.repeat(44)),
        { diagonal },
      );
      const agents = cells([0, 0], [9, 19]).map((start) => stage.add(start, { goal: [30, 15] }));
      expect(stage.stepsToArrive()).toBeLessThan(150);
      expect(stage.run(20)).toBe(0);
      expect(stage.crowd.at([30, 15])).toBeDefined();
      // 200 cells fill a diamond of radius 10.
      expect(Math.max(...agents.map(({ position: [x, y] }) => Math.hypot(x - 30, y - 15)))).toBeLessThanOrEqual(11);
    },
  );
});
