// Fills dist/ as tsup.config.ts says, and adds the kernel and the pool's worker as files. Both must be built first.
import { appendFileSync, copyFileSync, writeFileSync } from 'node:fs';
import { runIfChanged, runTool } from './build-step';
import { ENTRY_POINTS } from './entry-points';
import { inlinedLicences } from './inlined-libraries';
import { FULL_KERNEL } from './kernel/kernels';

const WORKER = 'build/pool-worker.js';

/** The declarations take most of the time, and a benchmark does not need them. */
const withTypes = !process.env.WAYVOX_NO_TYPES;

await runIfChanged({
  name: withTypes ? 'package' : 'package-without-types',
  inputs: ['src', FULL_KERNEL, WORKER, 'package.json', 'tsconfig.json', 'tsup.config.ts'],
  outputs: ['dist'],
  async run(): Promise<void> {
    await runTool('tsup/dist/cli-default.js');
    copyFileSync(FULL_KERNEL, 'dist/wayvox.wasm');
    copyFileSync(WORKER, 'dist/pool-worker.js');
    writeFileSync('dist/third-party-licences.txt', inlinedLicences());
    for (const { output } of ENTRY_POINTS.filter(({ members }) => withTypes && members)) {
      appendFileSync(`dist/${output}.d.ts`, `export * as default from './${output}.js';\n`);
      appendFileSync(`dist/${output}.d.cts`, `export * as default from './${output}.cjs';\n`);
    }
  },
});
