import { describe, expect, it } from 'vitest';
import * as samples from '../formats/sample-files';
import { scratchFolder } from './scratch-folder';

const { tmx, tmxLayer } = samples;

describe('wayvox info', () => {
  it.each([
    ['a.map', samples.MOVING_AI, { kind: 'grid', size: [4, 3], legend: { T: 2 } }],
    ['a.tmx', samples.INFINITE_TMX, { kind: 'grid', size: [4, 4], origin: [-2, -2] }],
    ['a.csv', '-1,0', { kind: 'grid', size: [2, 1], symbols: ['0', '-1'] }],
    ['a.mts', samples.LADDER_MTS, { kind: 'voxels', size: [3, 6, 1], legend: { air: 0 } }],
    ['a.gr', samples.GRAPH, { kind: 'graph', size: [3, 4] }],
  ])('describes %s', (name, content, expected) => {
    const { json, run } = scratchFolder({ [name]: content });
    expect(json(`info @${name}`)).toMatchObject(expected);
    expect(run(`info @${name}`)).toMatchObject({ status: 0, stdout: expect.stringContaining(expected.kind) });
  });

  it('lists the layers without a choice, and the legend with one', () => {
    const { run } = scratchFolder({ 'a.tmx': tmx(2, 1, tmxLayer('Ground', [[1, 1]]) + tmxLayer('Walls', [[0, 4]])) });
    expect(run('info @a.tmx').stdout).toMatch(
      /layers +Ground \(tiles\)\n +Walls \(tiles\)\n.*\nnote +path needs --layer/,
    );
    expect(run('info @a.tmx --layer Walls').stdout).toMatch(/legend +terrain 0 \(open\): 0\n +terrain 4: 4\n$/);
  });

  it('prints a file’s control characters as text', () => {
    const name = 'evil\x1b[2J\x9b\n\u202e';
    const { run, json } = scratchFolder({ 'a.tmj': samples.tmj(2, 1, [samples.tmjLayer(name, [[0, 1]])]) });
    expect(run('info @a.tmj').stdout).toContain('evil\\u001b[2J\\u009b\\u000a\\u202e (tiles)');
    expect(run('info @a.tmj --json').stdout).toMatch(/^[ -~]+\n$/);
    expect(json('info @a.tmj').layers[0].name).toBe(name);
  });
});
