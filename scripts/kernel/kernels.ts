import { existsSync, readdirSync } from 'node:fs';
import { textOf } from '../../src/core/wasm/byte-text';

/** The folders of assembly/ that are no kind of map. */
export const SHARED_FOLDERS: readonly string[] = ['core', 'cells'];

/** Every other folder with an index is compiled to a kernel of its own. */
export const KINDS: readonly string[] = readdirSync('assembly').filter(
  (folder) => !SHARED_FOLDERS.includes(folder) && existsSync(`assembly/${folder}/index.ts`),
);

/** The kernel of all the kinds together. */
export const FULL_KERNEL = 'build/wayvox.wasm';

/** The module that embeds a kind's kernel. */
export function embeddedFile(kind: string): string {
  return `src/${kind}/generated/kernel.ts`;
}

export function embed(binary: Uint8Array): string {
  return `export const KERNEL: { readonly text: string } = { text: '${textOf(binary)}' };\n`;
}
