import assert from 'node:assert/strict';
import { join } from 'node:path';
import { bin, SCRATCH, versionOf } from '../folders';
import { checkReport, PRINTER, reportIn, writeProgram } from '../report';
import { runCommand } from '../run-command';

/** Gives an imported map to a required finder, and an imported finder to a required queue and pool. */
const MIXED = `
  import { createRequire } from 'node:module';
  import { Grid, GridFinder } from 'wayvox';
  const load = createRequire(import.meta.url);
  const grid = new Grid(2, 2);
  const mixes = [
    () => new (load('wayvox').GridFinder)(grid),
    () => new (load('wayvox').PathQueue)(new GridFinder(grid)),
    () => new (load('wayvox/pool').FinderPool)(new GridFinder(grid)),
  ];
  for (const mix of mixes) {
    try {
      mix();
    } catch (error) {
      console.log(String(error));
    }
  }`;

function byImportAndRequire(command: string, args: string[], env?: Record<string, string>): void {
  for (const name of ['report.mjs', 'report.cjs']) {
    checkReport(reportIn(runCommand(command, [...args, writeProgram(name, PRINTER)], env)));
  }
}

export async function node() {
  byImportAndRequire(process.execPath, []);
  byImportAndRequire(process.execPath, ['--frozen-intrinsics']);
  const errors = runCommand(process.execPath, [writeProgram('mixed.mjs', MIXED)]);
  assert.match(errors, /^(TypeError: .*another copy of wayvox.*import.*require.*\n){3}$/);
  return `${process.version} by import and require, with frozen intrinsics, and with the two builds mixed`;
}

export async function bun() {
  byImportAndRequire(bin('bun'), ['--no-install'], { DO_NOT_TRACK: '1', BUN_RUNTIME_TRANSPILER_CACHE_PATH: '0' });
  return `${versionOf('bun')} by import and require`;
}

export async function deno() {
  const env = { DENO_NO_UPDATE_CHECK: '1', DENO_DIR: join(SCRATCH, 'deno') };
  byImportAndRequire(bin('deno'), ['run', '--cached-only', '--no-lock', '--allow-read'], env);
  return `${versionOf('deno')} by import and require`;
}
