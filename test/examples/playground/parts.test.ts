// The parts of the playground that need no page.
import { Grid, GridFinder, HexFinder, type Point2 } from 'wayvox';
import { describe, expect, it } from 'vitest';
import { costOfLine, legalPart } from '../../../examples/playground/src/board/lines';
import { TERRAIN } from '../../../examples/playground/src/board/terrain';
import { Hexagons, SQUARES } from '../../../examples/playground/src/board/tiling';
import { History } from '../../../examples/playground/src/editing/history';
import { PaintLayer } from '../../../examples/playground/src/editing/paint-layer';
import { pickMap } from '../../../examples/playground/src/files/pick-map';
import { Timing } from '../../../examples/playground/src/race/timing';
import { Townsfolk } from '../../../examples/playground/src/scenes/townsfolk';
import { Swarm } from '../../../examples/playground/src/scenes/swarm';

describe('a swarm in a pen', () => {
  const isInPen = ([x, y]: Point2) => x >= 10 && x <= 30 && y >= 10 && y <= 30;

  /** The pen's wall is one cell thick. */
  function penned(goal: Point2) {
    const grid = new Grid(40, 40);
    const finder = new GridFinder(grid);
    const plan = () => ({ finder, field: finder.fieldTo(goal) });
    const crowd = new Swarm(grid, 1000, plan());
    const layer = new PaintLayer({ size: [40, 40], tiling: SQUARES }, (patch) => {
      grid.write(patch.min, patch.size, patch.data);
      crowd.makeWay(patch);
      crowd.follow(plan());
    });
    const wall = (from: Point2, to: Point2, radius: number) => layer.paint({ from, to, radius }, TERRAIN.wall)!;
    for (const side of [10.5, 30.5]) {
      wall([10.5, side], [30.5, side], 0.5);
      wall([side, 10.5], [side, 30.5], 0.5);
    }
    const inmates = crowd.agents.filter(({ to }) => isInPen(to));
    expect(inmates.length).toBeGreaterThan(150);
    const run = () => Array.from({ length: 60 }, () => crowd.advance(0.05));
    return { crowd, wall, run, escaped: () => inmates.filter(({ to }) => !isInPen(to)), grid };
  }

  it('makes way for a wide brush, and stays in the pen', () => {
    const { crowd, wall, run, escaped, grid } = penned([2, 2]);
    wall([16, 16], [24, 16], 6);
    run();
    expect(escaped()).toEqual([]);
    expect(crowd.agents.filter(({ to }) => grid.get(to) === TERRAIN.wall)).toEqual([]);
  });

  it('stays buried when the pen is filled, until that is undone', () => {
    const { crowd, wall, run, escaped, grid } = penned([2, 2]);
    const filling = wall([20.5, 20.5], [20.5, 20.5], 14);
    run();
    filling.undo();
    run();
    expect(escaped()).toEqual([]);
    expect(crowd.agents.filter(({ to }) => grid.get(to) === TERRAIN.wall)).toEqual([]);
  });

  it('starts again inside the pen when the goal is there too', () => {
    const { crowd, run, escaped } = penned([20, 20]);
    run();
    expect(crowd.arrivals).toBeGreaterThan(100);
    expect(escaped()).toEqual([]);
  });
});

it('keeps a roaming crowd in its pen under a wide brush, and under new rules', () => {
  const grid = new Grid(40, 40);
  const population = { rules: {}, count: 300, hasCarts: true };
  const folk = new Townsfolk(grid, population, [2, 2]);
  grid.fill([20, 0], [20, 39], TERRAIN.wall);
  const sides = ({ crowd }: Townsfolk) => Array.from(crowd, ({ position: [x] }) => Math.sign(x - 20));
  const before = sides(folk);
  grid.fill([10, 10], [19, 30], TERRAIN.wall);
  for (let step = 0; step < 100; step++) folk.advance(0.1);
  expect(folk.arrivals).toBeGreaterThan(0);
  expect(sides(folk)).toEqual(before);

  grid.fill([0, 0], [39, 39], TERRAIN.open);
  const places = ({ crowd }: Townsfolk) => Array.from(crowd, ({ position }) => position);
  expect(places(new Townsfolk(grid, { ...population, rules: { diagonal: 'never' } }, [2, 2], places(folk)))).toEqual(
    places(folk),
  );
});

