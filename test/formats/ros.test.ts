import { describe, expect, it } from 'vitest';
import { readMap, readRosMap, type RosOptions } from '../../src/formats/index';
import { refusalOf, rowsOf } from './inspect';
import { pgm, png, ROS_GREYS, ROS_YAML } from './sample-files';

const read = (yaml: string, picture: string | Buffer = pgm(ROS_GREYS), options: RosOptions = {}) =>
  readRosMap(yaml, {
    name: 'a.yaml',
    readFile: (path) => (path === 'map.pgm' ? Buffer.from(picture) : undefined),
    ...options,
  });

describe('occupancy', () => {
  it.each([
    ['a binary PGM', pgm(ROS_GREYS)],
    [
      'a PGM whose first pixels look like blanks',
      pgm(
        [
          [32, 10, 32],
          [32, 32, 20],
        ],
        32,
      ),
    ],
    [
      'a 16-bit PGM',
      pgm(
        ROS_GREYS.map((row) => row.map((grey) => 257 * grey)),
        65535,
      ),
    ],
    ['a plain PGM', 'P2\r\n# by hand\r\n3 2\r\n15\r\n15 0 15\r\n15 15 8'],
    ['a PNG', png(ROS_GREYS, { width: 3 })],
    [
      'a PNG with a see-through pixel',
      png(
        [
          [254, 255, 0, 255, 254, 255],
          [254, 255, 254, 255, 254, 0],
        ],
        { width: 3, colourType: 4 },
      ),
    ],
  ])('is read from %s', (_, picture) => {
    const file = read(ROS_YAML, picture);
    expect([rowsOf(file).join(' '), file.legend]).toEqual(['0,1,0 0,0,2', { free: 0, occupied: 1, unknown: 2 }]);
  });

  it.each([
    ['negate: 0', 'negate: 1', '1,0,1 1,1,1'],
    ['negate: 0', 'negate: true', '1,0,1 1,1,1'],
    ['0.196', '0.25', '0,1,0 0,0,0'],
    ['image: map.pgm', '---\n# the lab\nmode: trinary\nimage: "map.pgm"', '0,1,0 0,0,2'],
    ['[-1.0, 2.0, 0.0]', '\n- -1\n- 2\n- 0', '0,1,0 0,0,2'],
  ])('follows %j changed to %j', (before, after, expected) => {
    expect(rowsOf(read(ROS_YAML.replace(before, after))).join(' ')).toBe(expected);
  });

  it('keeps percentages in the modes scale and raw', () => {
    const scale = read(`${ROS_YAML.replace('0.196', '0.15')}mode: scale`, pgm([[255, 153, 0]]));
    expect([rowsOf(scale), scale.legend[50]]).toEqual([[[0, 150, 1]], 150]);
    expect(rowsOf(read(`${ROS_YAML}mode: raw`, pgm([[0, 30, 100, 255]])))).toEqual([[0, 130, 1, 2]]);
  });

  it('can be open where it is unknown', () => {
    expect(rowsOf(read(ROS_YAML, undefined, { passable: ['unknown'] })).join(' ')).toBe('0,1,0 0,0,0');
  });

  it('is known by its content', () => {
    expect(readMap(ROS_YAML, 'lab', { readFile: () => pgm(ROS_GREYS) }).format).toBe('ros');
  });
});

describe('metres', () => {
  it('count from the bottom left corner, with y up', () => {
    const { toCell, toMetres, resolution, pose } = read(ROS_YAML);
    expect([resolution, pose]).toEqual([0.5, [-1, 2, 0]]);
    expect([toMetres([0, 1]), toMetres([2, 0])]).toEqual([
      [-0.75, 2.25],
      [0.25, 2.75],
    ]);
    expect([toCell([-1, 2]), toCell({ x: 0.49, y: 2.5 }), toCell([-1.1, 1.9])]).toEqual([
      [0, 1],
      [2, 0],
      [-1, 2],
    ]);
  });

  it('turn anticlockwise by the yaw', () => {
    const { toCell, toMetres } = read(ROS_YAML.replace('0.0]', `${Math.PI / 2}]`));
    expect(toMetres([2, 0])).toEqual([expect.closeTo(-1.75), expect.closeTo(3.25)]);
    expect(toCell([-1.75, 3.25])).toEqual([2, 0]);
  });
});

it.each([
  ['map.pgm', 'lab.pgm', 'image: cannot find the picture "lab.pgm"'],
  ['0.5', '0,5', 'resolution: expected a number for the metres a pixel, but found "0,5"'],
  ['0.5', '0', 'resolution: expected more than 0'],
  [', 0.0]', ']', 'origin: expected [x, y, yaw]'],
  ['0.65', '65', 'free_thresh: expected 0 <= free_thresh <= occupied_thresh <= 1'],
  ['negate: 0', '', 'negate: expected 0 or 1, but found nothing'],
  ['negate: 0', 'negate: 0\nmode: binary', 'mode: expected trinary, scale or raw'],
  ['negate: 0', 'negate: 0\nnegate: 1', 'line 5: broken YAML'],
])('refuses %j changed to %j', (before, after, message) => {
  expect(refusalOf(() => read(ROS_YAML.replace(before, after))).message).toContain(`a.yaml: ${message}`);
});

it.each([
  ['BM', 'expected a PGM or PNG picture'],
  ['P2 2 1 9 0 10', 'a pixel of 10 is lighter than white'],
  ['P2 2 1 9 0 x', 'expected a pixel'],
  ['P2 1 1 0 0', 'white must be from 1'],
])('refuses the picture %j', (picture, reason) => {
  expect(refusalOf(() => read(ROS_YAML, picture))).toMatchObject({
    file: 'map.pgm',
    reason: expect.stringContaining(reason),
  });
});
