import { describe, expect, it } from 'vitest';
import { checkNoPoints, checkPoints, type AnyPath } from '../../support/checks/check-points';
import { ensure, maybeWithin, toJson } from '../../support/checks/ensure';
import { isReached } from '../../support/oracle/goals';
import type { Oracle } from '../../support/oracle/oracle';
import { Contender, setups, type Setup } from '../../support/scenarios/contender';
import { streetsScenario } from '../../support/scenarios/graph-scenarios';
import { plainGridScenario, smallGridScenario } from '../../support/scenarios/grid-scenarios';
import { editOracle, oracleFor, type PathQuery, type Scenario, type Step } from '../../support/scenarios/scenario';
import { endlessScenario, smallBoxScenario } from '../../support/scenarios/voxel-scenarios';
import { forRandomCases, type Random } from '../../support/seeded';

const isPathQuery = (step: Step): step is PathQuery => typeof step === 'object' && 'goal' in step;

const DRAWS: [string, number, (random: Random) => Scenario][] = [
  ['small grids', 45, smallGridScenario],
  ['rooms', 8, (random) => plainGridScenario(random, [30, 30], 'rooms with doors')],
  ['walkers', 30, (random) => smallBoxScenario(random, 'walk')],
  ['flyers in endless worlds', 20, (random) => endlessScenario(random, 'fly')],
  ['streets', 6, streetsScenario],
];

describe('edits between slices never deliver an illegal path', () => {
  it.each(DRAWS)('%s', (_, runs, draw) => {
    let disturbed = 0;
    forRandomCases(runs, (random) => {
      const scenario = draw(random);
      const expansions = random.pick([1, 1, 2, 7]);
      for (const setup of setups) {
        try {
          disturbed += playDisturbed(scenario, setup, expansions);
        } catch (cause) {
          throw new Error(`${cause}\n${toJson({ setup, expansions, scenario }).slice(0, 4000)}`, { cause });
        }
      }
    });
    expect(disturbed).toBeGreaterThan(runs / 4);
  });
});

/** While one query is paused, the scenario's later steps go on, one a slice. Counts the paths found amid edits. */
function playDisturbed(scenario: Scenario, setup: Setup, expansions: number): number {
  const oracle = oracleFor(scenario.map, scenario.agent);
  const contender = new Contender(scenario, setup);
  const steps = [...scenario.steps];
  let [edits, disturbed] = [0, 0];

  function play(step: Step): void {
    if (step === 'prepare') {
      contender.apply(step);
    } else if (Array.isArray(step)) {
      editOracle(oracle, step);
      contender.apply(step);
      edits++;
    } else if (isPathQuery(step)) {
      checkDelivered(oracle, step, contender.finder.findPath(step.start, step.goal, contender.real(step.options)));
    }
  }

  for (let step = steps.shift(); step; step = steps.shift()) {
    if (!isPathQuery(step)) {
      play(step);
      continue;
    }
    // The oracle has no position for a waypoint that is gone, so removals wait until the query is over.
    const between = () => steps.length > 0 && (steps[0] as unknown[])[0] !== 'remove' && play(steps.shift()!);
    const before = edits;
    const path = contender.findSliced(step.start, step.goal, step.options, expansions, between);
    checkDelivered(oracle, step, path);
    if (path.found && edits > before) disturbed++;
  }
  return disturbed;
}

function checkDelivered(oracle: Oracle, { start, goal, options }: PathQuery, path: AnyPath): void {
  if (!path.found && !(options.closest && path.points.length > 0)) return checkNoPoints(path);
  const space = oracle.space(options, start);
  checkPoints(space, start, path);
  ensure(!path.found || isReached(space, goal, path.points.at(-1)!), 'the path ends in the goal', { goal, path });
  ensure(maybeWithin(path.cost, options.maxCost), 'the path keeps to maxCost', { options, path });
}
