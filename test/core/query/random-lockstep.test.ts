// Under 'astar' and a budget of expansions, the map, the requests and the edits alone decide what is delivered when.
import { describe, expect, it } from 'vitest';
import { AnyAngleFinder, GoalSet, Grid, GridFinder, PathQueue } from '../../../src/index';
import { lengthUnder, Scene } from '../../any-angle/scenes';
import { engines, type Engine } from '../../support/engines';
import { Contender } from '../../support/scenarios/contender';
import { smallGraphScenario, streetsScenario } from '../../support/scenarios/graph-scenarios';
import { plainGridScenario, smallGridScenario } from '../../support/scenarios/grid-scenarios';
import type { PathQuery, Scenario } from '../../support/scenarios/scenario';
import { endlessScenario, smallBoxScenario } from '../../support/scenarios/voxel-scenarios';
import { forRandomCases, Random } from '../../support/seeded';

/** A busy player also runs queries of its own, and prepares. */
const PLAYERS = engines.flatMap((engine) => [false, true].map((isBusy) => ({ engine, isBusy })));
type Player = (typeof PLAYERS)[number];

/** Queues a scenario's queries and makes its edits, a step for each tick. Returns what was delivered. */
function play(scenario: Scenario, { engine, isBusy }: Player, expansions: number): object[] {
  const contender = new Contender(scenario, { engine, algorithm: 'astar', prepares: isBusy });
  const { finder } = contender;
  const queue = new PathQueue(finder as never);
  const log: object[] = [];
  const sets: GoalSet[] = [];
  let last: PathQuery | undefined;
  for (let tick = 0; tick < scenario.steps.length || queue.size > 0; tick++) {
    const step = scenario.steps[tick];
    if (step === 'prepare' || Array.isArray(step)) {
      contender.apply(step);
      if (step[0] === 'remove') last = undefined;
    } else if (step?.call === 'findPath') {
      last = step;
      const goal = contender.realGoal(step.goal);
      if (goal instanceof GoalSet) sets.push(goal);
      queue.add(step.start as never, goal as never, contender.real(step.options) as never);
    }
    for (const set of sets) set.delete(2 * (tick % 5));
    if (isBusy && last && tick < scenario.steps.length) finder.findPath(last.start, last.goal, { maxExpansions: 20 });
    const budget = tick < scenario.steps.length ? expansions : expansions + tick - scenario.steps.length;
    for (const { path } of queue.run({ expansions: budget })) log.push({ tick, ...path });
  }
  return log;
}

function playAtAnyAngle(seed: number, { engine, isBusy }: Player): object[] {
  const random = new Random(seed);
  const scene = new Scene(random, random.int(8, 30), random.int(8, 24), random.pick([15, 40]));
  const finder = new AnyAngleFinder(scene.grid, { size: scene.size, solid: scene.solid, engine, algorithm: 'astar' });
  const queue = new PathQueue(finder);
  const expansions = random.pick([1, 2, 5]);
  const log: object[] = [];
  for (let tick = 0; tick < 40 || queue.size > 0; tick++) {
    if (tick < 40 && tick % 5 === 0) queue.add(scene.position(), scene.position(), scene.options());
    if (tick < 80 && random.chance(0.7)) scene.edit();
    if (isBusy && tick < 80) finder.findPath([0.5, 0.5], [3.5, 3.5]);
    for (const { path } of queue.run({ expansions })) {
      if (path.points.length > 1) expect(lengthUnder(scene.oracle(), path.points)).toBeCloseTo(path.cost, 9);
      log.push({ tick, ...path });
    }
  }
  return log;
}

function expectInStep(playAs: (player: Player) => object[]): number {
  const [first, ...others] = PLAYERS.map(playAs);
  others.forEach((log, index) => expect(log, JSON.stringify(PLAYERS[index + 1])).toEqual(first));
  return first.length;
}

describe('players of a lockstep game get the same paths on the same ticks', () => {
  it.each<[string, number, (random: Random) => Scenario]>([
    ['grids', 20, smallGridScenario],
    ['rooms', 3, (random) => plainGridScenario(random, [30, 30], 'rooms with doors')],
    ['hexagons', 14, (random) => smallGridScenario(random, 'hex')],
    ['graphs', 15, smallGraphScenario],
    ['streets', 3, streetsScenario],
    ['walkers', 14, (random) => smallBoxScenario(random, 'walk')],
    ['flyers', 8, (random) => smallBoxScenario(random, 'fly')],
    ['walkers in endless worlds', 4, (random) => endlessScenario(random, 'walk')],
    ['flyers in endless worlds', 4, (random) => endlessScenario(random, 'fly')],
  ])('for %s', (_, runs, draw) => {
    let delivered = 0;
    forRandomCases(runs, (random) => {
      const [scenario, expansions] = [draw(random), random.pick([1, 2, 5, 20])];
      delivered += expectInStep((player) => play(scenario, player, expansions));
    });
    expect(delivered).toBeGreaterThan(runs);
  });

  it('at any angle', () => {
    forRandomCases(11, (random) => {
      const seed = random.int(0, 1e9);
      expect(expectInStep((player) => playAtAnyAngle(seed, player))).toBe(8);
    });
  });

  it('when a door opens behind a paused search', () => {
    const playAs = ({ engine, isBusy }: { engine: Engine; isBusy: boolean }) => {
      const grid = new Grid(12, 5);
      grid.fill([6, 0], [6, 3], 1);
      const finder = new GridFinder(grid, { engine, algorithm: 'astar' });
      const queue = new PathQueue(finder);
      const request = queue.add([0, 0], [11, 0]);
      let tick = 0;
      for (; queue.run({ expansions: 2 }).length === 0; tick++) {
        grid.set([6, 0], 0);
        if (isBusy) finder.findPath([0, 4], [1, 4]);
      }
      return [tick, request.path?.cost];
    };
    expect(PLAYERS.map(playAs)).toEqual(PLAYERS.map(() => [6, 11]));
  });
});
