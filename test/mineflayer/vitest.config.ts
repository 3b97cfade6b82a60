// These tests need mineflayer and a server, which are large, and so are installed with the benchmarks' libraries.
import { defineConfig } from 'vitest/config';
import { COMMON } from '../../vitest.config.js';

export default defineConfig({ ...COMMON, test: { ...COMMON.test, include: ['test/mineflayer/*.test.ts'] } });
