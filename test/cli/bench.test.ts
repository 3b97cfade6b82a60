import { describe, expect, it } from 'vitest';
import * as samples from '../formats/sample-files';
import { hasShared, sharedPath } from '../support/shared-data';
import { scratchFolder, wayvox } from './scratch-folder';

const yard = (scenarios: string) => scratchFolder({ 'yard.map': samples.MOVING_AI, 'yard.map.scen': scenarios });

describe('wayvox bench', () => {
  it.each(['yard.map.scen', 'yard.scen', 'YARD.MAP.SCEN', 'yard-even-1.scen'])('finds %s beside the map', (name) => {
    const { json } = scratchFolder({ 'yard.map': samples.MOVING_AI, [name]: samples.SCENARIOS, 'yard2.scen': '' });
    expect(json('bench @yard.map')).toMatchObject({
      queries: 2,
      wrong: 0,
      skipped: 0,
      meanMicroseconds: expect.any(Number),
    });
  });

  it('says when there is no scenario file, or several', () => {
    const { run } = scratchFolder({
      'a.map': samples.MOVING_AI,
      'b.map': samples.MOVING_AI,
      'b-even-1.scen': '',
      'b-even-2.scen': samples.SCENARIOS,
    });
    expect(run('bench @a.map')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no scenario file such as a.map.scen'),
    });
    expect(run('bench @b.map').stderr).toContain('"b-even-1.scen", "b-even-2.scen"');
    expect(run('bench @a.map @b-even-2.scen').status).toBe(0);
  });

  it('exits with 1 for a wrong cost, and names its line', () => {
    const { status, stdout, stderr } = yard(samples.SCENARIOS.replace('2.00', '2.02')).run('bench @yard.map');
    expect([status, stderr]).toEqual([1, '@yard.map.scen: line 3: from 1,0 to 0,1: expected 2.02, but found 2\n']);
    expect(stdout).toContain('2: 1 wrong, 0 skipped');
  });

  it('skips blocked ends, and holds a length of 0 to mean no path', () => {
    const { json } = yard('0 m 4 3 1 1 0 0 1\n0 m 4 3 0 0 3 0 0\n0 m 4 3 0 0 1 0 0');
    expect(json('bench @yard.map')).toMatchObject({ queries: 3, wrong: 1, skipped: 1 });
    expect(json('bench @yard.map --first 2')).toMatchObject({ queries: 2, wrong: 0 });
  });

  it('allows the excess that --weight permits', () => {
    const { run } = yard('0 m 4 3 0 0 2 2 3');
    expect([run('bench @yard.map --weight 1.2').status, run('bench @yard.map --weight 1.5').status]).toEqual([1, 0]);
  });

  it.each([
    ['0 m 9 9 0 0 8 8 1', 'line 1: the goal 8,8 is outside the map (x 0 to 3, y 0 to 2)'],
    ['0 m 4 3 1 1 0 0 1', 'no scenario has two ends where the agent can stand'],
  ])('refuses the scenarios of another map: %s', (scenarios, message) => {
    expect(yard(scenarios).run('bench @yard.map')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });

  it('runs voxel scenarios and graph queries', () => {
    const { json } = scratchFolder({
      'hull.3dmap': samples.VOXEL_MAP,
      'hull.3dmap.3dscen': samples.VOXEL_SCENARIOS,
      'towns.gr': samples.GRAPH,
      'towns.p2p': 'p aux sp p2p 3\nq 1 3\nq 3 2\nq 2 1',
    });
    expect(json('bench @hull.3dmap --prepare')).toMatchObject({ queries: 2, wrong: 0 });
    expect(json('bench @towns.gr')).toMatchObject({ queries: 3, wrong: 0 });
  });

  it('plays dynamic scenarios, whose edits count in the times', () => {
    const { run, json } = scratchFolder({ 'yard.scen': samples.DYNAMIC, 'yard.patch': samples.PATCHES });
    expect(json('bench @yard.scen')).toMatchObject({ queries: 3, edits: 3, wrong: 0, skipped: 0 });
    expect(json('bench @yard.scen --prepare --first 2')).toMatchObject({ queries: 2, edits: 2, wrong: 0 });
    expect(run('bench @yard.scen --diagonal always').stderr).toContain('line 10: from 0,0 to 3,0: expected 6.4142');
    expect(run('bench @yard.scen --passable T').stderr).toContain('--passable does not apply');
    expect(run('bench @yard.map @yard.scen').stderr).toContain('build their own map');
  });

  it('holds a blocked end to be wrong where dynamic scenarios give a length', () => {
    const { json } = scratchFolder({ 'a.scen': `${samples.DYNAMIC}Q 3 0 0 1 0 1`, 'yard.patch': samples.PATCHES });
    expect(json('bench @a.scen')).toMatchObject({ wrong: 1, skipped: 0 });
  });

  it.skipIf(!hasShared)('finds every length of the dynamic track', () => {
    const { stdout } = wayvox(['bench', sharedPath('more-data', 'dynamic/dao_arena2.scen'), '--json']);
    expect(JSON.parse(stdout)).toMatchObject({ queries: 2000, edits: 439, wrong: 0, skipped: 0 });
  });

  it('shows a progress bar only on a terminal, and clears it', () => {
    const { run } = yard(samples.SCENARIOS);
    const { stderr } = run('bench @yard.map', { isTTY: true });
    expect(stderr).toContain(`[${'#'.repeat(20)}${'-'.repeat(20)}] 1/2`);
    expect(stderr.endsWith('\r\x1b[K')).toBe(true);
    expect(run('bench @yard.map').stderr).toBe('');
  });

  it.skipIf(!hasShared).each([
    ['grids/lak203d.map', 0],
    ['grids/icecrown.map', 3],
    ['grids/random-32-32-10.map', 0],
  ])('finds every published cost of %s', (file, skipped) => {
    const { status, stdout } = wayvox(['bench', sharedPath('data', file), '--json']);
    expect([status, JSON.parse(stdout)]).toMatchObject([0, { wrong: 0, skipped }]);
  });
});

