// Packs the package, installs the tarball in this folder and uses it in each host: npm run hosts -- [name...]
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { HERE, SCRATCH } from './folders';
import { firefox, phaser, vite, webpack } from './runners/browsers';
import { jest } from './runners/jest';
import { easystar, pathfinding } from './runners/original-suites';
import { bun, deno, node } from './runners/runtimes';
import { workerd } from './runners/workerd';

/** Each throws at a fault, and otherwise says what it ran. */
const HOSTS: Record<string, () => Promise<string>> = {
  node,
  bun,
  deno,
  workerd,
  jest,
  firefox,
  webpack,
  vite,
  phaser,
  pathfinding,
  easystar,
};

function npm(cwd: string, ...args: string[]): string {
  return execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();
}

function install(names: string[]): void {
  for (const folder of [SCRATCH, join(HERE, 'node_modules/wayvox')]) rmSync(folder, { recursive: true, force: true });
  mkdirSync(SCRATCH);
  const tarball = npm(join(HERE, '../..'), 'pack', '--silent', '--pack-destination', SCRATCH);
  const large = names.includes('bun') || names.includes('deno') ? '--include=dev' : '--omit=dev';
  npm(HERE, 'install', '--no-save', '--prefer-offline', '--loglevel=error', large, join(SCRATCH, tarball));
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(HOSTS);
const unknown = names.find((name) => !Object.hasOwn(HOSTS, name));
if (unknown !== undefined) {
  console.error(`unknown host ${JSON.stringify(unknown)}; the hosts are ${Object.keys(HOSTS).join(', ')}`);
  process.exit(2);
}

install(names);
for (const name of names) {
  const began = performance.now();
  try {
    const summary = await HOSTS[name]();
    console.log(`ok     ${name}: ${summary} (${((performance.now() - began) / 1000).toFixed(1)} s)`);
  } catch (error) {
    console.log(`FAILED ${name}: ${(error as Error).message}\n`);
    process.exitCode = 1;
  }
}
