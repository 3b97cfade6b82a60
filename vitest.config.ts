import { fileURLToPath } from 'node:url';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { ENTRY_POINTS } from './scripts/entry-points.js';

/** These replace modules, globals or the kernel, or weigh the heap, so each needs a process of its own. */
const ISOLATED = [
  // These make thousands of Wasm memories, whose collection is slow in a heap that other tests have filled.
  'test/**/random{,-grids,-voxels,-graphs,-hexagons,-walkers}.test.ts',
  'test/core/query/long-runs.test.ts',
  'test/{compat,package,pool,runtime}/**/*.test.ts',
  'test/any-angle/hosts.test.ts',
  'test/core/{full-kernel,prepare/prepare-in-slices,prepare/random-cores,query/random-backward}.test.ts',
  'test/voxel/voxel-world.test.ts',
];

export const COMMON = {
  resolve: {
    // Tests that import the package by name get its sources, so they need no build but the kernel's.
    alias: ENTRY_POINTS.map(({ specifier, source }) => ({
      find: new RegExp(`^${specifier}$`),
      replacement: fileURLToPath(new URL(source, import.meta.url)),
    })),
  },
  test: {
    // The default leaves one core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    // The oracle makes much short-lived garbage, and V8 would spend longer inlining so much code than it gains by it.
    execArgv: ['--min-semi-space-size=32', '--max-semi-space-size=64', '--single-threaded-gc', '--no-turbo-inlining'],
    // No test measures time. These only end one that hangs, with room for a slow and busy machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
} satisfies ViteUserConfig;

export default defineConfig({
  ...COMMON,
  test: {
    ...COMMON.test,
    projects: [
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
      {
        extends: true,
        // The others share processes, which spares each the loading and compiling of the whole package.
        // `npm run test:bots` runs those with mineflayer.
        test: {
          name: 'shared',
          isolate: false,
          include: ['test/**/*.test.ts'],
          exclude: [...ISOLATED, 'test/mineflayer/**', '**/node_modules/**'],
        },
      },
    ],
  },
});
