import { describe, expect, it } from 'vitest';
import { readPngMask } from '../../src/formats/index';
import { drawn, refusalOf } from './inspect';
import { png, pngChunk } from './sample-files';

const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];
const MASK = ['#..', '.#.'];
const PALETTE = pngChunk('PLTE', Buffer.of(...WHITE, ...BLACK, ...BLACK));

/** The scanlines of the mask, given the bytes of a black and of a white pixel. */
const lines = (black: number[], white: number[]) =>
  MASK.map((row) => [...row].flatMap((cell) => (cell === '#' ? black : white)));

describe('PNG masks', () => {
  it.each([
    ['grey', lines([0], [255]), {}],
    ['soft grey', lines([127], [128]), {}],
    ['1-bit grey', [[0b01100000], [0b10100000]], { depth: 1 }],
    [
      '4-bit grey',
      [
        [0x0f, 0xf0],
        [0xf0, 0xf0],
      ],
      { depth: 4 },
    ],
    ['16-bit grey', lines([0, 255], [255, 0]), { depth: 16 }],
    ['colour', lines([20, 10, 30], WHITE), { colourType: 2 }],
    ['black on nothing', lines([...BLACK, 255], [...BLACK, 0]), { colourType: 6 }],
    ['grey with alpha', lines([0, 255], [0, 0]), { colourType: 4 }],
    ['a see-through grey', lines([0], [9]), { chunks: [pngChunk('tRNS', Buffer.of(0, 9))] }],
    ['a 2-bit palette', [[0b01000000], [0b00010000]], { depth: 2, colourType: 3, chunks: [PALETTE] }],
    [
      'a palette with alpha',
      lines([1], [2]),
      { colourType: 3, chunks: [PALETTE, pngChunk('tRNS', Buffer.of(255, 255, 0))] },
    ],
    ['interlacing', [[0], [255], [255], [255, 0, 255]], { height: 2, interlaced: true }],
  ])('reads %s', (_, scanlines, layout) => {
    expect(drawn(readPngMask(png(scanlines, { width: 3, ...layout })))).toEqual(MASK);
  });

  it.each([1, 2, 4])('reads interlacing at %i bits, in greys and from a palette', (depth) => {
    const passOf = ['16462646', '77777777', '56565656', '77777777', '36463646', '77777777', '56565656', '77777777'];
    const range = (length: number) => [...Array(length).keys()];
    const isWall = (x: number, y: number) => (x * x + 3 * y + x * y) % 5 < 2;
    const pack = (samples: number[]) =>
      (
        samples
          .map((sample) => sample.toString(2).padStart(depth, '0'))
          .join('')
          .match(/.{1,8}/g) ?? []
      ).map((bits) => parseInt(bits.padEnd(8, '0'), 2));
    const twoColours = pngChunk('PLTE', Buffer.of(...WHITE, ...BLACK));
    for (const [width, height] of [
      [1, 1],
      [2, 1],
      [1, 9],
      [5, 3],
      [19, 11],
    ]) {
      const expected = range(height).map((y) =>
        range(width)
          .map((x) => (isWall(x, y) ? '#' : '.'))
          .join(''),
      );
      for (const [wall, floor, more] of [
        [0, 2 ** depth - 1, {}],
        [1, 0, { colourType: 3, chunks: [twoColours] }],
      ] as const) {
        const scanlines = [...'1234567'].flatMap((pass) =>
          range(height).map((y) =>
            pack(
              range(width)
                .filter((x) => passOf[y % 8][x % 8] === pass)
                .map((x) => (isWall(x, y) ? wall : floor)),
            ),
          ),
        );
        const bytes = png(
          scanlines.filter((line) => line.length > 0),
          { width, height, depth, interlaced: true, ...(more as object) },
        );
        expect(drawn(readPngMask(bytes))).toEqual(expected);
      }
    }
  });

  it('names black and white in the legend, and can swap them', () => {
    const bytes = png(lines([0], [255]), { width: 3 });
    expect(readPngMask(bytes).legend).toEqual({ black: 1, white: 0 });
    expect(drawn(readPngMask(bytes, { blocked: ['white'] }))).toEqual(['.##', '#.#']);
  });

  it('asks what a colour means', () => {
    const bytes = png(lines([255, 0, 0], WHITE), { width: 3, colourType: 2 });
    expect(() => readPngMask(bytes)).toThrow('pixel 0, 0: cannot tell what is open and what blocks: "#ff0000"');
    expect(drawn(readPngMask(bytes, { blocked: ['#ff0000'] }))).toEqual(MASK);
  });

  it('asks what white on nothing means', () => {
    const bytes = png(lines([255, 255], [0, 0]), { width: 3, colourType: 4 });
    expect(refusalOf(() => readPngMask(bytes)).settledBy).toEqual(['passable', 'blocked']);
  });

  it.each([
    [png([[0]], { width: 1, height: 2 }), 'holds only 2 of the expected 4 bytes'],
    [png([[0]], { width: 1 }).subarray(0, 45), 'offset 41: cut short'],
    [png([[7]], { width: 1, colourType: 3, chunks: [PALETTE] }), 'pixel 0, 0: its colour is not in the palette'],
    [Buffer.from('GIF89a'), 'offset 0: this is not a PNG'],
  ])('refuses a picture that it cannot read (%#)', (bytes, message) => {
    expect(refusalOf(() => readPngMask(bytes)).message).toContain(message);
  });
});
