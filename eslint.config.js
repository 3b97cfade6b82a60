import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['**/dist/', 'build/', 'src/*/generated/', 'src/pool/worker-script.ts']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      // As in the compiler, a leading underscore marks a parameter that an interface demands and a method ignores.
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.ts'],
    ignores: ['test/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['assembly/**'],
    // In AssemblyScript `==` never coerces, and a 64-bit literal is exact.
    rules: { eqeqeq: 'off', 'no-loss-of-precision': 'off' },
  },
);
