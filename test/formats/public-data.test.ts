import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  readLuantiSchematic,
  readMap,
  type ReadMapOptions,
  readMovingAiScenarios,
  readVoxelScenarios,
} from '../../src/formats/index';
import { WalkFinder } from '../../src/index';
import { hasShared, sharedPath } from '../support/shared-data';
import { drawn, refusalOf, rowsOf, solidsOf } from './inspect';

const bytesOf = (file: string) => readFileSync(sharedPath('data', file));
const open = (file: string, options: ReadMapOptions = {}) =>
  readMap(bytesOf(file), file, { readFile: (path) => bytesOf(join(dirname(file), path)), ...options });

/** The files that are no maps that we read, each with the reason that it is given. */
const REFUSED: [RegExp, RegExp][] = [
  [/\.tsx$|tileset\.json$/, /this is a tileset/],
  [/scen$/, /this file holds queries/],
  [/\.bin$/, /binary data/],
  [/_wp\.csv$/, /^line \d+.*expected a tile's whole number/],
];

describe.skipIf(!hasShared)('the public data', () => {
  const files = hasShared
    ? readdirSync(sharedPath('data'), { recursive: true, encoding: 'utf8' }).filter((file) =>
        /\.(?!md$)\w+$/.test(file),
      )
    : [];

  it.each(files)('%s loads, or is refused for a stated reason', (file) => {
    const reason = REFUSED.find(([name]) => name.test(file))?.[1];
    const read = () => open(file, file.startsWith('tiled') ? { passable: [] } : {});
    if (reason) expect(refusalOf(read).message.slice(file.length + 2)).toMatch(reason);
    else expect(Math.min(...read().size)).toBeGreaterThan(0);
  });

  it.each(files.filter((file) => file.endsWith('scen')))(
    '%s gives a scenario for each line under its header',
    (file) => {
      const [read, headerLines] = file.endsWith('.scen') ? [readMovingAiScenarios, 1] : [readVoxelScenarios, 2];
      expect(read(bytesOf(file))).toHaveLength(bytesOf(file).toString().trim().split('\n').length - headerLines);
    },
  );

  it('gives the same grid for all encodings of one Tiled map', () => {
    const encodings = ['base64', 'base64_external', 'base64_gzip', 'base64_zlib', 'base64_zstandard'];
    const expected = rowsOf(open('tiled/rs-tiled/tiled_csv.tmx'));
    expect(expected[0].slice(0, 6)).toEqual([35, 35, 35, 35, 35, 33]);
    for (const name of encodings)
      expect(rowsOf(open(`tiled/rs-tiled/tiled_${name}.tmx`)).join(), name).toBe(expected.join());
  });

  it.each(['all_layer_types', 'b64', 'b64_gzip', 'b64_zlib', 'b64_zstd', 'infinite_map', 'infinite_map_b64'])(
    'finds tiles 1 to 48 in order in both the XML and the JSON of %s',
    (folder) => {
      for (const name of ['map.tmx', 'map.json']) {
        const rows = rowsOf(open(`tiled/pytiled_parser/${folder}/${name}`, { passable: [] }));
        expect(rows.slice(0, 6).flatMap((row) => row.slice(0, 8))).toEqual(
          Array.from({ length: 48 }, (_, at) => at + 1),
        );
      }
    },
  );

  it('finds the negative origin, the flipped tiles and the external property', () => {
    const infinite = open('tiled/rs-tiled/tiled_base64_zlib_infinite.tmx', { layers: ['Ground'] });
    expect(infinite).toMatchObject({ origin: [-32, 0], size: [64, 64] });
    expect(open('tiled/rs-tiled/tiled_flipped.tmx', { passable: [] }).legend).toEqual({ 0: 0, 3: 3 });
    expect(drawn(open('tiled/rs-tiled/tiled_oblique.tmx', { property: 'a tile property' }))[0]).toBe('.#..');
  });

  it.each(['map.tmx', 'map.json'])('finds the hexagons in %s', (name) => {
    const file = open(`tiled/pytiled_parser/hexagonal/${name}`, { passable: [] });
    expect(file).toMatchObject({ size: [10, 10], layout: 'odd-r', tileSize: [14, 12], hexSideLength: 6 });
  });

  it('reads every IntGrid of the LDtk samples as the file lists it', () => {
    const projects = ['AutoLayers_2_stamps', 'SeparateLevelFiles', 'Test_file_for_API_showing_all_features'];
    const jsonOf = (path: string) => JSON.parse(bytesOf(`../more-data/ldtk/${path}`).toString());
    let checked = 0;
    for (const project of projects) {
      for (const level of jsonOf(`${project}.ldtk`).levels) {
        for (const layer of level.layerInstances ?? jsonOf(level.externalRelPath).layerInstances) {
          if (layer.__type !== 'IntGrid') continue;
          const file = open(`../more-data/ldtk/${project}.ldtk`, {
            level: level.identifier,
            layers: [layer.__identifier],
          });
          expect([file.size[0], rowsOf(file).join()]).toEqual([layer.__cWid, layer.intGridCsv.join()]);
          checked++;
        }
      }
    }
    expect(checked).toBe(16);
  });

  it('reads the three greys of a robot’s map', () => {
    const greys = bytesOf('../more-data/ros/map.pgm').subarray(-384 * 384);
    const file = open('../more-data/ros/map.yaml');
    expect(file).toMatchObject({ size: [384, 384], resolution: 0.05, pose: [-10, -10, 0] });
    expect(rowsOf(file).join()).toBe(greys.map((grey) => [254, 0, 205].indexOf(grey)).join());
  });

  it('stands the doors of a Minecraft house upright', () => {
    const file = open('../more-data/schem/smallhouse1.schem');
    const door = Object.entries(file.legend).find(([name]) => name.endsWith('_door'))?.[1];
    const solids = solidsOf(file);
    const halves = Object.keys(solids).filter((key) => solids[key] === door);
    const columns = new Set(halves.map((key) => key.replace(/,\d+,/, ',')));
    expect(columns.size).toBeGreaterThan(0);
    expect(halves).toHaveLength(2 * columns.size);
  });

  it('turns models upright, and takes the deer for an animation', () => {
    expect(open('vox/monu9.vox').size).toEqual([97, 79, 97]);
    expect(open('vox/deer.vox')).toMatchObject({ size: [26, 27, 9], frames: 4 });
  });

  it('lets a walker climb the stairs of a tower', () => {
    const { map, legend } = readLuantiSchematic(bytesOf('mts/default_town_tower.mts'), {
      passable: ['doors:*', 'default:torch*'],
    });
    const doorstep = [4, 1, 3];
    const roof = [2, 12, 6];
    const path = new WalkFinder(map).findPath(doorstep, roof);
    const floors = path.points.map(([x, y, z]) => map.get([x, y - 1, z]));
    expect(path.status).toBe('found');
    expect(floors.filter((floor) => floor === legend['stairs:stair_wood']).length).toBeGreaterThan(3);
    expect(new WalkFinder(map, { stepUp: 0 }).findPath(doorstep, roof).status).toBe('unreachable');
  });
});
