import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { transform } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { KINDS } from '../../scripts/kernel/kernels';
import { textOf } from '../../src/core/wasm/byte-text';
import { ROOT } from './built-package';
import { bundle } from './bundle';

const kernelOf = (kind: string) => textOf(readFileSync(join(ROOT, `build/kernels/${kind}.wasm`)));
const kernel = kernelOf('grid');

describe('a minified browser bundle', () => {
  it('of Grid and GridFinder is under 76 kB gzipped, kernel included', async () => {
    const { code } = await bundle(`export { Grid, GridFinder } from 'wayvox';`, { minify: true });
    expect(code.includes(kernel)).toBe(true);
    expect(gzipSync(code).length).toBeLessThan(76_000);
  });

  it('of Grid and GridFinder leaves out the other maps and finders', async () => {
    const { code } = await bundle(`export { Grid, GridFinder } from 'wayvox';`);
    const declares = (name: string) => new RegExp(`\\b(var|class) ${name}\\b`).test(code);
    const names = ['Grid', 'GridFinder', 'VoxelWorld', 'WalkFinder', 'FlyFinder', 'WaypointGraph', 'GraphFinder'];
    expect(names.filter(declares)).toEqual(['Grid', 'GridFinder']);
  });

  it.each([
    ['GridFinder', 'grid'],
    ['WalkFinder', 'voxel'],
    ['GraphFinder', 'graph'],
    ['AnyAngleFinder', 'any-angle'],
  ])('of %s carries the %s kernel and no other', async (finder, kind) => {
    const { code } = await bundle(`export { ${finder} } from 'wayvox';`, { minify: true });
    expect(['all', ...KINDS].filter((name) => code.includes(kernelOf(name)))).toEqual([kind]);
  });

  it('of Grid alone leaves out the kernel', async () => {
    const { code } = await bundle(`export { Grid } from 'wayvox';`, { minify: true });
    expect(code.includes(kernel)).toBe(false);
  });

  it('that uses nothing is empty', async () => {
    expect(
      (await bundle(`import 'wayvox'; import 'wayvox/pool'; import 'wayvox/formats';`, { minify: true })).code,
    ).toBe('');
  });
});

describe.each([
  ['import', `export * from 'wayvox';`],
  ['require', `module.exports = require('wayvox');`],
])('the main entry point by %s', (_, source) => {
  it('reaches nothing of Node, and no other package, since the loader is compiled in', async () => {
    expect((await bundle(source)).packages).toEqual([]);
  });

  it('has no import.meta and no top-level await', async () => {
    const files = (await bundle(source)).files.filter((file) => file.startsWith('dist/'));
    expect(files).not.toEqual([]);
    for (const file of files) {
      // CommonJS has neither: converting to it fails at the one and, with this override, at the other.
      await transform(readFileSync(join(ROOT, file)), {
        sourcefile: file,
        format: 'cjs',
        logOverride: { 'empty-import-meta': 'error' },
      });
    }
  });
});
