// Runs one function of programs.ts in a host that the test sets up, and brings back its result or its error.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Browser } from 'playwright-core';
import { bundle } from '../package/bundle';
import { serve } from './browser';
import type * as programs from './programs';

type Programs = typeof programs;
type Call<Name extends keyof Programs> = [Name, ...Parameters<Programs[Name]>];

export interface NodeHost {
  /** Options for `node`. */
  flags?: string[];
  /** The address space that `ulimit -v` allows, in KiB. */
  addressSpace?: number;
  /** Code that runs before the package is imported. */
  setup?: string;
}

export async function runInNode<Name extends keyof Programs>(
  call: Call<Name>,
  { flags = [], addressSpace, setup = '' }: NodeHost = {},
): Promise<ReturnType<Programs[Name]>> {
  const folder = mkdtempSync(join(tmpdir(), 'wayvox-program-'));
  try {
    writeFileSync(join(folder, 'program.mjs'), await bundleCall(call, 'console.log(outcome);'));
    writeFileSync(join(folder, 'main.mjs'), `${setup};\nawait import('./program.mjs');`);
    const node = [process.execPath, ...flags, 'main.mjs'];
    const [command, ...args] =
      addressSpace === undefined ? node : ['sh', '-c', `ulimit -v ${addressSpace} && exec "$@"`, 'sh', ...node];
    const { stdout } = await promisify(execFile)(command, args, { cwd: folder });
    return unwrap(stdout);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The program is the page's own script, because code that Playwright evaluates is excused from the policy. */
export async function runInChromium<Name extends keyof Programs>(
  browser: Browser,
  call: Call<Name>,
  policy?: string,
): Promise<ReturnType<Programs[Name]>> {
  const site = await serve(
    {
      'index.html': '<!doctype html><body><script type="module" src="program.js"></script></body>',
      'program.js': await bundleCall(call, 'document.body.textContent = outcome;'),
    },
    policy === undefined ? {} : { 'Content-Security-Policy': policy },
  );
  const page = await browser.newPage();
  try {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(site.url, { timeout: 0 });
    if (errors.length > 0) throw errors[0];
    return unwrap((await page.textContent('body')) ?? '');
  } finally {
    await page.close();
    await site.close();
  }
}

async function bundleCall([name, ...args]: [string, ...unknown[]], report: string): Promise<string> {
  const { code } = await bundle(`
    import { ${name} } from './test/runtime/programs';
    let outcome;
    try {
      outcome = JSON.stringify({ result: ${name}(...${JSON.stringify(args)}) });
    } catch (error) {
      outcome = JSON.stringify({ thrown: String(error) });
    }
    ${report}
  `);
  return code;
}

/** What a program threw, as opposed to a host that failed to start or crashed. */
export class ProgramError extends Error {}

function unwrap(outcome: string) {
  const { result, thrown } = JSON.parse(outcome);
  if (thrown !== undefined) throw new ProgramError(thrown);
  return result;
}
