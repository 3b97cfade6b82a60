import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { toJson } from '../checks/ensure';
import { forRandomCases, type Random } from '../seeded';
import { Failure, runScenario } from './run-scenario';
import type { Scenario } from './scenario';
import { shrinkScenario } from './shrink-scenario';

/** Runs random scenarios. Returns each status's share of the queries, to show that the generator gets everywhere. */
export function checkScenarios(runs: number, draw: (random: Random) => Scenario): Record<string, number> {
  const statuses: string[] = [];
  forRandomCases(runs, (random) => {
    const scenario = draw(random);
    try {
      statuses.push(...runScenario(scenario));
    } catch (error) {
      throw error instanceof Failure ? report(shrinkScenario(scenario, error)) : error;
    }
  });
  const shares: Record<string, number> = {};
  for (const status of statuses) shares[status] = (shares[status] ?? 0) + 1 / statuses.length;
  return shares;
}

function report({ scenario, failure }: { scenario: Scenario; failure: Failure }): Error {
  const json = toJson(scenario);
  const file = join(mkdtempSync(join(tmpdir(), 'wayvox-')), 'scenario.json');
  writeFileSync(file, json);
  const shown = json.length <= 3000 ? json : toJson({ agent: scenario.agent, steps: scenario.steps }).slice(0, 3000);
  return new Error(`${failure.message}\n${shown}\nReplay: npx tsx test/support/scenarios/replay.ts ${file}`);
}
