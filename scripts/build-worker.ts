// Bundles the pool's worker: as a file that users can serve, and as text in a module that the pool imports.
// The kernel must be built first.
import { readFileSync, writeFileSync } from 'node:fs';
import { build, type Plugin } from 'esbuild';
import { version } from '../package.json';
import { embed, FULL_KERNEL } from './kernel/kernels';

const FILE = 'build/pool-worker.js';
const EMBEDDED = 'src/pool/worker-script.ts';

/** A worker may serve any kind of map, and the full kernel is smaller than all of theirs. */
const oneKernel: Plugin = {
  name: 'one-kernel',
  setup(bundler): void {
    bundler.onResolve({ filter: /\/generated\/kernel$/ }, () => ({ path: 'kernel', namespace: 'full' }));
    bundler.onLoad({ filter: /./, namespace: 'full' }, () => ({
      contents: embed(readFileSync(FULL_KERNEL)),
      loader: 'ts',
    }));
  },
};

await build({
  plugins: [oneKernel],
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
