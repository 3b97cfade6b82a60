import { build } from 'esbuild';
import { ROOT } from './built-package';

/** Bundles a module for browsers, as a user of the built package would. An import of anything from Node fails. */
export async function bundle(source: string, { minify = false } = {}) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: source, resolveDir: ROOT },
    absWorkingDir: ROOT,
    bundle: true,
    format: 'esm',
    platform: 'browser',
    minify,
    metafile: true,
    write: false,
    logLevel: 'silent',
  });
  const files = Object.keys(metafile.inputs);
  return {
    code: outputFiles[0].text,
    /** Every file that the module reaches, whether or not any of it is kept, from the package's folder. */
    files,
    /** The other packages among those files. */
    packages: [...new Set(files.flatMap((file) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? []))],
  };
}
