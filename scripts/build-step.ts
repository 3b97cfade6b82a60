// `npm ci`, `npm test` and `npm pack` all build first. A step whose files have not changed is not run again.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

export interface BuildStep {
  name: string;
  /** The files and folders that the step reads, besides the build scripts and the lock file. */
  inputs: readonly string[];
  /** The files and folders that it writes. */
  outputs: readonly string[];
  run(): Promise<void>;
}

/** Runs a step, unless its inputs and outputs are byte for byte what they were at its last run. */
export async function runIfChanged(step: BuildStep): Promise<void> {
  const stampFile = join('build', `${step.name}.stamp`);
  const inputs = digest([...step.inputs, 'scripts', 'package-lock.json']);
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === inputs + digest(step.outputs)) return;

  await step.run();
  mkdirSync('build', { recursive: true });
  writeFileSync(stampFile, inputs + digest(step.outputs));
}

/** Runs a dependency's command, and exits if it fails. All goes to standard error, since `npm pack` owns the output. */
export async function runTool(script: string, ...args: string[]): Promise<void> {
  const tool = spawn(process.execPath, [createRequire(import.meta.url).resolve(script), ...args], {
    stdio: ['ignore', process.stderr, process.stderr],
  });
  const [status] = (await once(tool, 'exit')) as [number | null];
  if (status !== 0) process.exit(status ?? 1);
}

function digest(paths: readonly string[]): string {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesUnder)) hash.update(`${file}\0`).update(readFileSync(file)).update('\0');
  return hash.digest('hex');
}

function filesUnder(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}
