// Bundles the pool's worker: as a file that users can serve, and as text in a module that the pool imports.
// The kernel must be built first.
import { readFileSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { version } from '../package.json';

const FILE = 'build/pool-worker.js';
const EMBEDDED = 'src/pool/worker-script.ts';

buildSync({
  entryPoints: ['src/pool/worker/main.ts'],
  outfile: FILE,
  bundle: true,
  format: 'iife',
  target: 'es2022',
  minify: true,
  define: { WAYVOX_VERSION: JSON.stringify(version) },
});

writeFileSync(
  EMBEDDED,
  '// Generated from src/pool/worker/ by `npm run build:worker`.\n' +
    `export const WORKER_VERSION: string = ${JSON.stringify(version)};\n` +
    `export const WORKER_SCRIPT: string = ${JSON.stringify(readFileSync(FILE, 'utf8'))};\n`,
);
