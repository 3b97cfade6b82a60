import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { type FileInput, type MapFile, readMap, readMovingAiScenarios, readPngMask } from '../../src/formats/index';
import { GraphFinder } from '../../src/index';
import { refusalOf, rowsOf, solidsOf } from './inspect';
import * as samples from './sample-files';

const LINE_FILES = [
  ['a.map', samples.MOVING_AI, 'moving-ai'],
  ['a.3dmap', samples.VOXEL_MAP, '3dmap'],
  ['a.gr', samples.GRAPH, 'dimacs'],
  ['a.csv', samples.CSV, 'matrix'],
  ['a.txt', samples.DRAWING, 'drawing'],
];
const TEXT_FILES = [
  ...LINE_FILES,
  ['a.json', '[[0, 1],\n[2, 0]]\n', 'matrix'],
  ['a.tmx', samples.INFINITE_TMX, 'tiled'],
  ['a.ldtk', samples.LDTK, 'ldtk'],
  ['b.json', samples.tmj(2, 1, [samples.tmjLayer('Wände', [[0, 1]], 'zlib')]), 'tiled'],
];

const HABITS: [string, (text: string) => FileInput][] = [
  ['a byte-order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['a byte-order mark in a string', (text) => `\ufeff${text}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['UTF-16 without a mark', (text) => Buffer.from(text, 'utf16le')],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['trailing blanks', (text) => text.replaceAll('\n', ' \t\n')],
  ['empty rows at the ends', (text) => `\n\n${text}\n \n`],
  ['no last newline', (text) => text.trimEnd()],
  ['an ArrayBuffer', (text) => new TextEncoder().encode(text).slice().buffer],
];
const LINE_HABITS: typeof HABITS = [
  ['a title', (text) => `The old yard, level 2\n\n${text}`],
  ['trailing commas', (text) => text.replaceAll('\n', ',,\n')],
  ['trailing semicolons', (text) => text.replaceAll('\n', ';\n')],
  ['semicolons', (text) => text.replace(/[ ,]/g, ';')],
  ['tabs', (text) => text.replace(/[ ,]/g, '\t')],
  ['commas', (text) => text.replace(/[ \t]/g, ',')],
  ['capitals', (text) => text.toUpperCase()],
];

function contentOf(file: MapFile): unknown {
  const { map, ...facts } = file;
  if (file.kind === 'graph') return [facts, new GraphFinder(file.map).findPath(1, 0).cost];
  return [facts, file.kind === 'grid' ? rowsOf(file) : solidsOf(file)];
}

describe('choosing the reader', () => {
  it.each([
    ...TEXT_FILES,
    ['a.png', samples.png([[0, 255]], { width: 2 }), 'png'],
    ['a.vox', samples.vox.file(samples.vox.model([1, 1, 1], [])), 'vox'],
    ['a.mts', samples.LADDER_MTS, 'mts'],
  ])('knows %s by its extension in any case, and without one by its content', (name, input, format) => {
    for (const spelling of [name, name.toUpperCase(), 'a', 'maps.v2/a.txt'])
      expect(readMap(input, spelling).format).toBe(format);
  });

  it('passes each format the options that concern it', () => {
    expect(rowsOf(readMap('0,1,2', 'a.csv', { blocked: [2], layers: ['Walls'], frame: 3 }))).toEqual([[0, 0, 2]]);
  });

  it.each([
    ['a.map.scen', samples.SCENARIOS, 'this file holds queries'],
    ['a.pgm', samples.pgm([[0]]), 'open the .yaml file'],
    ['a.tsx', '<tileset/>', 'this is a tileset'],
    ['a.json', '{ "type": "tileset", "tiledversion": "1.9" }', 'this is a tileset'],
    ['a.gr.gz', gzipSync(samples.GRAPH), 'unpack it first'],
    ['a.bin', Buffer.of(1, 2, 3, 0, 5), 'expected text, but found binary data'],
    ['a.csv', ' \n', 'the file is empty'],
    ['a.vox', Buffer.alloc(0), 'the file is empty'],
  ])('says what is wrong with %s', (name, input, reason) => {
    expect(refusalOf(() => readMap(input, name))).toMatchObject({
      file: name,
      reason: expect.stringContaining(reason),
    });
  });

  it('throws a TypeError for a mistake in the call', () => {
    expect(() => readMap('.', 'a.txt', { layer: 'a' } as never)).toThrow(/unknown option "layer"/);
    expect(() => readMap('.', 'a.txt', { blocked: '#' } as never)).toThrow(/blocked must be an array/);
    expect(() => readMap('.', undefined as never)).toThrow(TypeError);
    expect(() => readMap(null as never, 'a.txt')).toThrow(TypeError);
    expect(() => readPngMask('text' as never)).toThrow(TypeError);
  });
});

describe('files as people save them', () => {
  const cases = (files: string[][], habits: typeof HABITS) =>
    files.flatMap(([name, text]) => habits.map(([habit, change]) => ({ name, text, habit, change })));

  it.each([...cases(TEXT_FILES, HABITS), ...cases(LINE_FILES, LINE_HABITS)])(
    'reads $name with $habit',
    ({ name, text, change }) => {
      expect(contentOf(readMap(change(text), name))).toEqual(contentOf(readMap(text, name)));
    },
  );

  it.each([...HABITS, ...LINE_HABITS])('reads scenarios with %s', (_, change) => {
    const queries = (input: FileInput) => readMovingAiScenarios(input).map(({ line, ...query }) => query);
    expect(queries(change(samples.SCENARIOS))).toEqual(queries(samples.SCENARIOS));
  });
});

it('escapes control characters in a message, and cuts long text short', () => {
  const { message } = refusalOf(() => readMap(`0,0\n0,\x1b[2J\u202e${'x'.repeat(5000)}`, 'a\n.csv'));
  expect(message).toMatch(/^a\\u000a\.csv: line 2, cell 2: .* "\\u001b\[2J\\u202ex+…"$/);
  expect(message.length).toBeLessThan(200);
});
