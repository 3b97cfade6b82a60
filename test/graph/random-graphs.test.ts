import { describe, expect, it } from 'vitest';
import { checkScenarios } from '../support/scenarios/check-scenarios';
import { Contender, setups } from '../support/scenarios/contender';
import { smallGraphScenario, streetsScenario, type GraphDrawing } from '../support/scenarios/graph-scenarios';
import { forRandomCases, times } from '../support/seeded';

describe('GraphFinder agrees with the oracle', () => {
  it('under every mix of costs, goals, options and edits', () => {
    const shares = checkScenarios(90, smallGraphScenario);
    expect(shares.found).toBeGreaterThan(0.3);
    for (const status of ['unreachable', 'limit', 'blocked-goal'])
      expect(shares[status], status).toBeGreaterThan(0.005);
  });

  it('on streets with long chains and one-way links', () => {
    const shares = checkScenarios(9, streetsScenario);
    expect(shares.found).toBeGreaterThan(0.3);
    expect(shares.unreachable).toBeGreaterThan(0.02);
  });
});

it.each(setups)('the order of links does not matter on $engine, $algorithm', (setup) => {
  forRandomCases(35, (random) => {
    const scenario = smallGraphScenario(random);
    const map = scenario.map as GraphDrawing;
    const inOrder = new Contender(scenario, setup);
    const shuffled = new Contender({ ...scenario, map: { ...map, links: random.shuffled(map.links) } }, setup);
    inOrder.apply('prepare');
    shuffled.apply('prepare');

    for (const goal of times(map.positions.length, (id) => id)) {
      const [expected, actual] = [inOrder, shuffled].map(({ finder }) => finder.findPath(0, goal));
      expect(actual.status).toBe(expected.status);
      if (actual.found) expect(Math.abs(actual.cost - expected.cost)).toBeLessThanOrEqual(expected.cost * 1e-6);
      if (setup.algorithm === 'astar') expect(actual.points).toEqual(expected.points);
    }
  });
});
