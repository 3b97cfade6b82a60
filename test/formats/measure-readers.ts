// Prints each reader's processor time and memory on a file, and on one ten times as large.
// Run it with `npx tsx test/formats/measure-readers.ts`. Each reading has a process of its own, for its peak memory.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readDynamicScenarios, readMap } from '../../src/formats/index';
import {
  ldtk,
  ldtkLayer,
  ldtkLevel,
  mts,
  PATCHES,
  pgm,
  png,
  ROS_YAML,
  schem,
  tmj,
  tmjLayer,
  tmx,
  tmxLayer,
  vox,
} from './sample-files';

const WIDTH = 1000;
const REPEATS = 3;

const isWall = (index: number) => +(Math.imul(index ^ (index >> 7), 0x9e3779b1) >>> 0 < 2 ** 30);
const range = <Item>(length: number, item: (index: number) => Item) =>
  Array.from({ length }, (_, index) => item(index));
const rowsOf = (cells: number) => range(cells / WIDTH, (y) => range(WIDTH, (x) => isWall(y * WIDTH + x)));
const drawing = (cells: number, wall: string) =>
  rowsOf(cells)
    .map((row) => row.map((cell) => (cell ? wall : '.')).join(''))
    .join('\n');
const voxelOf = (index: number) => [index % 250, Math.floor(index / 250) % 250, Math.floor(index / 62_500)];

const FILES: [name: string, unit: string, usual: number, write: (count: number) => string | Buffer][] = [
  ['grid.map', 'cells', 1e6, (n) => `type octile\nheight ${n / WIDTH}\nwidth ${WIDTH}\nmap\n${drawing(n, '@')}`],
  ['csv.tmx', 'cells', 1e6, (n) => tmx(WIDTH, n / WIDTH, tmxLayer('a', rowsOf(n), 'csv'))],
  ['xml.tmx', 'cells', 1e5, (n) => tmx(WIDTH, n / WIDTH, tmxLayer('a', rowsOf(n), 'xml'))],
  ['zlib.tmj', 'cells', 1e6, (n) => tmj(WIDTH, n / WIDTH, [tmjLayer('a', rowsOf(n), 'zlib')])],
  ['matrix.csv', 'cells', 1e6, (n) => rowsOf(n).join('\n')],
  ['matrix.json', 'cells', 1e6, (n) => JSON.stringify(rowsOf(n))],
  ['drawing.txt', 'cells', 1e6, (n) => drawing(n, '#')],
  [
    'mask.png',
    'cells',
    1e6,
    (n) =>
      png(
        rowsOf(n).map((row) => row.map((cell) => 255 * cell)),
        { width: WIDTH },
      ),
  ],
  ['blanks.txt', 'cells', 1e6, (n) => drawing(n, '#').replaceAll('.', ' ')],
  ['game.ldtk', 'cells', 1e6, (n) => JSON.stringify(JSON.parse(ldtk([ldtkLevel('a', ldtkLayer('Walls', rowsOf(n)))])))],
  ['ros.pgm', 'cells', 1e6, (n) => pgm(rowsOf(n).map((row) => row.map((cell) => 254 * cell)))],
  [
    'dynamic.scen',
    'commands',
    1e5,
    (n) =>
      `version 2\nheight 9\nwidth 9\ncost 1 octile\npatch a\ncommands\n${'P 0 1 2 3\nQ 0 1 2 3 4 2.828\n'.repeat(n / 2)}`,
  ],
  [
    'town.schem',
    'voxels',
    1e6,
    (n) => gzipSync(schem({ size: [100, 100, n / 1e4], palette: { air: 0, stone: 1 }, ids: range(n, isWall) })),
  ],
  ['hull.3dmap', 'voxels', 3e5, (n) => `voxel 250 250 250\n${range(n, (at) => voxelOf(3 * at).join(' ')).join('\n')}`],
  [
    'model.vox',
    'voxels',
    3e5,
    (n) =>
      vox.file(
        vox.model(
          [250, 250, 250],
          range(n, (at) => [...voxelOf(3 * at), 1]),
        ),
      ),
  ],
  [
    'town.mts',
    'voxels',
    1e6,
    (n) => mts({ size: [100, 100, n / 1e4], names: ['air', 'stone'], ids: range(n, isWall) }),
  ],
  [
    'roads.gr',
    'arcs',
    3e5,
    (n) =>
      `p sp ${n / 3 + 3} ${n}\n${range(n, (at) => `a ${1 + Math.floor(at / 3)} ${2 + Math.floor(at / 3) + (at % 3)} 750`).join('\n')}`,
  ],
];

function read(bytes: Buffer, file: string): unknown {
  if (file.endsWith('.pgm')) return readMap(ROS_YAML, 'ros.yaml', { readFile: () => bytes });
  return file.endsWith('.scen') ? readDynamicScenarios(bytes, { readFile: () => PATCHES }) : readMap(bytes, file);
}

function measure(file: string): string {
  const bytes = readFileSync(file);
  const residentBefore = process.memoryUsage.rss();
  const times: number[] = [];
  let megabytes = 0;
  for (let round = 0; round < REPEATS; round++) {
    const started = process.cpuUsage();
    read(bytes, file);
    const { user, system } = process.cpuUsage(started);
    times.push((user + system) / 1000);
    if (round === 0) megabytes = (process.resourceUsage().maxRSS * 1024 - residentBefore) / 1e6;
  }
  return `${Math.min(...times).toFixed(0)} ms, ${megabytes.toFixed(0)} MB`;
}

function printTable(): void {
  const folder = mkdtempSync(join(tmpdir(), 'wayvox-'));
  console.log('| file | size | at that size | at ten times |\n| --- | --- | --- | --- |');
  for (const [name, unit, usual, write] of FILES) {
    const file = join(folder, name);
    const results = [usual, 10 * usual].map((count) => {
      writeFileSync(file, write(count));
      // A shell stands between the two, since Linux would start the child's peak at this process's own.
      return execFileSync('sh', [
        '-c',
        '"$@"; :',
        'sh',
        process.execPath,
        ...process.execArgv,
        process.argv[1],
        file,
      ]).toString();
    });
    console.log(`| ${name} | ${usual.toLocaleString('en-US')} ${unit} | ${results.join(' | ')} |`);
  }
  rmSync(folder, { recursive: true });
}

if (process.argv[2]) process.stdout.write(measure(process.argv[2]));
else printTable();
