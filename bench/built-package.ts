// The one place that imports wayvox. It loads the build, because the TypeScript loader would slow the sources down,
// and takes only the types from the sources.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type * as Formats from '../src/formats/index';
import type * as Wayvox from '../src/index';

// Another build folder must be inside a package of `"type": "module"`, or the loader transforms it as well.
const folder = process.env.WAYVOX_DIST ?? fileURLToPath(new URL('../dist', import.meta.url));

export async function importBuilt<Module>(entry: string): Promise<Module> {
  const file = resolve(folder, `${entry}.js`);
  if (!existsSync(file)) throw new Error(`${file} is missing; run \`npm run build\``);
  return (await import(pathToFileURL(file).href)) as Module;
}

export const wayvox = await importBuilt<typeof Wayvox>('index');
export const formats = await importBuilt<typeof Formats>('formats');
export type { Wayvox };
