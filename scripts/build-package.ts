// Fills dist/ as tsup.config.ts says, and adds the kernel as a file of its own. The kernel must be built first.
import { copyFileSync } from 'node:fs';
import config from '../asconfig.json';
import { runIfChanged, runTool } from './build-step';

const KERNEL = config.options.outFile;

runIfChanged({
  name: 'package',
  inputs: ['src', KERNEL, 'package.json', 'tsconfig.json', 'tsup.config.ts'],
  outputs: ['dist'],
  run(): void {
    runTool('tsup/dist/cli-default.js');
    copyFileSync(KERNEL, 'dist/wayvox.wasm');
  },
});
