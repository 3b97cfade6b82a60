import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/** Builds the browser client in memory, and gives its files by URL path. */
export async function bundleClient(): Promise<Map<string, string | Uint8Array>> {
  const result = await build({
    root: fileURLToPath(new URL('../client', import.meta.url)),
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, reportCompressedSize: false },
  });
  const files = [result].flat().flatMap((bundle) => ('output' in bundle ? bundle.output : []));
  return new Map(files.map((file) => [`/${file.fileName}`, file.type === 'chunk' ? file.code : file.source]));
}
