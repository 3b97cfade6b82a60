import { describe, expect, it } from 'vitest';
import { checkScenarios } from '../support/scenarios/check-scenarios';
import {
  GRID_LAYOUTS,
  midGridScenario,
  plainGridScenario,
  roughGridScenario,
  smallGridScenario,
  tollGridScenario,
} from '../support/scenarios/grid-scenarios';
import { times } from '../support/seeded';

const layouts = Object.keys(GRID_LAYOUTS);

describe('GridFinder agrees with the oracle', () => {
  it('under every mix of rules, goals, options and edits', () => {
    const shares = checkScenarios(70, smallGridScenario);
    expect(shares.found).toBeGreaterThan(0.3);
    for (const status of ['unreachable', 'limit', 'blocked-start', 'blocked-goal']) {
      expect(shares[status], status).toBeGreaterThan(0.02);
    }
  });

  it.each(layouts)('on larger maps of %s', (layout) => {
    expect(checkScenarios(3, (random) => midGridScenario(random, layout)).found).toBeGreaterThan(0.2);
  });

  it('on rough ground, and among thin walls', () => {
    expect(checkScenarios(13, (random) => roughGridScenario(random, random.pick(layouts))).found).toBeGreaterThan(0.3);
  });

  it('on prepared maps of many costs, without diagonals', () => {
    expect(checkScenarios(13, tollGridScenario).found).toBeGreaterThan(0.3);
  });

  // Jump search reads rows and columns 64 bits at a time, of which 55 or 56 are new.
  it('on maps whose sides end around the edge of a scan', () => {
    const lengths = [...times(13, (i) => 54 + i), ...times(21, (i) => 110 + i)];
    let run = 0;
    const shares = checkScenarios(lengths.length, (random) => {
      const size = [lengths[run++ % lengths.length], random.int(2, 9)];
      const layout = random.pick(['scattered obstacles', 'scattered obstacles', 'noise']);
      return plainGridScenario(random, random.shuffled(size), layout);
    });
    expect(shares.found).toBeGreaterThan(0.3);
  });

  it('on maps one cell wide', () => {
    const shares = checkScenarios(9, (random) =>
      plainGridScenario(random, random.shuffled([1, random.int(1, 200)]), 'scattered obstacles'),
    );
    expect(shares.found).toBeGreaterThan(0.1);
    expect(shares.unreachable).toBeGreaterThan(0.02);
  });
});