it.each(['odd-r', 'even-r', 'odd-q', 'even-q', 'axial'] as const)(
  'paints a hexagon and its neighbours in %s',
  (layout) => {
    const [grid, tiling] = [new Grid(9, 9), new Hexagons(layout)];
    const layer = new PaintLayer({ size: [9, 9], tiling }, ({ min, size, data }) => grid.write(min, size, data));
    const middle = tiling.middleOf([4, 5]);
    const change = layer.paint({ from: middle, to: middle, radius: 1.1 }, 1)!;
    expect(layer.read().data.filter(Boolean)).toHaveLength(7);
    expect(new HexFinder(grid, { layout }).neighbors([4, 5]).map((cell) => grid.get(cell))).toEqual([1, 1, 1, 1, 1, 1]);
    change.undo();
    expect(layer.isBlank).toBe(true);
  },
);

describe('a line', () => {
  function priceOf(rows: string[], line: Point2[], { size = 1, turnCost = 0 } = {}) {
    const grid = Grid.from(rows);
    const rules = { costs: { 3: 3 }, size, turnCost };
    return costOfLine(line, { grid, rules, finder: new GridFinder(grid, rules) });
  }
  const slant: Point2[] = [
    [0, 0],
    [4, 1],
  ];

  it('pays for the dearest position beside it, but for its start', () => {
    expect(priceOf(['3....', '.....'], slant)).toBeCloseTo(Math.hypot(4, 1));
    expect(priceOf(['..3..', '.....'], slant)).toBeCloseTo(2 * Math.hypot(4, 1));
    expect(priceOf(['......', '......', '.....3'], slant, { size: 2 })).toBeCloseTo(1.5 * Math.hypot(4, 1));
  });

  it('costs what its steps do along a row, and pays for turns', () => {
    expect(
      priceOf(
        ['.3...', '.....'],
        [
          [0, 0],
          [2, 0],
          [4, 0],
          [4, 1],
        ],
        { turnCost: 10 },
      ),
    ).toBe(17);
    expect(priceOf(['.'], [])).toBe(Infinity);
  });

  it('ends before a wall, but not at a corner that the rules let it cut', () => {
    const finder = new GridFinder(Grid.from(['.#...', '#..#.']), { diagonal: 'always' });
    expect(
      legalPart(
        [
          [0, 0],
          [1, 1],
          [4, 1],
          [4, 0],
        ],
        finder,
      ).join(' '),
    ).toBe('0,0 1,1');
  });
});

it('forgets the oldest changes once they take too much memory, and what was undone after a new change', () => {
  const history = new History();
  const undone: string[] = [];
  const record = (name: string) => history.record({ bytes: 150e6, undo: () => undone.push(name), redo: () => {} });
  for (const name of 'abc') record(name);
  history.undo();
  record('d');
  expect(history.canRedo).toBe(false);
  while (history.canUndo) history.undo();
  expect(undone).toEqual(['c', 'd', 'b']);
});

it.each([
  { times: [50, 9, 4, 2, 2.1, 30, 2.15, 1], turns: 7, best: 2, isSteady: true },
  { times: Array.from({ length: 20 }, (_, turn) => 1.2 ** turn), turns: 12, best: 1, isSteady: false },
  { times: [5000, 4000, 4000], turns: 2, best: 4000, isSteady: false },
])('times a racer until its best is confirmed, or for $turns turns', ({ times, ...expected }) => {
  const timing = new Timing();
  do timing.add(times[timing.turns]);
  while (timing.wantsTurn);
  expect(timing).toMatchObject(expected);
});

it.each([
  ['tiles.json', 'level.json'],
  ['tiles.png', 'tiles.tsj', 'readme.txt', 'level.tmj'],
  ['arena.map.scen', 'arena.map'],
  ['tiles.png', 'tiles.tsx'],
])('finds the map last among %s, %s', async (...names) => {
  const files = names.map(
    (name) => new File([name === 'level.json' ? '{"tilesets":[{"tilecount":4}]}' : '{"tilecount":4}'], name),
  );
  expect((await pickMap(files)).name).toBe(names.at(-1));
});
