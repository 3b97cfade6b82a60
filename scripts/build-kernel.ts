// Compiles assembly/ as asconfig.json says, and embeds the binary in a module that the Wasm engine imports.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import asc from 'assemblyscript/asc';
import config from '../asconfig.json';

const EMBEDDED = 'src/engines/wasm/kernel-bytes.ts';

const { error } = await asc.main(['--config', 'asconfig.json'], { stdout: process.stderr, stderr: process.stderr });
if (error) {
  console.error(`The kernel did not compile: ${error.message}`);
  process.exit(1);
}

const binary = readFileSync(config.options.outFile);
mkdirSync(dirname(EMBEDDED), { recursive: true });
writeFileSync(
  EMBEDDED,
  '// Generated from assembly/ by `npm run build:kernel`.\n' +
    `export const KERNEL_BASE64: string = '${binary.toString('base64')}';\n`,
);
console.error(`${config.options.outFile}: ${binary.length} bytes`);
