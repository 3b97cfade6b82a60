import { describe, expect, it } from 'vitest';
import { checkScenarios } from '../support/scenarios/check-scenarios';
import { endlessScenario, smallBoxScenario, stripScenario } from '../support/scenarios/voxel-scenarios';

describe.each([
  ['jumps, dives and knows true heights', 'moves', 16],
  ['digs and builds', 'edits', 10],
] as const)('a walker that %s agrees with the oracle', (_, skills, runs) => {
  it('in a box, under every mix of rules, goals, options and edits', () => {
    expect(checkScenarios(runs, (random) => smallBoxScenario(random, 'walk', skills)).found).toBeGreaterThan(0.2);
  });

  it('in an endless world whose chunks come and go', () => {
    const shares = checkScenarios(runs / 2, (random) => endlessScenario(random, 'walk', false, skills));
    expect(shares.found).toBeGreaterThan(0.1);
  });
});

it.each([false, true])('a prepared walker agrees with the oracle on long strips; endless: %s', (isEndless) => {
  const shares = checkScenarios(2, (random) => stripScenario(random, random.pick(['none', 'moves']), isEndless));
  expect(shares.found).toBeGreaterThan(0.1);
});
