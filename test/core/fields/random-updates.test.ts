import { describe, it } from 'vitest';
import { checkScenarios } from '../../support/scenarios/check-scenarios';
import { smallGraphScenario } from '../../support/scenarios/graph-scenarios';
import { GRID_LAYOUTS, plainGridScenario, smallGridScenario } from '../../support/scenarios/grid-scenarios';
import type { Scenario, Step } from '../../support/scenarios/scenario';
import { endlessScenario, smallBoxScenario } from '../../support/scenarios/voxel-scenarios';
import type { Random } from '../../support/seeded';

const KINDS: [name: string, runs: number, draw: (random: Random) => Scenario][] = [
  ['small grids', 30, smallGridScenario],
  ['larger grids', 3, (random) => plainGridScenario(random, [26, 21], random.pick(Object.keys(GRID_LAYOUTS)))],
  ['hexagons', 6, (random) => smallGridScenario(random, 'hex')],
  ['graphs', 15, smallGraphScenario],
  ['a box that is walked', 7, (random) => smallBoxScenario(random, 'walk')],
  ['a box that is flown', 3, (random) => smallBoxScenario(random, 'fly')],
  ['an endless world', 3, (random) => endlessScenario(random, 'walk')],
];

/** Makes a field of the first trip, so that every later edit finds one to update. */
function withField(random: Random, scenario: Scenario): Scenario {
  const first = scenario.steps.findIndex((step) => typeof step === 'object' && 'call' in step);
  const steps = scenario.steps.map((step, index): Step => {
    if (index !== first || typeof step !== 'object' || !('start' in step)) return step;
    const { avoid, stopAt, noStop, extra, maxCost } = step.options;
    const [call, source] = random.chance(0.6)
      ? (['fieldTo', step.goal] as const)
      : (['fieldFrom', step.start] as const);
    return { call, source, options: { avoid, stopAt, noStop, extra, maxCost }, probes: [step.start] };
  });
  return { ...scenario, steps, updatesAtOnce: true };
}

describe('a field that is updated after every edit agrees with the oracle', () => {
  it.each(KINDS)('on %s', (_, runs, draw) => {
    checkScenarios(runs, (random) => withField(random, draw(random)));
  });
});
