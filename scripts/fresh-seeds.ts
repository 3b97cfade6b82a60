// Runs the random tests on fresh seeds for a given time, and prints a command that replays each failure.
import { execFile } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename } from 'node:path';

const USAGE = 'usage: npm run test:random -- MINUTES [part of a test file path...]';

/** The tests also check that their cases get everywhere, which on other seeds takes more of them. */
const RUNS = process.env.WAYVOX_RUNS ?? '3';

function testFilesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : testFilesUnder(path);
    return path.endsWith('.test.ts') ? [path] : [];
  });
}

/** A test is random if its file's name says so, or if it draws on the seed of test/support/seeded.ts. */
function isRandom(file: string): boolean {
  const drawsOnSeed = /import \{[^}]*\b(seed|forRandomCases|checkScenarios)\b/;
  return basename(file).includes('random') || drawsOnSeed.test(readFileSync(file, 'utf8'));
}

/** What the tests of one file printed, if they failed. */
function failureOf(file: string, seed: number): Promise<string | undefined> {
  const args = ['node_modules/vitest/vitest.mjs', 'run', file, '--maxWorkers=1'];
  const options = { env: { ...process.env, WAYVOX_SEED: String(seed), WAYVOX_RUNS: RUNS }, maxBuffer: Infinity };
  return new Promise((resolve) => {
    execFile(process.execPath, args, options, (error, stdout, stderr) => resolve(error ? stdout + stderr : undefined));
  });
}

function replayCommand(file: string, seed: number): string {
  return `WAYVOX_SEED=${seed} WAYVOX_RUNS=${RUNS} npx vitest run ${file}`;
}

function refuse(cause: string): never {
  console.error(`${cause}\n${USAGE}`);
  process.exit(2);
}

const [minutes, ...parts] = process.argv.slice(2);
if (!(Number(minutes) > 0)) refuse('expected a number of minutes above 0');
const deadline = performance.now() + Number(minutes) * 60_000;

/** The files in the order of their next turn. One that has failed gets no other. */
const turns = testFilesUnder('test')
  .filter(isRandom)
  .filter((file) => parts.length === 0 || parts.some((part) => file.includes(part)));
if (turns.length === 0) refuse(`no random test has ${parts.join(' or ')} in its path`);

const untried = new Set(turns);
const replays: string[] = [];
let runs = 0;

async function takeTurns(): Promise<void> {
  for (let file; performance.now() < deadline && (file = turns.shift());) {
    const seed = randomInt(2 ** 31);
    const failure = await failureOf(file, seed);
    runs++;
    untried.delete(file);
    if (failure === undefined) {
      turns.push(file);
      console.log(`ok     ${file}, seed ${seed}`);
    } else {
      replays.push(replayCommand(file, seed));
      console.log(`FAILED ${file}, seed ${seed}\n${failure}`);
    }
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, takeTurns));

console.log(`\n${runs} runs, of which ${replays.length} failed.`);
if (untried.size > 0) console.log(`The time ran out before: ${[...untried].join(', ')}`);
for (const command of replays) console.log(`Replay: ${command}`);
process.exitCode = replays.length > 0 ? 1 : 0;
