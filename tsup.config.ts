import { defineConfig } from 'tsup';
import { ENTRY_POINTS } from './scripts/entry-points';
import { INLINED_LIBRARIES, rewriteInlinedLibraries } from './scripts/inlined-libraries';

const entry = Object.fromEntries(ENTRY_POINTS.map(({ output, source }) => [output, source]));
const types = Object.fromEntries(ENTRY_POINTS.map(({ output, source, members }) => [output, members ?? source]));

const withTypes = !process.env.WAYVOX_NO_TYPES;

export default defineConfig({
  entry,
  format: ['esm', 'cjs'],
  target: 'es2022',
  dts: withTypes && { entry: types },
  // A quick build leaves the last declarations for the editor.
  clean: withTypes,
  // Errors are still shown. Rollup would warn that the drop-ins have named and default exports, as they must.
  silent: true,
  noExternal: INLINED_LIBRARIES,
  esbuildPlugins: [rewriteInlinedLibraries],
  removeNodeProtocol: false,
  // Entry points share one copy of every class, so a Grid from `wayvox/formats` is an instance of `wayvox`'s Grid.
  splitting: true,
  shims: true,
  // This also hands the CommonJS conversion to Rollup, which leaves classes and calls as they were written.
  treeshake: true,
  esbuildOptions(options, { format }): void {
    // Nothing imports the command, so it needs neither types nor a CommonJS twin.
    if (format === 'esm') options.entryPoints = { ...entry, cli: 'src/cli/main.ts' };
  },
});
