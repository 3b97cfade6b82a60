import { describe, expect, it } from 'vitest';
import { checkScenarios } from '../support/scenarios/check-scenarios';
import {
  GRID_LAYOUTS,
  midGridScenario,
  plainGridScenario,
  smallGridScenario,
  tollGridScenario,
} from '../support/scenarios/grid-scenarios';

describe('HexFinder agrees with the oracle', () => {
  it('under every mix of layouts, costs, goals, options and edits', () => {
    const shares = checkScenarios(30, (random) => smallGridScenario(random, 'hex'));
    expect(shares.found).toBeGreaterThan(0.3);
    for (const status of ['unreachable', 'limit', 'blocked-start'])
      expect(shares[status], status).toBeGreaterThan(0.01);
  });

  it.each(Object.keys(GRID_LAYOUTS))('on larger maps of %s', (layout) => {
    expect(checkScenarios(2, (random) => midGridScenario(random, layout, 'hex')).found).toBeGreaterThan(0.1);
  });

  it('on prepared maps of many costs', () => {
    expect(checkScenarios(6, (random) => tollGridScenario(random, 'hex')).found).toBeGreaterThan(0.3);
  });

  it('on maps one or two cells wide', () => {
    const shares = checkScenarios(5, (random) =>
      plainGridScenario(random, random.shuffled([random.int(1, 2), random.int(1, 200)]), 'scattered obstacles', 'hex'),
    );
    expect(shares.found).toBeGreaterThan(0.1);
  });
});
