import { describe, expect, it } from 'vitest';
import type { Finder } from '../../src/index';
import { ExpectedPath } from '../support/checks/check-path';
import { Contender, setups, type Setup } from '../support/scenarios/contender';
import { smallGraphScenario, streetsScenario } from '../support/scenarios/graph-scenarios';
import { plainGridScenario, smallGridScenario } from '../support/scenarios/grid-scenarios';
import { editOracle, oracleFor, type Scenario } from '../support/scenarios/scenario';
import { endlessScenario, smallBoxScenario } from '../support/scenarios/voxel-scenarios';
import { depth, Random, seed } from '../support/seeded';
import { localPoolOf } from './workers';

const DRAWS: [string, number, (random: Random) => Scenario][] = [
  ['small grids', 65, smallGridScenario],
  ['rooms', 6, (random) => plainGridScenario(random, [30, 30], 'rooms with doors')],
  ['walkers in a box', 20, (random) => smallBoxScenario(random, 'walk')],
  ['flyers in a box', 15, (random) => smallBoxScenario(random, 'fly')],
  ['walkers in endless worlds', 15, (random) => endlessScenario(random, 'walk')],
  ['flyers in endless worlds', 15, (random) => endlessScenario(random, 'fly')],
  ['small graphs', 65, smallGraphScenario],
  ['streets', 6, streetsScenario],
];

describe("amid edits of every kind, a pool agrees with the oracle, and under 'astar' with its finder", () => {
  it.each(DRAWS)('%s', async (_, runs, draw) => {
    const random = new Random(seed);
    let patches = 0;
    for (let run = 0; run < runs * depth; run++) patches += await play(draw(random), setups[run % setups.length]);
    expect(patches).toBeGreaterThan(runs);
  });
});

/** Returns how many patches the worker was sent. It joins a little way in, so that its copy holds some edits too. */
async function play({ steps, ...scenario }: Scenario, setup: Setup): Promise<number> {
  const oracle = oracleFor(scenario.map, scenario.agent);
  const contender = new Contender(scenario, setup);
  let local: Awaited<ReturnType<typeof localPoolOf>> | undefined;

  for (const [index, step] of steps.entries()) {
    if (step === 'prepare' || Array.isArray(step)) {
      if (step !== 'prepare') editOracle(oracle, step);
      contender.apply(step);
    } else if (step.call === 'findPath' && index >= steps.length / 4) {
      const { start, options } = step;
      const goal = contender.realGoal(step.goal);
      local ??= await localPoolOf(contender.finder as unknown as Finder<unknown>);
      const path = await local.pool.findPath(start, goal, contender.real(options) as never);
      new ExpectedPath(oracle, start, step.goal, options).check(path as never);
      if (setup.algorithm === 'astar')
        expect(path).toEqual(contender.finder.findPath(start, goal, contender.real(options)));
    }
  }
  await local?.pool.close();
  return local?.workers[0].updates.filter(({ setup, patch }) => patch && !setup).length ?? 0;
}
