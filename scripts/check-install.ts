// Installs the package's tarball into an empty folder, and uses it there. With --git it does the same from this
// repository's last commit, which takes minutes, since npm builds all of it again.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ENTRY_POINTS } from './entry-points';

const MAP = 'type octile\nheight 3\nwidth 4\nmap\n....\n.@@.\n....\n';

/** Loads every entry point, and routes on a Grid from `wayvox/formats` with the exported kernel. */
function program(load: (specifier: string) => string): string {
  return `
    ${ENTRY_POINTS.map(({ specifier }) => `${load(specifier)};`).join('\n')}
    const { Grid, GridFinder, setWasmModule } = ${load('wayvox')};
    const { readMovingAiMap } = ${load('wayvox/formats')};
    const { readFileSync } = ${load('node:fs')};
    const { createRequire } = ${load('node:module')};

    const route = (grid) => new GridFinder(grid, { engine: 'wasm' }).findPath([0, 1], [3, 1]).cost;
    const embedded = route(Grid.from(['....', '.##.', '....']));
    const kernel = createRequire(process.argv[1]).resolve('wayvox/wayvox.wasm');
    setWasmModule(new WebAssembly.Module(readFileSync(kernel)));
    const grid = readMovingAiMap(readFileSync('small.map')).map;
    console.log(JSON.stringify({ embedded, exported: route(grid), oneGridClass: grid instanceof Grid }));
  `;
}

function run(folder: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd: folder, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function checkInstall(folder: string, source: string): void {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  run(folder, 'npm', 'install', '--prefer-offline', source);

  writeFileSync(join(folder, 'small.map'), MAP);
  writeFileSync(
    join(folder, 'import.mjs'),
    program((specifier) => `await import('${specifier}')`),
  );
  writeFileSync(
    join(folder, 'require.cjs'),
    program((specifier) => `require('${specifier}')`),
  );
  for (const file of ['import.mjs', 'require.cjs']) {
    // Node 20 can require an ES module only since 20.19, so the CommonJS build must do without.
    const flags = process.features.require_module ? ['--no-experimental-require-module'] : [];
    const answer: unknown = JSON.parse(run(folder, process.execPath, ...flags, file));
    assert.deepEqual(answer, { embedded: 5, exported: 5, oneGridClass: true });
  }

  const command = join(folder, 'node_modules', '.bin', 'wayvox');
  const { status, cost } = JSON.parse(run(folder, command, ...'path small.map --from 0,1 --to 3,1 --json'.split(' ')));
  assert.deepEqual({ status, cost }, { status: 'found', cost: 5 });
  console.log(`${source}: import, require and the command all find the path`);
}

const scratch = mkdtempSync(join(tmpdir(), 'wayvox-install-'));
try {
  const tarball = run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch).trim();
  checkInstall(join(scratch, 'from-tarball'), join(scratch, tarball));
  if (process.argv.includes('--git'))
    checkInstall(join(scratch, 'from-git'), `git+${pathToFileURL(process.cwd()).href}`);
} finally {
  rmSync(scratch, { recursive: true });
}
