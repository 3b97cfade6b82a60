import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import * as samples from '../formats/sample-files';
import { scratchFolder } from './scratch-folder';

const FILES = {
  'yard.map': samples.MOVING_AI,
  'open.txt': '....\n....\n....',
  'corner.txt': '.#\n#.',
  'endless.tmx': samples.INFINITE_TMX,
  'maps/level.tmx': samples.tmx(
    3,
    1,
    `<tileset firstgid="1" source="../tiles.tsx"/>${samples.tmxLayer('A', [[1, 2, 1]])}${samples.tmxLayer('B', [[0, 0, 3]])}`,
  ),
  'tiles.tsx': '<tileset><tile id="1"><properties><property name="solid" value="true"/></properties></tile></tileset>',
  'hull.3dmap': samples.VOXEL_MAP,
  'ladder.mts': samples.LADDER_MTS,
  'towns.gr': samples.GRAPH,
  'towns.co': samples.COORDINATES,
};
const LADDER = '@ladder.mts --passable doors:* --from 0,1,0 --to 2,4,0';

describe('wayvox path', () => {
  it('prints exactly the status, the cost and the points as JSON', () => {
    expect(scratchFolder(FILES).run('path @yard.map --from 1,0 --to 0,1 --json')).toEqual({
      status: 0,
      stdout: '{"status":"found","cost":2,"points":[[1,0],[0,0],[0,1]]}\n',
      stderr: '',
    });
  });

  it('describes the path for people', () => {
    const { stdout } = scratchFolder(FILES).run('path @yard.map --from 0,0 --to 2,2');
    expect(stdout).toMatch(/^status +found\ncost +4\nsteps +4\ncorners +0,0 0,2 2,2\nsearch +\d/);
  });

  it('exits with 1 when there is no path', () => {
    const { run } = scratchFolder(FILES);
    const stdout = '{"status":"unreachable","cost":null,"points":[]}\n';
    expect(run('path @yard.map --from 0,0 --to 3,0 --json')).toEqual({ status: 1, stdout, stderr: '' });
    expect(run('path @yard.map --from 1,1 --to 0,0')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('blocked-start'),
    });
  });

  it.each(['--from -2,-1 --to 0,-1', '--from=-2,-1 --to=[0,-1]'])(
    'speaks an infinite map’s own coordinates: %s',
    (ends) => {
      const { cost, points } = scratchFolder(FILES).json(`path @endless.tmx ${ends}`);
      expect([cost, points[0], points[3], points.at(-1)]).toEqual([6, [-2, -1], [-1, 1], [0, -1]]);
    },
  );

  it('speaks a graph’s own node numbers', () => {
    expect(scratchFolder(FILES).json('path @towns.gr --from 1 --to 3')).toEqual({
      status: 'found',
      cost: 9,
      points: [1, 2, 3],
    });
  });

  it.each([
    ['@open.txt --from 0,0 --to 3,2', 1 + 2 * Math.SQRT2],
    ['@open.txt --from 0,0 --to 3,2 --diagonal never', 5],
    ['@open.txt --from 0,0 --to 3,2 --diagonal never --turn-cost 10', 15],
    ['@open.txt --from 0,0 --to 3,0 --costs 0=2 --engine js --algorithm astar', 6],
    ['@open.txt --from 0,0 --to 3,0 --prepare --weight 1', 3],
    ['@open.txt --from 0,0 --to 3,0 --within 2', 1],
    ['@open.txt --from 0,0 --to 2,0 --diagonal never --avoid 1,0 --avoid 1,1', 6],
    ['@corner.txt --from 0,0 --to 1,1 --diagonal always', Math.SQRT2],
    ['@yard.map --from 1,0 --to 3,0 --costs T=5', 6],
    ['@yard.map --from 1,0 --to 3,0 --costs 2=5,W=Infinity', 6],
    ['@yard.map --from 1,0 --to 3,0 --passable T', 2],
    ['@yard.map --from 3,0 --to 3,1 --blocked S --costs S=4', 4],
    ['@yard.map --from 0,0 --to 3,0 --closest', 1],
    ['@maps/level.tmx --from 0,0 --to 1,0 --layer B', 1],
    ['@maps/level.tmx --from 0,0 --to 2,0 --blocked 4-9', 2],
    ['@hull.3dmap --from 0,0,0 --to 0,1,1', Math.SQRT2],
    ['@hull.3dmap --from 0,0,0 --to 0,1,1 --diagonal false', 2],
    ['@ladder.mts --from 0,3,0 --to 2,4,0 --agent fly', 3],
    ['@ladder.mts --from 0,4,0 --to 2,4,0 --snap', 3],
    [`${LADDER} --climb default:ladder*`, 5],
    [`${LADDER} --step-up 3`, 5],
    [`${LADDER} --step-up 3 --floor-costs default:stone=2`, 6],
    ['@towns.gr --from 1 --to 3 --avoid 2', 20],
  ])('follows the flags in %s', (command, cost) => {
    expect(scratchFolder(FILES).json(`path ${command}`).cost).toBeCloseTo(cost);
  });

  it.each([
    ['@open.txt --from 0,0 --to 3,2 --size 2', 'blocked-goal'],
    ['@open.txt --from 0,0 --to 3,0 --max-cost 2', 'limit'],
    ['@open.txt --from 0,0 --to 3,2 --max-expansions 1 --algorithm astar', 'limit'],
    ['@maps/level.tmx --from 0,0 --to 2,0 --property solid', 'unreachable'],
    ['@hull.3dmap --from 0,0,0 --to 0,0,2 --width 2', 'blocked-start'],
    ['@hull.3dmap --from 0,0,0 --to 0,1,1 --height 2', 'blocked-goal'],
    ['@hull.3dmap --from 0,0,0 --to 0,0,1 --agent walk', 'blocked-start'],
    ['@ladder.mts --passable doors:* --from 2,4,0 --to 0,1,0 --drop 2', 'unreachable'],
  ])('is stopped by the flags in %s', (command, status) => {
    expect(scratchFolder(FILES).json(`path ${command}`).status).toBe(status);
  });

  it('advises flying, not --snap, where a walker finds no floor', () => {
    const { run } = scratchFolder({ ...FILES, 'bare.vox': samples.vox.file(samples.vox.model([3, 3, 3], [])) });
    for (const snap of ['', ' --snap']) {
      const { stdout } = run(`path @bare.vox --from 0,0,0 --to 2,0,0${snap}`);
      expect([stdout.includes('--agent fly'), stdout.includes('--snap')]).toEqual([true, false]);
    }
    expect(run('path @ladder.mts --from 0,4,0 --to 2,4,0').stdout).toContain('--snap');
  });

  it('warns of a name that the map does not use', () => {
    const { status, stderr } = scratchFolder(FILES).run(`path ${LADDER} --climb default:ladder*,default:vine`);
    expect([status, stderr]).toEqual([
      0,
      expect.stringContaining('warning: @ladder.mts: --climb names "default:vine"'),
    ]);
  });

  it.each([
    ['@yard.map --from 0,0 --to 2,2', [128, 96]],
    ['@hull.3dmap --from 0,0,0 --to 2,0,0', [96, 128]],
    ['@towns.gr --from 1 --to 3', [544, 1056]],
  ])('draws %s', (command, size) => {
    const { folder, run } = scratchFolder(FILES);
    expect(run(`path ${command} --png @out.png`).status).toBe(0);
    const { width, height } = decode(readFileSync(`${folder}out.png`));
    expect([width, height]).toEqual(size);
  });
});
