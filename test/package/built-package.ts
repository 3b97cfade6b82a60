// Where the built package is. `npm test` builds it; before running vitest directly, run `npm run build`.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The package's folder. Node, esbuild and TypeScript resolve `wayvox` to dist/ from any file inside it. */
export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const KERNEL_FILE = join(ROOT, 'dist', 'wayvox.wasm');
