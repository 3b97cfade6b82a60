import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bin, SCRATCH, versionOf } from '../folders';
import { checkReport, costsOf, REPORTER, TEXT_FILES, writeProgram } from '../report';
import { runCommand } from '../run-command';

/** Only a file that comes as bytes needs the TextDecoder that jsdom lacks. */
const SUITE = `${REPORTER}
  import './fake-timers';
  import { writeFileSync } from 'node:fs';
  import { TextDecoder } from 'node:util';
  test('reports', async () => {
    const bare = await makeReport(${JSON.stringify(TEXT_FILES)});
    globalThis.TextDecoder ??= TextDecoder;
    writeFileSync('jest-reports.json', JSON.stringify({ bare, withDecoder: await makeReport() }));
  });`;

export async function jest() {
  writeProgram('jest-suite.cjs', SUITE);
  for (const testEnvironment of ['jsdom', 'node']) {
    const config = { rootDir: SCRATCH, testRegex: 'jest-suite', testEnvironment, testTimeout: 20_000, watchman: false };
    runCommand(bin('jest'), ['--config', JSON.stringify(config)]);
    const { bare, withDecoder } = JSON.parse(readFileSync(join(SCRATCH, 'jest-reports.json'), 'utf8'));
    checkReport(bare, { 'wayvox/formats': costsOf(TEXT_FILES) });
    checkReport(withDecoder);
  }
  return `${versionOf('jest')} in its jsdom and node environments, with fake timers`;
}
