// Compiles assembly/ as asconfig.json says, and embeds the binary in a module that the Wasm engine imports.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import config from '../asconfig.json';
import { runIfChanged, runTool } from './build-step';

const BINARY = config.options.outFile;
const EMBEDDED = 'src/core/wasm/kernel-bytes.ts';

runIfChanged({
  name: 'kernel',
  inputs: ['assembly', 'asconfig.json'],
  outputs: [BINARY, EMBEDDED],
  run(): void {
    runTool('assemblyscript/bin/asc.js');
    const binary = readFileSync(BINARY);
    mkdirSync(dirname(EMBEDDED), { recursive: true });
    // Hexadecimal keeps repeated bytes looking alike, so it compresses a quarter smaller than base64.
    writeFileSync(
      EMBEDDED,
      '// Generated from assembly/ by `npm run build:kernel`.\n' +
        `export const KERNEL_HEX: string = '${binary.toString('hex')}';\n`,
    );
    console.error(`${BINARY}: ${binary.length} bytes`);
  },
});
