// Minifiers write escaped characters out raw, and a page that declares no charset reads its scripts as Windows-1252.
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import ts from 'typescript';
import { beforeAll, expect, it } from 'vitest';
import type * as Formats from '../../src/formats/index';
import { readMap } from '../../src/formats/index';
import type * as Storage from '../../src/storage/index';
import { save } from '../../src/storage/index';
import { ROOT } from '../package/built-package';
import { rowsOf, solidsOf } from './inspect';
import * as samples from './sample-files';

let misread: typeof Formats & typeof Storage;

/** As terser writes them. esbuild keeps some escapes. */
function withRawStrings(script: string): string {
  const source = ts.createSourceFile('bundle.js', script, ts.ScriptTarget.Latest);
  let [raw, copied] = ['', 0];
  source.forEachChild(function visit(node) {
    if (!ts.isStringLiteral(node)) return void node.forEachChild(visit);
    raw += script.slice(copied, node.getStart(source)) + JSON.stringify(node.text);
    copied = node.end;
  });
  return raw + script.slice(copied);
}

beforeAll(async () => {
  const { outputFiles } = await build({
    stdin: { contents: `export * from 'wayvox/formats'; export * from 'wayvox/storage';`, resolveDir: ROOT },
    bundle: true,
    minify: true,
    charset: 'utf8',
    globalName: 'formats',
    write: false,
  });
  const script = Buffer.from(withRawStrings(outputFiles[0].text)).toString('latin1');
  misread = runInNewContext(`${script}; formats`, { TextDecoder, TextEncoder, atob });
});

const contentOf = (file: Formats.MapFile) => [{ ...file.legend }, file.kind === 'grid' ? rowsOf(file) : solidsOf(file)];

it.each([
  ['a.tmx', samples.tmx(2, 1, samples.tmxLayer('Wände', [[0, 1]], 'zstd'))],
  ['utf-16.csv', Buffer.from('\ufeff0,\u22121', 'utf16le')],
  ['a.txt', '\ufeff#\u00a0#'],
  ['typed.json', '[[0, 1,],]'],
  ['a.png', samples.png([[0, 255]], { width: 2 })],
  ['a.yaml', samples.ROS_YAML],
  ['a.schem', gzipSync(samples.DOOR_SCHEM)],
])('reads %s from a bundle that is itself read in the wrong charset', (name, input) => {
  const options = { passable: [0], readFile: () => samples.pgm(samples.ROS_GREYS) };
  expect(contentOf(misread.readMap(input, name, options))).toEqual(contentOf(readMap(input, name, options)));
});

it('opens and writes the same saved bytes there', () => {
  const bytes = save(readMap('.#.', 'a.txt').map);
  expect([...misread.save(misread.load(bytes))]).toEqual([...bytes]);
});
