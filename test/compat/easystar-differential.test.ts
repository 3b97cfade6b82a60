import Original from 'easystarjs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import EasyStar from '../../src/compat/easystar/index';
import { Mirror } from '../../src/compat/easystar/mirror';
import { forRandomCases, times, type Random } from '../support/seeded';
import { EasyStarModel, SIDES, type Cell } from './easystar-model';

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const TILES = [0, 1, 2.5, 'grass'] as number[];
const COSTS = [0.1, 0.5, 1, 1, 2, Math.PI, 10];

/** Ours and the original, told the same things and sharing the user's arrays. */
class Twins {
  readonly both: EasyStar.js[] = [new EasyStar.js(), new Original.js()];
  readonly model: EasyStarModel;

  constructor(
    private readonly random: Random,
    minSide: number,
    maxSide: number,
  ) {
    const [width, height] = times(2, () => random.int(minSide, maxSide));
    const others = random.pick([0.1, 0.3, 0.5]);
    const grid = times(height, () => times(width, () => (random.chance(others) ? random.pick(TILES) : 0)));
    this.model = new EasyStarModel(grid, [0, TILES[3]]);
    this.tell('setGrid', grid);
    this.tell('setAcceptableTiles', this.model.acceptable);
    for (const tile of TILES) this.tell('setTileCost', tile, 1);
  }

  tell<Name extends keyof EasyStar.js>(name: Name, ...values: Parameters<EasyStar.js[Name]>): void {
    for (const instance of this.both) Reflect.apply(instance[name], undefined, values);
  }

  cell(): Cell {
    const { grid } = this.model;
    return { x: this.random.int(0, grid[0].length - 1), y: this.random.int(0, grid.length - 1) };
  }

  editCell(): void {
    const { random, model } = this;
    const { x, y } = this.cell();
    const key = `${x},${y}`;
    const cost = random.pick([0, ...COSTS.slice(1)]);
    const some = (keys: Iterable<string>) =>
      random
        .pick([key, ...keys])
        .split(',')
        .map(Number) as [number, number];
    const [spared, repriced] = [some(model.avoided), some(model.pointCosts.keys())];
    random.pick<() => unknown>([
      () => (model.grid[y][x] = random.pick(TILES)),
      () => model.grid[y].fill(random.pick([0, 0, 1]), x),
      () => (model.grid[y] = model.grid[this.cell().y].slice()),
      () => [model.avoided.add(key), this.tell('avoidAdditionalPoint', x, y)],
      () => [model.avoided.delete(String(spared)), this.tell('stopAvoidingAdditionalPoint', ...spared)],
      () => [model.pointCosts.set(key, cost), this.tell('setAdditionalPointCost', x, y, cost)],
      () => [model.pointCosts.delete(String(repriced)), this.tell('removeAdditionalPointCost', ...repriced)],
      () => [model.avoided.clear(), this.tell('stopAvoidingAllAdditionalPoints')],
      () => [model.pointCosts.clear(), this.tell('removeAllAdditionalPointCosts')],
    ])();
  }

  editRules(): void {
    const { random, model } = this;
    const [tile, cost, on] = [random.pick(TILES), random.pick(COSTS), random.chance(0.5)];
    random.pick<() => unknown>([
      () => [model.tileCosts.set(tile, cost), this.tell('setTileCost', tile, cost)],
      () => [(model.diagonals = on), this.tell(on ? 'enableDiagonals' : 'disableDiagonals')],
      () => [(model.diagonals = true), this.tell('enableDiagonals')],
      () => [(model.cornerCutting = on), this.tell(on ? 'enableCornerCutting' : 'disableCornerCutting')],
      () => (model.acceptable[1] = tile),
      () => this.tell('setAcceptableTiles', (model.acceptable = [0, tile])),
      () => this.tell('setGrid', (model.grid = model.grid.map((row) => row.slice()).reverse())),
      () => [model.entrances.clear(), this.tell('removeAllDirectionalConditions')],
    ])();
  }

