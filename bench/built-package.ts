// The one place that imports wayvox. It loads the build, because the TypeScript loader would slow the sources down,
// and takes only the types from the sources.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type * as Formats from '../src/formats/index';
import type * as Wayvox from '../src/index';

// Another build folder must be inside a package of `"type": "module"`, or the loader transforms it as well.
const treeFolder = process.env.WAYVOX_DIST ?? fileURLToPath(new URL('../dist', import.meta.url));

/** The build of the package that `--against` names. */
const releaseFolder = process.env.WAYVOX_RELEASE_DIST;

export const hasRelease: boolean = releaseFolder !== undefined;

let inRelease = false;

async function importFrom<Module>(folder: string, entry: string): Promise<Module> {
  const file = resolve(folder, `${entry}.js`);
  if (!existsSync(file)) throw new Error(`${file} is missing; run \`npm run build\``);
  return (await import(pathToFileURL(file).href)) as Module;
}

/** An entry point of the working tree. */
export function importBuilt<Module>(entry: string): Promise<Module> {
  return importFrom(treeFolder, entry);
}

/** An entry point that the release has too. The result gives the working tree's, or in `onRelease` the release's. */
export async function importBoth<Module>(entry: string): Promise<() => Module> {
  const tree = await importBuilt<Module>(entry);
  const release = releaseFolder === undefined ? tree : await importFrom<Module>(releaseFolder, entry);
  return () => (inRelease ? release : tree);
}

const currentWayvox = await importBoth<typeof Wayvox>('index');
const currentFormats = await importBoth<typeof Formats>('formats');

// Importers see these change, so the same code sets up either build.
export let wayvox = currentWayvox();
export let formats = currentFormats();
export type { Wayvox };

function switchBuild(toRelease: boolean): void {
  if (toRelease && !hasRelease) throw new Error('there is no release to run without --against');
  inRelease = toRelease;
  wayvox = currentWayvox();
  formats = currentFormats();
}

/** Does `work` with `wayvox` and `formats` standing for the release. */
export function onRelease<Result>(work: () => Result): Result {
  const before = inRelease;
  switchBuild(true);
  try {
    return work();
  } finally {
    switchBuild(before);
  }
}

/** The same for work that waits, in this process or in one that it starts. Nothing else may run meanwhile. */
export async function onReleaseAsync<Result>(work: () => Result): Promise<Awaited<Result>> {
  const before = inRelease;
  switchBuild(true);
  process.env.WAYVOX_DIST = releaseFolder;
  try {
    return await work();
  } finally {
    if (!before) process.env.WAYVOX_DIST = treeFolder;
    switchBuild(before);
  }
}
