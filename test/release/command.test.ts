import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasShared, sharedPath } from '../support/shared-data';
import { built, changedRelease, released, type Package } from './packages';

const tiles = (name: string, data: number[]) => ({ type: 'tilelayer', name, width: 3, height: 2, data });
const solid = { id: 1, properties: [{ name: 'solid', type: 'bool', value: true }] };

const FILES = {
  'room.txt': '......\n.~~#..\n......\n......\n',
  'room.map': 'type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n',
  'room.map.scen': 'version 1\n0\troom.map\t3\t2\t0\t0\t2\t0\t4\n0\troom.map\t3\t2\t0\t1\t2\t1\t2\n',
  'level.tmj': JSON.stringify({
    orientation: 'orthogonal',
    ...{ width: 3, height: 2, tilewidth: 16, tileheight: 16 },
    layers: [tiles('Ground', [1, 1, 1, 1, 1, 1]), tiles('Walls', [0, 2, 0, 0, 0, 0])],
    tilesets: [{ firstgid: 1, name: 'tiles', tilecount: 2, tiles: [solid] }],
  }),
  'ledge.3dmap': 'voxel 3 5 1\n0 0 0\n1 0 0\n2 0 0\n1 1 0\n1 2 0\n',
  'roads.gr': 'p sp 3 2\na 1 2 5\na 2 3 7\n',
  'places.co': 'p aux sp co 3\nv 1 0 0\nv 2 5 0\nv 3 12 0\n',
};

const ROOM = 'path room.txt --algorithm astar --json --from 0,0';

/** Each with the status that it ends with. Together they use every released flag. */
const COMMANDS: [command: string, status: number][] = [
  [`${ROOM} --to 5,1 --passable ~ --costs 0=3 --diagonal never --turn-cost 0.5 --avoid 3,0 --png out.png`, 0],
  [`${ROOM} --to 3,1 --blocked # --snap --size 2 --within 1 --engine js --weight 1.5`, 0],
  [`${ROOM} --to 5,3 --blocked # --closest --max-cost 3 --max-expansions 1000`, 1],
  ['path level.tmj --layer Walls --from 0,0 --to 2,0 --json', 0],
  ['info level.tmj --property solid=true --json', 0],
  ['info KNIGHT --frame 0 --json', 0],
  [
    'path ledge.3dmap --agent walk --from 0,1,0 --to 2,1,0 --width 1 --height 1 --step-up 2 --drop 2 --climb 4 --floor-costs 1=2 --diagonal false --json',
    0,
  ],
  ['path roads.gr --coordinates places.co --from 1 --to 3 --json', 0],
  ['bench room.map room.map.scen --first 1 --prepare --json', 0],
];

/** Times and the work done may change. */
const UNSTABLE = /seconds$|^expanded$/i;

describe.skipIf(!hasShared)('the command', () => {
  let folder: string;
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'wayvox-'));
    for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  function run(of: Package, command: string) {
    const words = command.split(' ').map((word) => (word === 'KNIGHT' ? sharedPath('data/vox/chr_knight.vox') : word));
    const script = join(of.folder, of.manifest.bin.wayvox);
    return spawnSync(process.execPath, [script, ...words], { cwd: folder, encoding: 'utf8' });
  }

  function outcome(of: Package, command: string) {
    const picture = join(folder, 'out.png');
    rmSync(picture, { force: true });
    const { status, stdout } = run(of, command);
    const json = JSON.parse(stdout || '{}', (key, value) => (UNSTABLE.test(key) ? typeof value : value));
    return { status, json, drew: existsSync(picture) };
  }

  it.each(COMMANDS)('ends as the release does, and prints all that it does: %s', (command, status) => {
    const old = outcome(released(), command);
    expect(old.status).toBe(status);
    expect(outcome(built, command)).toMatchObject(old);
  });

  it('is given every released flag above, and still lists it in its help', () => {
    const flagsIn = (text: string) => new Set(text.match(/--[a-z][a-z-]*/g));
    const flags = [...flagsIn(run(released(), '--help').stdout)];
    const [tried, listed] = [flagsIn(`${COMMANDS.join(' ')} --help --version`), flagsIn(run(built, '--help').stdout)];
    expect(flags).toContain('--from');
    expect(flags.filter((flag) => !tried.has(flag) || !listed.has(flag))).toEqual([]);
  });

  it('has its short flags, and prints a version', () => {
    expect(run(built, '-h').stdout).toContain('Usage');
    for (const flag of ['-v', '--version']) expect(run(built, flag).stdout).toMatch(/\d+\.\d+\.\d+/);
  });

  it('would be caught renaming a flag', () => {
    const copy = changedRelease([[/cli\.js$/, /"turn-cost"/g, '"bend-cost"']]);
    const { status, stderr } = run(copy, COMMANDS[0][0]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('--turn-cost')]);
  });
});