describe('wayvox bench --agents', () => {
  const lane = (rows: string[], ...trips: number[][]) =>
    scratchFolder({
      'lane.map': `type octile\nheight ${rows.length}\nwidth ${rows[0].length}\nmap\n${rows.join('\n')}\n`,
      'lane.scen': ['version 1', ...trips.map((trip) => [0, 'lane.map', 5, 2, ...trip, 4].join('\t'))].join('\n'),
    });
  const HEAD_ON = [
    [0, 1, 4, 1],
    [4, 1, 0, 1],
  ];

  it('counts the steps of each agent until it stays on its goal', () => {
    const { json, run } = lane(['.....', '.....'], [0, 0, 4, 0], [0, 1, 2, 1], [3, 1, 3, 1], [4, 1, 0, 0]);
    expect(json('bench @lane.map --agents 3')).toMatchObject({ arrived: 3, steps: 4, sumOfCosts: 6, lowerBound: 6 });
    expect(run('bench @lane.map --agents 3').stdout).toContain('6: 1.000 times the lower bound of 6');
  });

  it('moves in four directions unless told otherwise', () => {
    const { json } = lane(['.....', '.....'], [0, 0, 4, 1]);
    expect(json('bench @lane.map --agents 1')).toMatchObject({ steps: 5 });
    expect(json('bench @lane.map --agents 1 --diagonal no-corners')).toMatchObject({ steps: 4 });
  });

  it('exits with 1, and names those who did not arrive', () => {
    expect(lane(['@@.@@', '.....'], ...HEAD_ON).run('bench @lane.map --agents 2').status).toBe(0);
    const { status, stderr } = lane(['@@@@@', '.....'], ...HEAD_ON).run('bench @lane.map --agents 2');
    expect([status, stderr]).toEqual([1, expect.stringMatching(/lane.scen: line \d: still at \d,1, and not at \d,1/)]);
  });

  it.each([
    ['--agents 9', 'it has only 3 scenarios'],
    ['--agents 0', '--agents'],
    ['--agents 1 --first 1', '--first does not go with --agents'],
    ['--agents 2', 'line 3: no agent can be added at [0, 1]: it would overlap'],
  ])('refuses %s', (flags, message) => {
    const { run } = lane(['@@@@@', '.....'], HEAD_ON[0], ...HEAD_ON);
    expect(run(`bench @lane.map ${flags}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});
