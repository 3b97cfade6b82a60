import { describe, expect, it } from 'vitest';
import { Crowd, type Agent } from '../../src/crowd/index';
import { WaypointGraph } from '../../src/index';
import { bestCost, type Oracle } from '../support/oracle/oracle';
import { samePoint, YES, type Goal, type Point } from '../support/oracle/space';
import { buildMap, FINDERS } from '../support/scenarios/contender';
import { drawAgent } from '../support/scenarios/draw-rules';
import { smallGraphScenario, streetsScenario } from '../support/scenarios/graph-scenarios';
import { plainGridScenario, smallGridScenario } from '../support/scenarios/grid-scenarios';
import { applyEdit, editOracle, oracleFor, type Edit, type Scenario } from '../support/scenarios/scenario';
import { endlessScenario, smallBoxScenario } from '../support/scenarios/voxel-scenarios';
import { forRandomCases, times, type Random } from '../support/seeded';
import { CrowdChecker } from './checker';

const SCENARIOS: Record<string, [runs: number, draw: (random: Random) => Scenario]> = {
  'small grids': [25, (random) => smallGridScenario(random)],
  rooms: [3, (random) => plainGridScenario(random, [30, 24], 'rooms with doors')],
  hexagons: [8, (random) => smallGridScenario(random, 'hex')],
  walkers: [8, (random) => smallBoxScenario(random, 'walk')],
  flyers: [3, (random) => smallBoxScenario(random, 'fly')],
  'endless worlds': [2, (random) => endlessScenario(random, 'walk')],
  graphs: [15, smallGraphScenario],
  streets: [1, streetsScenario],
};

/** The same crowd on both engines, with a map each. The first is prepared, and is the one that the checker watches. */
class Twins {
  readonly oracles: Oracle[];
  readonly maps: object[];
  readonly finders: never[][];
  readonly crowds: Crowd<Point>[];
  readonly checker: CrowdChecker;
  readonly pairs: Agent<Point>[][] = [];

  constructor({ map }: Scenario, agents: Scenario['agent'][]) {
    this.oracles = agents.map((agent) => oracleFor(map, agent));
    this.maps = times(2, () => buildMap(map));
    this.finders = ['wasm', 'js'].map((engine, side) =>
      agents.map(
        ({ kind, rules }) => new FINDERS[kind](this.maps[side] as never, { ...rules, engine } as never) as never,
      ),
    );
    (this.finders[0][0] as { prepare(): void }).prepare();
    this.crowds = this.finders.map(([finder]) => new Crowd<Point>(finder));
    this.checker = new CrowdChecker(this.crowds[0]);
  }

  add(gait: number, place: Point, options: object): Agent<Point> {
    const pair = this.crowds.map((crowd, side) => crowd.add(place, { ...options, finder: this.finders[side][gait] }));
    this.checker.watch(pair[0], this.oracles[gait]);
    this.pairs.push(pair);
    return pair[0];
  }

  remove(pair: Agent<Point>[]): void {
    this.pairs.splice(this.pairs.indexOf(pair), 1);
    this.checker.tracks.delete(pair[0]);
    pair.forEach((agent, side) => this.crowds[side].remove(agent));
  }

  edit(edit: Edit): void {
    if (edit[0] === 'layer') return;
    for (const map of this.maps) applyEdit(map, edit);
    for (const oracle of this.oracles) editOracle(oracle, edit);
  }

  step(): void {
    this.checker.step();
    this.crowds[1].step();
    const [wasm, js] = [0, 1].map((side) => this.pairs.map((pair) => `${pair[side].position} ${pair[side].status}`));
    if (String(wasm) !== String(js)) expect(js).toEqual(wasm);
  }
}

/** Rules that a crowd takes. It does not price turns. */
function forCrowd({ kind, rules }: Scenario['agent']): Scenario['agent'] {
  const { turnCost, dig, build, ...rest } = rules as Record<string, unknown>;
  return { kind, rules: rest } as Scenario['agent'];
}

