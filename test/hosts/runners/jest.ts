import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bin, SCRATCH, versionOf } from '../folders';
import { checkReport, REPORTER, writeProgram } from '../report';
import { runCommand } from '../run-command';

const SUITE = `${REPORTER}
  import './fake-timers';
  import { writeFileSync } from 'node:fs';
  test('reports', async () => writeFileSync('jest-report.json', JSON.stringify(await makeReport())));`;

export async function jest() {
  writeProgram('jest-suite.cjs', SUITE);
  for (const testEnvironment of ['jsdom', 'node']) {
    const config = { rootDir: SCRATCH, testRegex: 'jest-suite', testEnvironment, testTimeout: 20_000, watchman: false };
    runCommand(bin('jest'), ['--config', JSON.stringify(config)]);
    checkReport(JSON.parse(readFileSync(join(SCRATCH, 'jest-report.json'), 'utf8')));
  }
  return `${versionOf('jest')} in its jsdom and node environments, with fake timers`;
}
