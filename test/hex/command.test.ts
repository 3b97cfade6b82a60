import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../cli/scratch-folder';

const tiled = (axis: string, index: string) =>
  JSON.stringify({
    ...{ type: 'map', orientation: 'hexagonal', staggeraxis: axis, staggerindex: index },
    ...{ width: 3, height: 2, tilewidth: 14, tileheight: 12, hexsidelength: 6, tilesets: [] },
    layers: [{ type: 'tilelayer', name: 'walls', width: 3, height: 2, data: [0, 1, 0, 1, 0, 0] }],
  });
const FILES = {
  'odd-r.tmj': tiled('y', 'odd'),
  'even-r.tmj': tiled('y', 'even'),
  'odd-q.tmj': tiled('x', 'odd'),
  'even-q.tmj': tiled('x', 'even'),
  'wall.txt': '.#.\n#..',
};
const TRIP = '--from 0,0 --to 2,0';

describe('wayvox path on hexagons', () => {
  it.each([
    ['odd-r', null],
    ['even-r', 3],
    ['odd-q', null],
    ['even-q', 2],
  ])('routes %s as the file or the flag says', (layout, cost) => {
    const { json } = scratchFolder(FILES);
    expect(json(`path @${layout}.tmj --layer walls ${TRIP}`).cost).toBe(cost);
    expect(json(`path @wall.txt --layout ${layout} ${TRIP}`).cost).toBe(cost);
  });

  it('keeps the layout in a prepared file', () => {
    const { run, json } = scratchFolder(FILES);
    run('prepare @wall.txt --layout even-q -o @wall.wayvox');
    expect(json(`path @wall.wayvox ${TRIP}`).points.join(' ')).toBe('0,0 1,1 2,0');
  });

  it('draws hexagons, with the pushed rows where they belong', () => {
    const { run, folder } = scratchFolder(FILES);
    run(`path @wall.txt --layout even-r ${TRIP} --png @out.png`);
    const { data, width } = decode(readFileSync(`${folder}out.png`));
    const colourAt = (x: number, y: number) => [...data.subarray(3 * (y * width + x)).slice(0, 3)];
    expect([colourAt(4, 18), colourAt(64, 12), colourAt(4, 46), colourAt(40, 32)]).toEqual([
      [255, 255, 255],
      [52, 58, 70],
      [52, 58, 70],
      [226, 62, 62],
    ]);
  });

  it.each([
    [`path @odd-r.tmj --layer walls ${TRIP} --diagonal never`, '--diagonal does not apply to hexagons'],
    [`path @odd-r.tmj --layer walls ${TRIP} --any-angle`, '--any-angle does not apply to hexagons'],
    [`path @wall.txt ${TRIP} --layout odd`, 'odd-r'],
  ])('refuses %s', (command, message) => {
    expect(scratchFolder(FILES).run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});
