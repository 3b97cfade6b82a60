// These tests need mineflayer and a server, which are large, and so are installed with the benchmarks' libraries.
import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.js';

export default defineConfig({
  ...base,
  test: { ...base.test, include: ['test/mineflayer/*.test.ts'], exclude: [] },
});
