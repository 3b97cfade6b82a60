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

it('passes imports that point down', () => {
  const tree = {
    'src/cli/a.ts': ['../formats/a', '../index'],
    'src/formats/a.ts': ['../finders/a'],
    'src/index.ts': ['./finders/a'],
    'src/finders/a.ts': ['../maps/a'],
    'src/maps/a.ts': [],
  };
  expect(check(tree)).toEqual({ passed: true, broken: [] });
});

it('fails imports that point up, sideways or out of the layers', () => {
  const tree = {
    'src/maps/a.ts': ['../moves/a'],
    'src/moves/a.ts': [],
    'src/engines/a.ts': ['../index'],
    'src/index.ts': ['./formats/a'],
    'src/pool/a.ts': ['../formats/a'],
    'src/formats/a.ts': [],
    'src/extras/a.ts': ['../moves/a'],
    'assembly/a.ts': ['../src/moves/a'],
  };
  expect(check(tree)).toEqual({
    passed: false,
    broken: [
      'engines-imports-downward',
      'index-imports-the-core',
      'kernel-stands-alone',
      'maps-imports-downward',
      'no-unlisted-layer',
      'pool-imports-downward',
    ],
  });
});

it.each(['src/maps', 'assembly'])('fails a cycle in %s', (folder) => {
  const tree = { [`${folder}/a.ts`]: ['./b'], [`${folder}/b.ts`]: ['./a'] };
  expect(check(tree)).toEqual({ passed: false, broken: ['no-cycle'] });
});
