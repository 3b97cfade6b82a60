import { describe, expect, it } from 'vitest';
import { GoalSet, GraphFinder, Grid, GridFinder, WaypointGraph } from '../../../src/index';
import { STORE } from '../../../src/core/map/store';
import { countCalls } from '../../support/counting';
import { engines } from '../../support/engines';
import { ExpectedPath } from '../../support/checks/check-path';
import { Contender } from '../../support/scenarios/contender';
import { streetsScenario } from '../../support/scenarios/graph-scenarios';
import { smallGridScenario } from '../../support/scenarios/grid-scenarios';
import { editOracle, oracleFor, type Scenario } from '../../support/scenarios/scenario';
import { smallBoxScenario } from '../../support/scenarios/voxel-scenarios';
import { forRandomCases, Random, times } from '../../support/seeded';

describe('the cheapest of many goals agrees with the oracle', () => {
  it.each<[string, number, (random: Random) => Scenario]>([
    ['grids', 25, smallGridScenario],
    ['hexagons', 20, (random) => smallGridScenario(random, 'hex')],
    ['streets', 2, streetsScenario],
    ['walkers', 10, (random) => smallBoxScenario(random, 'walk')],
    ['flyers', 6, (random) => smallBoxScenario(random, 'fly')],
  ])('for %s', (_, runs, draw) => {
    let found = 0;
    forRandomCases(runs, (random) => {
      const scenario = draw(random);
      const oracle = oracleFor(scenario.map, scenario.agent);
      const contenders = engines.map(
        (engine) => new Contender(scenario, { engine, algorithm: 'auto', prepares: true }),
      );
      for (const step of scenario.steps) {
        if (Array.isArray(step)) editOracle(oracle, step);
        if (step === 'prepare' || Array.isArray(step)) for (const contender of contenders) contender.apply(step);
        else if (step.call === 'findPath' && oracle.space().places().length > 0) {
          const { start, options } = step;
          const places = oracle.space().places();
          // Most goals lie on a few places, so that the nearest are often out of reach.
          const few = times(random.int(3, 12), () => random.pick(places));
          const near = () => ({ near: random.pick(few), within: random.pick([0, 0, 1, 1.5]) });
          const goal = { anyOf: times(random.int(14, 70), () => (random.chance(0.5) ? near() : random.pick(few))) };
          const expected = new ExpectedPath(oracle, start, goal, options);
          for (const contender of contenders) {
            const path = contender.finder.findPath(start, contender.realGoal(goal), contender.real(options));
            expected.check(path);
            if (path.found && path.cost > 0) found++;
          }
        }
      }
    });
    expect(found).toBeGreaterThan(runs / 2);
  });
});

describe.each(engines)('a GoalSet on %s', (engine) => {
  it('says what was reached, and follows its edits', () => {
    const grid = Grid.from(['..#..', '.....']);
    const finder = new GridFinder(grid, { engine, diagonal: 'never' });
    const set = new GoalSet<string>(grid);
    set.add([3, 0], 'behind the wall');
    const key = set.add({ near: [0, 1], within: 0 }, 'at hand');
    expect([set.size, finder.findPath([1, 0], set).reached]).toEqual([2, 'at hand']);
    expect([set.delete(key), set.delete(key)]).toEqual([true, false]);
    expect(finder.findPath([1, 0], set)).toMatchObject({ reached: 'behind the wall', cost: 4 });
    set.clear();
    expect(finder.findPath([1, 0], set).status).toBe('unreachable');
    expect(() => finder.findPath([1, 0], new GoalSet(new WaypointGraph()))).toThrow('a GoalSet of another map');
  });

  it('edits only a few goals of a pile on one cell', () => {
    const grid = new Grid(9, 9);
    const set = new GoalSet<number>(grid);
    const keys = times(5000, (index) => set.add([4, 4], index));
    const filtered = countCalls(Array.prototype, 'filter', function (this: unknown[]) {
      return this.length;
    });
    for (const key of keys.slice(0, 100)) set.delete(key);
    expect(filtered.count).toBeLessThan(100 * 200);
    expect(new GridFinder(grid, { engine }).findPath([0, 0], set).reached).toBe(100);
  });

  it('follows a waypoint that is moved, without a look at the others', () => {
    const graph = new WaypointGraph({ dimensions: 2 });
    const set = new GoalSet<number>(graph);
    const home = graph.add([0, 0]);
    for (const id of times(2000, (index) => graph.add([10 + index, 0]))) set.add(id, id);
    for (const id of [1, 2000]) graph.link(home, id);
    const finder = new GraphFinder(graph, { engine });
    expect(finder.findPath(home, set).reached).toBe(1);
    const looks = countCalls(graph[STORE], 'positionOf');
    graph.move(2000, [0, 5]);
    expect(finder.findPath(home, set)).toMatchObject({ reached: 2000, cost: 5 });
    expect(looks.count).toBeLessThan(20);
  });

  it('finds the nearest of thousands in about one short search', () => {
    const random = new Random(1);
    const grid = Grid.from(times(400, () => times(400, () => random.pick([0, 0, 2]))));
    const finder = new GridFinder(grid, { engine, costs: { 2: 3 } });
    const point = () => [random.int(0, 399), random.int(0, 399)];
    const set = new GoalSet<number[]>(grid);
    for (const item of times(2000, point)) set.add({ near: item, within: 1.5 }, item);
    let [together, alone] = [0, 0];
    for (const pawn of times(200, point)) {
      const { reached, expanded } = finder.findPath(pawn, set);
      together += expanded;
      alone += finder.findPath(pawn, reached!).expanded;
    }
    expect(together).toBeLessThan(1.5 * alone);
  });
});
