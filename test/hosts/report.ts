// Writes the program that every host runs, and checks the report that comes back.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { encode } from 'fast-png';
import { ENTRY_POINTS } from '../../scripts/entry-points';
import { GUESTS, requireInstalled, SCRATCH } from './folders';

const CELLS = [0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0];
const mask = Uint8Array.from(CELLS, (cell) => (cell ? 0 : 255));

/** One map, in files that call on different libraries. */
export const TEXT_FILES = {
  'yard.csv': '0,0,0,0\n0,1,1,0\n0,0,0,0\n',
  'yard.json': '// Not plain JSON.\n[[0,0,0,0], [0,1,1,0], [0,0,0,0],]',
  'yard.tmx': `<map orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8">
    <layer name="walls" width="4" height="3"><data encoding="csv">${CELLS}</data></layer></map>`,
};
const FILES = { ...TEXT_FILES, 'yard.png': [...encode({ width: 4, height: 3, channels: 1, data: mask })] };

export const costsOf = (files: object) => Object.fromEntries(Object.keys(files).map((name) => [name, 5]));

const ANSWERS = {
  wayvox: { costs: [5, 3, 3, 3, 5], aborted: 'new orders', engines: ['wasm'] },
  'wayvox/pool': 5,
  'wayvox/storage': 5,
  'wayvox/formats': costsOf(FILES),
  'wayvox/pathfinding': 6,
  'wayvox/easystar': 6,
};

/** Imports every entry point whole, so that no bundler can leave a part out, and defines `makeReport()`. */
export const REPORTER = `
  import { report } from './uses';
  ${ENTRY_POINTS.map(({ specifier }, i) => `import * as entry${i} from '${specifier}';`).join('\n')}
  const entries = { ${ENTRY_POINTS.map(({ specifier }, i) => `'${specifier}': entry${i}`)} };
  const makeReport = (files = ${JSON.stringify(FILES)}) => report(entries, files);`;

/** Prints the report, as one line for `reportIn`. */
export const PRINTER = `${REPORTER}
  makeReport().then((report) => console.log('REPORT ' + JSON.stringify(report)));`;

export function reportIn(output: string) {
  const line = /REPORT (\{.*\})/.exec(output);
  assert(line, `no report was printed:\n${output}`);
  return JSON.parse(line[1]);
}

/**
 * Compiles a program, whose relative imports are guests, into the scratch folder. A `.cjs` file gets CommonJS.
 * Packages are left for the host to find, unless `options` say otherwise.
 */
export function writeProgram(name: string, source: string, options: Parameters<typeof buildSync>[0] = {}): string {
  const { outputFiles } = buildSync({
    stdin: { contents: source, resolveDir: GUESTS, loader: 'ts' },
    bundle: true,
    packages: 'external',
    format: name.endsWith('.cjs') ? 'cjs' : 'esm',
    ...options,
    write: false,
  });
  const file = join(SCRATCH, name);
  writeFileSync(file, outputFiles[0].text);
  return file;
}

/** @param differences the answers that are rightly different in this host */
export function checkReport(report: unknown, differences: Partial<Record<keyof typeof ANSWERS, unknown>> = {}): void {
  const namesOf = (specifier: string) => Object.keys(requireInstalled(specifier)).filter((name) => name !== 'default');
  const names = Object.fromEntries(ENTRY_POINTS.map(({ specifier }) => [specifier, namesOf(specifier).sort()]));
  assert.deepEqual(report, { names, answers: { ...ANSWERS, ...differences } });
}
