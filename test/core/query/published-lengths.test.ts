import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readMovingAiMap, readMovingAiScenarios, readVoxelMap, readVoxelScenarios } from '../../../src/formats/index';
import type { Scenario } from '../../../src/formats/index';
import { FlyFinder, GridFinder } from '../../../src/index';
import { searches } from '../../support/engines';
import { hasShared, sharedPath } from '../../support/shared-data';

const read = (folder: string, name: string) => readFileSync(sharedPath('data', folder, name));

interface Solver {
  findPath(start: number[], goal: number[]): { status: string; cost: number };
}

/** Some files give lengths to two decimals only. */
function wrongAnswers(finder: Solver, scenarios: Scenario<number[]>[]): object[] {
  expect(scenarios.length).toBeGreaterThan(0);
  return scenarios.flatMap((scenario) => {
    const { status, cost } = finder.findPath(scenario.start, scenario.goal);
    const isRight =
      scenario.cost === Infinity
        ? status === 'unreachable'
        : status === 'found' && Math.abs(cost - scenario.cost) <= 0.01 + 1e-5 * scenario.cost;
    return isRight ? [] : [{ ...scenario, answer: { status, cost } }];
  });
}

function spread<T>(items: T[], count: number): T[] {
  const stride = Math.ceil(items.length / count);
  return items.filter((_, index) => index % stride === stride >> 1);
}

describe.skipIf(!hasShared)('Moving AI grid scenarios have their published lengths', () => {
  const files = hasShared ? readdirSync(sharedPath('data', 'grids')).filter((name) => name.endsWith('.scen')) : [];

  it('finds the files', () => {
    expect(files).toHaveLength(14);
  });

  it.each(files)('%s', (file) => {
    const grid = readMovingAiMap(read('grids', file.replace(/(\.map|-even-1)\.scen$/, '.map'))).map;
    const all = readMovingAiScenarios(read('grids', file));
    const scenarios = all.filter(({ start, goal }) => grid.get(start) === 0 && grid.get(goal) === 0);
    expect(all.length - scenarios.length, 'scenarios on blocked cells').toBe(file.startsWith('icecrown') ? 3 : 0);

    const finder = new GridFinder(grid);
    expect(wrongAnswers(finder, scenarios)).toEqual([]);
    for (const rules of searches) {
      expect(wrongAnswers(new GridFinder(grid, rules), spread(scenarios, 5)), JSON.stringify(rules)).toEqual([]);
    }
    finder.prepare();
    expect(wrongAnswers(finder, spread(scenarios, 200)), 'prepared').toEqual([]);
  });
});

describe.skipIf(!hasShared)('Warframe voxel scenarios have their published lengths', () => {
  it.each(['Simple', 'Complex', 'DB1', 'A1', 'FB1'])('the first 200 of %s', (name) => {
    const world = readVoxelMap(read('voxels', `${name}.3dmap`)).map;
    const scenarios = readVoxelScenarios(read('voxels', `${name}.3dmap.3dscen`)).slice(0, 200);
    const finder = new FlyFinder(world);
    expect(wrongAnswers(finder, scenarios)).toEqual([]);

    // A forward search can take seconds on the long trips.
    const short = [...scenarios].sort((a, b) => a.cost - b.cost).slice(0, 10);
    for (const rules of searches) {
      expect(wrongAnswers(new FlyFinder(world, rules), short), JSON.stringify(rules)).toEqual([]);
    }
    finder.prepare();
    expect(wrongAnswers(finder, spread(scenarios, 20)), 'prepared').toEqual([]);
  });
});
