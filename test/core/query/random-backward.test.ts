// On maps small enough for the oracle, a forward search ends before the one from the goal begins. Here that one wins.
import { describe, expect, it, vi } from 'vitest';
import { checkScenarios } from '../../support/scenarios/check-scenarios';
import { smallGraphScenario, streetsScenario } from '../../support/scenarios/graph-scenarios';
import { midGridScenario, smallGridScenario, tollGridScenario } from '../../support/scenarios/grid-scenarios';
import { endlessScenario, smallBoxScenario } from '../../support/scenarios/voxel-scenarios';

const round = vi.hoisted(() => vi.fn(() => [0, Infinity]));

vi.mock('../../../src/core/query/interleaving', () => {
  const backwardOnly = { headStart: 1, round };
  return { probing: () => backwardOnly, BOTH_ENDS: backwardOnly };
});

describe('a search from the goal agrees with the oracle', () => {
  it.each([
    ['small grids', 15, smallGridScenario],
    ['grids of scattered obstacles', 2, (random) => midGridScenario(random, 'scattered obstacles')],
    ['prepared grids of many costs', 6, tollGridScenario],
    ['boxes, walking', 6, (random) => smallBoxScenario(random, 'walk')],
    ['endless worlds, walking', 3, (random) => endlessScenario(random, 'walk')],
    ['boxes, flying', 5, (random) => smallBoxScenario(random, 'fly')],
    ['small graphs', 13, smallGraphScenario],
    ['streets', 2, streetsScenario],
  ])('on %s', (_, runs, draw) => {
    round.mockClear();
    expect(checkScenarios(runs, draw).found).toBeGreaterThan(0.1);
    expect(round).toHaveBeenCalled();
  });
});