  restrictCell(): void {
    const { x, y } = this.cell();
    const sides = SIDES.flat().filter(() => this.random.chance(0.4));
    this.model.entrances.set(`${x},${y}`, sides);
    this.tell('setDirectionalCondition', x, y, sides);
  }

  /** Asks both, perhaps edits the map before they calculate, and holds our answer to theirs and to the model. */
  checkQuery(): void {
    const { model } = this;
    const [start, goal] = [this.cell(), this.cell()];
    const paths: (Cell[] | null | undefined)[] = [undefined, undefined];
    const ids = this.both.map((instance, index) =>
      instance.findPath(start.x, start.y, goal.x, goal.y, (path) => (paths[index] = path)),
    );
    expect(typeof ids[0]).toBe(typeof ids[1]);
    if (ids[0] !== undefined && this.random.chance(0.3)) this.editCell();
    while (paths.includes(undefined)) {
      this.tell('calculate');
      vi.runAllTimers();
    }
    const [ours, theirs] = paths;
    if (!theirs?.length) return expect(ours).toEqual(theirs);
    expect([ours?.[0], ours?.at(-1)]).toStrictEqual([start, goal]);
    expect(model.costOf(theirs)).toBeLessThan(Infinity);
    expect(model.costOf(ours!)).toBeLessThan(model.costOf(theirs) + 1e-5);
    expect(model.costOf(ours!)).toBeCloseTo(model.leastCost(start, goal), 4);
  }
}

describe('random programs on EasyStar and on ours', () => {
  it('agree on small grids, under every rule', () => {
    vi.useFakeTimers();
    forRandomCases(200, (random) => {
      const twins = new Twins(random, 1, 8);
      if (random.chance(0.5)) twins.tell('enableSync');
      if (random.chance(0.5)) twins.tell('setIterationsPerCalculation', random.pick([1, 2.5, 20]));
      for (let step = 0; step < 40; step++) {
        twins[random.pick(['editCell', 'editRules', 'restrictCell', 'checkQuery'] as const)]();
      }
    });
  });

  it('agree on grids that are used enough to move to Wasm', () => {
    vi.useFakeTimers();
    const handovers = vi.spyOn(Mirror.prototype, 'findPath');
    forRandomCases(12, (random) => {
      const twins = new Twins(random, 24, 36);
      if (random.chance(0.3)) twins.tell('setIterationsPerCalculation', random.pick([40, 200]));
      times(random.int(0, 6), () => twins.editRules());
      for (let step = 0; step < 240; step++) {
        if (random.chance(0.015)) twins.editRules();
        twins[random.pick(['editCell', 'checkQuery'] as const)]();
      }
    });
    expect(handovers.mock.calls.length).toBeGreaterThan(200);
  });

  it('call back at the same moments and in the same order', () => {
    vi.useFakeTimers();
    forRandomCases(300, (random) => {
      // From the end of a corridor every search expands the same cells, so even the slices must agree.
      const corridor = [times(8, (x) => (x > 0 && random.chance(0.15) ? 1 : 0))];
      const limit = random.pick([1, 2, 2.5, 5, 1000]);
      const program = times(30, () => ({ action: random.int(0, 9), goal: random.int(0, 7) }));
      const [ours, theirs] = [new EasyStar.js(), new Original.js()].map((instance) => {
        const log: unknown[] = [];
        instance.setGrid(corridor);
        instance.setAcceptableTiles(0);
        instance.setIterationsPerCalculation(limit);
        const ask = (goal: number, then?: () => void) =>
          instance.findPath(0, 0, goal, 0, (path) => [log.push({ goal, path }), then?.()]);
        for (const { action, goal } of program) {
          if (action < 2) log.push(ask(goal) > 0);
          else if (action === 2) ask(goal, () => ask(7 - goal));
          else if (action === 3) instance[goal < 3 ? 'enableSync' : 'disableSync']();
          else if (action === 4) vi.runAllTimers();
          else instance.calculate();
          log.push(action);
        }
        vi.runAllTimers();
        return log;
      });
      expect(ours).toEqual(theirs);
    });
  });
});
