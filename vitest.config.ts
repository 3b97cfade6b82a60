import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { ENTRY_POINTS } from './scripts/entry-points.js';

export default defineConfig({
  resolve: {
    // Tests that import the package by name get its sources, so they need no build but the kernel's.
    alias: ENTRY_POINTS.map(({ specifier, source }) => ({
      find: new RegExp(`^${specifier}$`),
      replacement: fileURLToPath(new URL(source, import.meta.url)),
    })),
  },
  test: {
    include: ['test/**/*.test.ts'],
    // `npm run test:bots` runs these.
    exclude: ['test/mineflayer/**', '**/node_modules/**'],
    // The default leaves one core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    // No test measures time. These only end one that hangs, with room for a slow and busy machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
