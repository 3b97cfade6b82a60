// Runs the tests that the originals publish, unchanged, with the drop-in where they expect the library.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bin, HERE, SCRATCH, versionOf } from '../folders';
import { runCommand } from '../run-command';

/** jasmine-core has no command of its own. */
const JASMINE = `
  const core = require('jasmine-core');
  const env = core.boot(core).getEnv();
  let passing = 0;
  env.addReporter({
    specDone: ({ status, fullName }) => (status === 'passed' ? passing++ : console.log(status, fullName)),
    jasmineDone({ overallStatus }) {
      console.log(passing, 'passing');
      process.exitCode = overallStatus === 'passed' ? 0 : 1;
    },
  });
  require('./easystarjs/test/easystartest.js');
  env.execute();`;

function standIn(original: string, main: string, dropIn: string): void {
  const folder = join(SCRATCH, original);
  cpSync(join(HERE, 'node_modules', original, 'test'), join(folder, 'test'), { recursive: true });
  mkdirSync(dirname(join(folder, main)), { recursive: true });
  writeFileSync(join(folder, main), `module.exports = require('${dropIn}');`);
  writeFileSync(join(folder, 'package.json'), '{ "type": "commonjs" }');
}

function summary(original: string, output: string, count: number): string {
  assert.match(output, new RegExp(`\\b${count} passing`));
  return `all ${count} tests of ${original} ${versionOf(original)}`;
}

export async function pathfinding() {
  standIn('pathfinding', 'index.js', 'wayvox/pathfinding');
  return summary('pathfinding', runCommand(bin('mocha'), ['--require', 'should', 'pathfinding/test']), 57);
}

export async function easystar() {
  standIn('easystarjs', 'src/easystar.js', 'wayvox/easystar');
  return summary('easystarjs', runCommand(process.execPath, ['--input-type=commonjs', '--eval', JASMINE]), 13);
}
