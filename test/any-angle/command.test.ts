import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../cli/scratch-folder';
import * as samples from '../formats/sample-files';

const FILES = { 'wall.txt': '.#.\n.#.\n...', 'hull.3dmap': samples.VOXEL_MAP };
const TRIP = 'path @wall.txt --any-angle --from 0.5,.5 --to 2.5,0.5';

describe('wayvox path --any-angle', () => {
  it('prints the ends and the bends', () => {
    const { run, json } = scratchFolder(FILES);
    expect(run(`${TRIP} --size 0.6`).stdout).toContain('0.5,0.5 0.7,2.3 2.3,2.3 2.5,0.5');
    expect(json(`${TRIP} --size 1`)).toMatchObject({ status: 'found', cost: 6 });
    expect(json(`${TRIP} --solid 7`).cost).toBe(2);
    expect(json('path @wall.txt --any-angle --from 0,3 --to 3,3 --size 1 --snap').cost).toBe(2);
    expect(run(`${TRIP} --avoid 1,2`).status).toBe(1);
  });

  it('draws the path through its positions', () => {
    const { run, folder } = scratchFolder(FILES);
    run(`${TRIP} --png @out.png`);
    const { data, width } = decode(readFileSync(`${folder}out.png`));
    const colourAt = (x: number, y: number) => [...data.subarray(3 * 32 * (y * width + x)).slice(0, 3)];
    expect(colourAt(1.5, 2)).toEqual([226, 62, 62]);
    expect(colourAt(1.5, 2.5)).toEqual([246, 244, 238]);
  });

  it.each([
    [`${TRIP} --weight 2`, '--weight does not apply to a path at any angle'],
    [`${TRIP} --diagonal never`, '--diagonal does not apply to a path at any angle'],
    [`${TRIP} --avoid 0.5,1`, '--avoid takes X,Y in whole numbers'],
    ['path @wall.txt --any-angle --from 0,0 --to 3.5,0', '--to 3.5,0 is outside the map (x 0 to 3, y 0 to 3)'],
    ['path @wall.txt --solid 1 --from 0,0 --to 2,0', 'add --any-angle'],
    ['path @hull.3dmap --any-angle --from 0,0,0 --to 1,1,1', '--any-angle does not apply to voxels'],
  ])('refuses %s', (command, message) => {
    expect(scratchFolder(FILES).run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});
