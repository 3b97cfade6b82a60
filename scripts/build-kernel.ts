// Compiles a kernel for each kind of map, and one of them all, and generates the host's side of the boundary.
// Given kinds, it builds only theirs, which is quicker while tuning one.
import { createHash } from 'node:crypto';
import { appendFileSync, copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { version } from '../package.json';
import { runIfChanged, runTool } from './build-step';
import { embed, embeddedFile, FULL_KERNEL, KINDS, SHARED_FOLDERS } from './kernel/kernels';
import { translate, TRANSLATED } from './kernel/translate';

const BOUNDARY_FILE = 'src/core/generated/boundary.ts';
const BUILD_FILE = 'src/storage/generated/build.ts';
const HEADER = '// Generated from assembly/ by `npm run build:kernel`.\n';

const chosen = process.argv.slice(2);
const bindings = new Map<string, string>();

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

async function build(name: string): Promise<void> {
  const kinds = name === 'all' ? KINDS : [name];
  const binary = `build/kernels/${name}.wasm`;
  await runIfChanged({
    name: `kernel-${name}`,
    inputs: ['asconfig.json', ...[...SHARED_FOLDERS, ...kinds].map((folder) => `assembly/${folder}`)],
    outputs: [binary, `${binary}.json`],
    async run(): Promise<void> {
      // The compiler is slow to warm up, so the small kernels share this process, while the full one has its own.
      if (name === 'all') await runTool('tsx/cli', 'scripts/kernel/compile-all.ts', binary);
      else await (await import('./kernel/compile')).compileKernel(binary, kinds);
      console.error(`${binary}: ${readFileSync(binary).length} bytes`);
    },
  });
  const texts = JSON.parse(readFileSync(`${binary}.json`, 'utf8')) as Record<string, string>;
  for (const [folder, text] of Object.entries(texts)) bindings.set(folder, text);
  if (TRANSLATED.includes(name)) write(`src/${name}/generated/twin.ts`, HEADER + (await translate(name, binary)));
  if (name !== 'all') write(embeddedFile(name), HEADER + embed(readFileSync(binary)));
}

/** An empty custom section, which is all in its name. Its size and the name's each fit in a byte. */
function customSection(name: string): Uint8Array {
  return Buffer.from([0, name.length + 1, name.length, ...Buffer.from(name)]);
}

const full = chosen.length === 0 && build('all');
for (const kind of chosen.length > 0 ? chosen : KINDS) await build(kind);
await full;
for (const [folder, text] of bindings) write(`src/${folder}/generated/bindings.ts`, text);

// A saved preparation serves only the very kernels that made it.
const built = KINDS.map(embeddedFile).filter((file) => existsSync(file));
const hash = built
  .reduce((sum, file) => sum.update(readFileSync(file)), createHash('sha256'))
  .digest('hex')
  .slice(0, 16);
write(BUILD_FILE, `${HEADER}export const BUILD: string = '${version} ${hash}';\n`);

if (chosen.length === 0 || !existsSync(BOUNDARY_FILE)) {
  const boundary = `wayvox ${hash}`;
  write(BOUNDARY_FILE, `${HEADER}export const BOUNDARY: string = '${boundary}';\n`);
  if (chosen.length === 0) {
    copyFileSync('build/kernels/all.wasm', FULL_KERNEL);
    appendFileSync(FULL_KERNEL, customSection(boundary));
  }
}
