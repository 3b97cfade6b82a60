import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import * as samples from '../formats/sample-files';
import { scratchFolder } from './scratch-folder';

const { ldtk, ldtkLayer, ldtkLevel } = samples;
const FILES = {
  'game.ldtk': ldtk([
    ldtkLevel('Yard', ldtkLayer('Props', [[0, 0, 0]], 10), ldtkLayer('Walls', [[0, 1]])),
    { identifier: 'Moat', externalRelPath: 'game/Moat.ldtkl' },
  ]),
  'game/Moat.ldtkl': JSON.stringify(ldtkLevel('Moat', ldtkLayer('Walls', [[0, 2, 0]]))),
  'lab/map.yaml': samples.ROS_YAML,
  'lab/map.pgm': samples.pgm(samples.ROS_GREYS),
  'house.schem': gzipSync(samples.DOOR_SCHEM),
  'hexagons.tmx': samples.tmx(
    2,
    1,
    samples.tmxLayer('a', [[0, 1]]),
    'orientation="hexagonal" tilewidth="14" tileheight="12"',
  ),
};

describe('the command', () => {
  it.each([
    ['@game.ldtk --level Yard --layer Props --from 0,0 --to 2,0', 2],
    ['@game.ldtk --level Moat --costs water=5 --from 0,0 --to 2,0', 6],
    ['@game.ldtk --level 1 --passable 2 --from 0,0 --to 2,0', 2],
    ['@game/Moat.ldtkl --costs 2=5 --from 0,0 --to 2,0', 6],
    ['@lab/map.yaml --from 0,0 --to 2,0', null],
    ['@lab/map.yaml --costs unknown=3 --from 0,0 --to 2,0', 6],
    ['@house.schem --from 0,1,0 --to 2,1,0', null],
    ['@house.schem --passable *_door --from 0,1,0 --to 2,1,0', 2],
  ])('routes in %s', (command, cost) => {
    expect(scratchFolder(FILES).json(`path ${command}`).cost).toBe(cost);
  });

  it.each([
    ['game.ldtk', /levels +Yard \(shown here\)\n +Moat\n[^]*path needs --level, and --layer/],
    ['lab/map.yaml', /cell +0.5 m\nbottom left +-1,2 m/],
    ['house.schem', /terrain 2: minecraft:oak_door/],
    ['hexagons.tmx', /hexagons +odd-r\ncell +14 × 12 pixels/],
  ])('describes %s', (file, expected) => {
    expect(scratchFolder(FILES).run(`info @${file}`).stdout).toMatch(expected);
  });

  it.each([
    ['@game.ldtk', 'the levels are "Yard", "Moat"; choose with --level'],
    ['@lab/map.yaml --level 0', '--level does not apply to the format ros'],
  ])('refuses to route in %s', (command, message) => {
    expect(scratchFolder(FILES).run(`path ${command} --from 0,0 --to 1,0`).stderr).toContain(message);
  });
});
