// `npm run check:imports` applies these rules to the source. Here they meet small trees that break them.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ROOT } from './built-package';

/** Checks a tree, given as what each file imports. Every import is of a type only, the kind easiest to overlook. */
function check(imports: Record<string, string[]>) {
  const folder = mkdtempSync(join(tmpdir(), 'wayvox-imports-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [file, targets] of Object.entries(imports)) {
    const lines = targets.map((target, i) => `import type { T as T${i} } from '${target}';\n`);
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), `${lines.join('')}export type T = 0;\n`);
  }
  const command = join(ROOT, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [command, '--config', join(ROOT, '.dependency-cruiser.js'), '--output-type', 'err', '.'];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  const broken = [...stdout.matchAll(/error\S* ([a-z-]+):/g)].map(([, rule]) => rule);
  return { passed: status === 0, broken: broken.sort() };
}

it('passes imports that point down, also those of a kind that it has never heard of', () => {
  const tree = {
    'src/cli/a.ts': ['../formats/a', '../index', '../kinds'],
    'src/formats/a.ts': ['../grid/map/a'],
    'src/pool/a.ts': ['../kinds', '../core/a'],
    'src/index.ts': ['./triangles/a'],
    'src/kinds.ts': ['./triangles/a'],
    'src/triangles/a.ts': ['./b', '../grid/map/a', '../cells/a'],
    'src/triangles/b.ts': [],
    'src/grid/map/a.ts': ['../../cells/a'],
    'src/cells/a.ts': ['../core/a'],
    'src/core/a.ts': [],
  };
  expect(check(tree)).toEqual({ passed: true, broken: [] });
});

it('fails imports that point up, sideways or past the table of kinds', () => {
  const tree = {
    'src/core/a.ts': ['../grid/a'],
    'src/cells/a.ts': ['../grid/a'],
    'src/voxel/a.ts': ['../grid/a'],
    'src/grid/a.ts': [],
    'src/index.ts': ['./formats/a'],
    'src/pool/a.ts': ['../formats/a', '../grid/a'],
    'src/formats/a.ts': [],
    'assembly/core/a.ts': ['../grid/a'],
    'assembly/grid/a.ts': ['../../src/grid/a'],
  };
  expect(check(tree)).toEqual({
    passed: false,
    broken: [
      'cells-name-no-kind',
      'core-names-no-kind',
      'core-names-no-kind',
      'front-ends-import-downward',
      'index-imports-no-front-end',
      'kernel-stands-alone',
      'kinds-come-from-the-table',
      'kinds-stand-apart',
    ],
  });
});

it.each(['src/core', 'assembly'])('fails a cycle in %s', (folder) => {
  const tree = { [`${folder}/a.ts`]: ['./b'], [`${folder}/b.ts`]: ['./a'] };
  expect(check(tree)).toEqual({ passed: false, broken: ['no-cycle'] });
});
