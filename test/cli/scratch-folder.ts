import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { onTestFinished } from 'vitest';
import { run } from '../../src/cli/run';

/** Runs the command in this process. */
export function wayvox(args: string[], { isTTY = false } = {}) {
  const output = { stdout: '', stderr: '' };
  const status = run(args, {
    stdout: { write: (text) => (output.stdout += text) },
    stderr: { write: (text) => (output.stderr += text), isTTY },
  });
  return { status, ...output };
}

/** A folder of files that lasts for one test. In a command, and in what it prints, `@` stands for that folder. */
export function scratchFolder(files: Record<string, string | Uint8Array>) {
  const folder = mkdtempSync(join(tmpdir(), 'wayvox-')) + sep;
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(folder + name), { recursive: true });
    writeFileSync(folder + name, content);
  }
  const run = (command: string, options?: { isTTY: boolean }) => {
    const args = command.split(' ').map((word) => word.replace(/^@/, folder));
    const { status, stdout, stderr } = wayvox(args, options);
    return { status, stdout: stdout.replaceAll(folder, '@'), stderr: stderr.replaceAll(folder, '@') };
  };
  return { folder, run, json: (command: string) => JSON.parse(run(`${command} --json`).stdout) };
}
