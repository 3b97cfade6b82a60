import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import * as tree from 'wayvox';
import { setups } from '../support/scenarios/contender';
import { smallGraphScenario, streetsScenario } from '../support/scenarios/graph-scenarios';
import {
  GRID_LAYOUTS,
  midGridScenario,
  smallGridScenario,
  tollGridScenario,
} from '../support/scenarios/grid-scenarios';
import type { Scenario } from '../support/scenarios/scenario';
import { endlessScenario, midBoxScenario, smallBoxScenario } from '../support/scenarios/voxel-scenarios';
import { depth, forRandomCases, type Random } from '../support/seeded';
import { hasShared } from '../support/shared-data';
import { compareBuilds } from './comparison';
import { released } from './packages';
import type { Library } from './player';

const FAMILIES: [name: string, runs: number, draw: (random: Random) => Scenario][] = [
  ['small grids', 60, smallGridScenario],
  ['larger grids', 5, (random) => midGridScenario(random, random.pick(Object.keys(GRID_LAYOUTS)))],
  ['prepared grids of many costs', 10, tollGridScenario],
  ['small graphs', 30, smallGraphScenario],
  ['streets', 4, streetsScenario],
  ...(['walk', 'fly'] as const).flatMap((kind): typeof FAMILIES => [
    [`small boxes, to ${kind} in`, 16, (random) => smallBoxScenario(random, kind)],
    [`larger boxes, to ${kind} in`, 1, (random) => midBoxScenario(random, kind)],
    [`endless worlds, to ${kind} in`, 8, (random) => endlessScenario(random, kind)],
  ]),
];

describe.skipIf(!hasShared)('the answers are those of the release', () => {
  let release: Library;
  beforeAll(async () => {
    release = await import(pathToFileURL(released().resolve('.', 'import')!).href);
  });

  it.each(FAMILIES)('on %s', (_, runs, draw) => {
    const statuses: string[] = [];
    forRandomCases(runs, (random) => {
      const scenario = draw(random);
      for (const algorithm of ['astar', 'auto']) {
        const setup = random.pick(setups.filter((one) => one.algorithm === algorithm));
        statuses.push(...compareBuilds(release, tree, scenario, setup));
      }
    });
    // What the release refuses is not compared, and that must not become most of it.
    const found = statuses.filter((status) => status === 'found');
    expect(found.length).toBeGreaterThan(2 * runs * depth);
  });

  it.each([
    ['a cost', 'auto', { turnCost: 0.5 }, /the cost agrees/],
    ['other points of the same cost', 'astar', { turnCost: 1e-3, costs: { 0: 1e6 } }, /the points are the same/],
  ] as const)('and the comparison notices %s', (_, algorithm, rules, complaint) => {
    class GridFinder extends release.GridFinder {
      constructor(grid: tree.Grid, given: tree.GridRules) {
        super(grid, { ...given, ...rules });
      }
    }
    const scenario: Scenario = {
      map: { kind: 'grid', rows: ['......', '.#....', '....#.', '......'] },
      agent: { kind: 'grid', rules: { costs: { 0: algorithm === 'astar' ? 1e6 : 1 } } },
      steps: [{ call: 'findPath', start: [0, 0], goal: [5, 3], options: {} }],
    };
    const setup = { engine: 'js', algorithm, prepares: false } as const;
    expect(() => compareBuilds(release, { ...release, GridFinder }, scenario, setup)).toThrow(complaint);
  });
});
