// The built drop-ins, in each way that the originals are imported: type-checked, then run.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ROOT } from './built-package';

const USE = `
  const finder: PF.Finder = new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement.Never });
  const grid: PF.Grid = new PF.Grid(3, 1);
  const star: EasyStar.js = new EasyStar.js();
  const side: EasyStar.Direction = EasyStar.TOP;
  // @ts-expect-error -- a type that had decayed to any would take this
  const notGrid: PF.Grid = 1;
  // @ts-expect-error -- and this
  const notStar: EasyStar.js = 1;
  star.setGrid([[0, 0]]);
  star.setAcceptableTiles([0]);
  star.findPath(0, 0, 1, 0, (path) => console.log(finder.findPath(0, 0, 2, 0, grid).length, path?.length, side));
  star.calculate();`;

const importing = (line: string) =>
  line.replace('NAME', 'PF').replace('ENTRY', 'wayvox/pathfinding') +
  line.replace('NAME', 'EasyStar').replace('ENTRY', 'wayvox/easystar') +
  USE;

const PROGRAMS: Record<string, string> = {
  'default.mts': importing(`import NAME from 'ENTRY';`),
  'named.mts': importing(`import * as NAME from 'ENTRY';`),
  'default.cts': importing(`import NAME from 'ENTRY';`),
  'require.cts': importing(`import NAME = require('ENTRY');`),
};

describe('the drop-ins', () => {
  let folder: string;
  let typeErrors: string[];

  beforeAll(() => {
    folder = mkdtempSync(join(ROOT, 'build', 'drop-ins-'));
    for (const [file, code] of Object.entries(PROGRAMS)) writeFileSync(join(folder, file), code);
    const program = ts.createProgram(
      Object.keys(PROGRAMS).map((file) => join(folder, file)),
      { strict: true, skipDefaultLibCheck: true, module: ts.ModuleKind.NodeNext, types: [], rootDir: folder },
    );
    const format = { getCurrentDirectory: () => folder, getCanonicalFileName: String, getNewLine: () => '\n' };
    typeErrors = ts.getPreEmitDiagnostics(program).map((error) => ts.formatDiagnostic(error, format));
    program.emit();
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  it('have sound declarations, which give types as well as values', () => {
    expect(typeErrors).toEqual([]);
  });

  it.each(Object.keys(PROGRAMS))('run from %s', (file) => {
    const output = execFileSync(process.execPath, [join(folder, file.replace(/ts$/, 'js'))], { encoding: 'utf8' });
    expect(output).toBe('3 2 TOP\n');
  });
});