/** An area round a waypoint stays where that was when the goal was set. The oracle would move it along. */
function pinned(goal: unknown, map: object): unknown {
  if (!(map instanceof WaypointGraph) || typeof goal !== 'object') return goal;
  return Object.fromEntries(
    Object.entries(goal as object).map(([key, value]) => {
      if (key === 'anyOf') return [key, value.map((member: unknown) => pinned(member, map))];
      return [key, ['near', 'awayFrom'].includes(key) && typeof value === 'number' ? map.position(value) : value];
    }),
  );
}

describe.each(Object.entries(SCENARIOS))('on %s', (_, [runs, draw]) => {
  it('a crowd keeps the rules through edits and orders, and takes the same steps on both engines', () => {
    let moves = 0;
    forRandomCases(runs, (random) => {
      const scenario = draw(random);
      const others = times(random.int(0, 2), () => drawAgent(random, scenario.agent.kind, 1));
      const twins = new Twins(scenario, [scenario.agent, ...others].map(forCrowd));
      const addSome = (count: number, goal?: Goal) => {
        const gait = random.int(0, others.length);
        const places = twins.oracles[gait].space().places();
        for (const place of random.shuffled(places).slice(0, count)) {
          if (!twins.checker.isFree(twins.oracles[gait], place)) continue;
          twins.add(gait, place, {
            goal: random.pick([goal, goal, random.pick(places), random.pick(places), undefined]),
            priority: random.pick([0, 0, 0, 1, -1]),
            stepsPerMove: random.pick([1, 1, 1, 2, 3]),
            hold: random.chance(0.08),
          });
        }
      };
      times(3, () => addSome(random.int(1, 12)));
      for (const step of scenario.steps.slice(0, 40)) {
        if (Array.isArray(step)) twins.edit(step);
        if (typeof step === 'string' || !('goal' in step)) continue;
        addSome(2, step.goal);
        for (const pair of [...twins.pairs]) {
          if (random.chance(0.04)) twins.remove(pair);
          else if (random.chance(0.15)) for (const agent of pair) agent.goal = step.goal as never;
          else if (random.chance(0.03)) for (const agent of pair) agent.hold = !agent.hold;
        }
        times(random.int(1, 6), () => twins.step());
      }
      moves += twins.checker.moves;
    });
    expect(moves).toBeGreaterThan(runs);
  });

  it('each move of a lone agent is on a cheapest way, on the map as it is by then', () => {
    let moves = 0;
    forRandomCases(runs, (random) => {
      const scenario = draw(random);
      const twins = new Twins(scenario, [forCrowd(scenario.agent)]);
      const [oracle] = twins.oracles;
      for (const step of scenario.steps.slice(0, 30)) {
        if (Array.isArray(step)) twins.edit(step);
        const isBusy = twins.pairs[0]?.[0].status === 'moving' && random.chance(0.8);
        if (typeof step !== 'string' && 'goal' in step && !isBusy && oracle.space().stands(step.start) === YES) {
          if (twins.pairs[0]) twins.remove(twins.pairs[0]);
          twins.add(0, step.start, { goal: pinned(step.goal, twins.maps[0]) });
        }
        const agent = twins.pairs[0]?.[0];
        if (!agent) continue;
        const [from, goal] = [agent.position, agent.goal as Goal];
        twins.step();
        if (agent.status === 'blocked') continue;
        const [before, after] = [from, agent.position].map((place) => bestCost(oracle.survey(place), goal));
        expect(agent.status === 'unreachable').toBe(before === Infinity);
        if (samePoint(from, agent.position)) {
          expect(agent.status).toBe(before === 0 ? 'arrived' : 'unreachable');
          continue;
        }
        const ways = oracle
          .space()
          .moves(from)
          .filter(({ to, legal }) => legal === YES && samePoint(to, agent.position));
        expect(Math.min(...ways.map(({ cost }) => cost)) + after).toBeLessThanOrEqual(before * (1 + 1e-4));
        moves++;
      }
    });
    expect(moves).toBeGreaterThan(0);
  });
});
