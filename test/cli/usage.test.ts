import { describe, expect, it } from 'vitest';
import { version } from '../../package.json';
import { FLAG_NAMES } from '../../src/cli/flags';
import * as samples from '../formats/sample-files';
import { scratchFolder, wayvox } from './scratch-folder';

const FILES = {
  'yard.map': samples.MOVING_AI,
  'ragged.csv': '0,0\n0',
  'layers.tmx': samples.tmx(1, 1, samples.tmxLayer('A', [[0]]) + samples.tmxLayer('B', [[0]])),
  'hull.3dmap': samples.VOXEL_MAP,
  'towns.gr': samples.GRAPH,
  'bad.co': 'p aux sp co 3\nv 1 x 0',
};
const TRIP = 'path @yard.map --from 0,0 --to 1,0';

it.each([[['--help']], [['-h']], [['help']], [['path', '--help']]])('lists every flag for %j', (args) => {
  const { status, stdout } = wayvox(args);
  expect(status).toBe(0);
  for (const name of FLAG_NAMES) expect(stdout).toContain(`  --${name} `);
});

it('prints the version', () => {
  expect(wayvox(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

describe('bad input exits with 2 and one line on standard error', () => {
  it.each([
    ['--json', 'expected path, bench, prepare or info, but found nothing'],
    ['route @yard.map', 'expected path, bench, prepare or info, but found "route"'],
    ['info', 'no file is named'],
    ['info @yard.map more', 'unexpected "more"'],
    ['info @yard.map --size 2', 'info does not take --size'],
    ['info @missing.map', '@missing.map: cannot read it: no such file or folder'],
    ['info @', 'it is a folder'],
    ['info @ragged.csv --json', '@ragged.csv: line 2: the row has 1 cell, but line 1 has 2'],
    ['info @towns.gr --coordinates @bad.co', '@bad.co: line 2: expected a number for x'],
    ['info @yard.map --layer A', '--layer does not apply to the format moving-ai'],
    ['info @yard.map --blocked 9-3', '--blocked takes ranges that rise'],
    [
      'path @layers.tmx --from 0,0 --to 0,0',
      'the tile layers are "A", "B"; choose with --layer, --blocked, --passable or --property',
    ],
    ['path @yard.map --from 0,0', 'path needs --from POINT and --to POINT'],
    ['path @yard.map --from --to 1,0', '--from needs a value'],
    ['path @yard.map --from 0,0,0 --to 1,0', '@yard.map: --from takes X,Y in whole numbers on this map, not "0,0,0"'],
    ['path @yard.map --from 0.5,0 --to 1,0', '--from takes X,Y in whole numbers'],
    ['path @yard.map --from 0,0 --to -1,0', '@yard.map: --to -1,0 is outside the map (x 0 to 3, y 0 to 2)'],
    ['path @towns.gr --from 0 --to 3', '--from 0 is outside the map (nodes 1 to 3)'],
    ['path @towns.gr --from 1 --to 3 --png @out.png', "--png needs the nodes' positions"],
    ['path @hull.3dmap --from 0,0,0 --to 0,0,1 --drop 1', '--drop does not apply to a flying agent; add --agent walk'],
    [`${TRIP} --turnCost 1`, 'unknown flag "--turnCost"; did you mean --turn-cost?'],
    [`${TRIP} --to 2,2`, '--to is given twice'],
    [`${TRIP} --json=yes`, '--json takes no value'],
    [`${TRIP} --height 2`, '--height does not apply to a grid'],
    [`${TRIP} --diagonal yes`, '--diagonal takes one of no-corners, one-corner, always, never, not "yes"'],
    [`${TRIP} --size big`, '--size takes a number, not "big"'],
    [`${TRIP} --size 99`, '99'],
    [`${TRIP} --weight 0.5`, '0.5'],
    [`${TRIP} --costs 2`, '--costs takes pairs such as 2=1.5, not "2"'],
    [`${TRIP} --costs 2=-1`, '-1'],
    [`${TRIP} --costs S=3`, '--costs cannot single out "S", which shares its terrain with "."'],
    [`${TRIP} --png @nowhere/out.png`, '@nowhere/out.png: cannot write it'],
    [`${TRIP} --png @yard.map`, '--png would overwrite the map'],
  ])('%s', (command, message) => {
    const { status, stdout, stderr } = scratchFolder(FILES).run(command);
    expect(stderr).toContain(message);
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(/^wayvox: .+\n$/)]);
  });
});
