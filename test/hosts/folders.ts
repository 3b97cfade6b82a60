import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const HERE = fileURLToPath(new URL('.', import.meta.url));

/** Programs are written here, where `wayvox` is the installed tarball. */
export const SCRATCH = join(HERE, 'dist');

export const GUESTS = join(HERE, 'guests');

/** Loads what is installed in this folder. That may happen only after main.ts has installed it. */
export const requireInstalled = createRequire(import.meta.url);

/** The path of an installed package's command. */
export function bin(name: string): string {
  return join(HERE, 'node_modules', '.bin', name);
}

export function versionOf(name: string): string {
  return requireInstalled(join(HERE, 'node_modules', name, 'package.json')).version;
}
