import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { SCRATCH } from './folders';

/** Only ends a host that hangs, with room for a slow and busy machine. */
export const PATIENCE_MS = 120_000;

/** Runs a command in the scratch folder. It must end by itself and without an error. Gives all that it printed. */
export function runCommand(command: string, args: string[], env: Record<string, string> = {}): string {
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    cwd: SCRATCH,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    timeout: PATIENCE_MS,
  });
  if (status === 0) return stdout + stderr;
  throw new Error(`${[command, ...args].join(' ')}: ${error?.message ?? `exit status ${status}`}\n${stdout}${stderr}`);
}

/** Starts a command that does not end by itself, and waits for it to print a match. The caller must `stop` it. */
export async function startCommand(command: string, args: string[], ready: RegExp, env: Record<string, string> = {}) {
  const child = spawn(command, args, { cwd: SCRATCH, env: { ...process.env, ...env }, timeout: PATIENCE_MS });
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  let output = '';
  const match = await new Promise<RegExpExecArray>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        const found = ready.exec((output += text));
        if (found) resolve(found);
      });
    }
    void exited.then(() => reject(new Error(`${command} ended without printing ${ready}:\n${output}`)));
  });
  async function stop(signal: NodeJS.Signals = 'SIGTERM') {
    child.kill(signal);
    await exited;
  }
  return { match, stop };
}
