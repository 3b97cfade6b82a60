import { describe, expect, it } from 'vitest';
import { checkScenarios } from '../support/scenarios/check-scenarios';
import { endlessScenario, midBoxScenario, smallBoxScenario } from '../support/scenarios/voxel-scenarios';

describe.each(['walk', 'fly'] as const)('an agent that can %s agrees with the oracle', (kind) => {
  it('in a box, under every mix of rules, goals, options and edits', () => {
    const shares = checkScenarios(25, (random) => smallBoxScenario(random, kind));
    expect(shares.found).toBeGreaterThan(0.25);
    for (const status of ['unreachable', 'limit', 'blocked-start', 'blocked-goal']) {
      expect(shares[status], status).toBeGreaterThan(0.015);
    }
  });

  it('in an endless world whose chunks come and go', () => {
    const shares = checkScenarios(25, (random) => endlessScenario(random, kind));
    expect(shares.found).toBeGreaterThan(0.2);
    for (const status of ['unreachable', 'unloaded', 'limit']) expect(shares[status], status).toBeGreaterThan(0.015);
  });

  it('in larger boxes with huts and doors', () => {
    expect(checkScenarios(2, (random) => midBoxScenario(random, kind)).found).toBeGreaterThan(0.15);
  });

  it('in larger caves of an endless world', () => {
    expect(checkScenarios(2, (random) => endlessScenario(random, kind, true)).found).toBeGreaterThan(0.15);
  });
});
