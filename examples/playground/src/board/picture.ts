import type { Point2 } from 'wayvox';
import type { Patch } from '../editing/paint-layer';
import type { Pen } from '../page/pen';
import type { Outline } from '../scenes/scene';
import { COLOURS, DANGER_COLOUR, MAX_DANGER } from './terrain';
import { cellsUnder, Hexagons } from './tiling';

/** Cells get outlines from this many pixels on. */
const OUTLINE_SCALE = 12;
const OUTLINE_COLOUR = '#ffffff12';
/** Below this many pixels hexagons are too many to draw one by one, and too small to tell from squares. */
const HEXAGON_SCALE = 6;

/** The pixel for each terrain, at each level of danger. */
const PALETTE = Array.from({ length: MAX_DANGER + 1 }, (_, danger) => {
  const share = danger && 0.25 + (0.4 * danger) / MAX_DANGER;
  const tinted = COLOURS.flatMap((colour) => [
    ...colour.map((part, at) => part + share * (DANGER_COLOUR[at] - part)),
    255,
  ]);
  return new Uint32Array(Uint8Array.from(tinted).buffer);
});

/** What a board looks like. It keeps one pixel for each cell. */
export class Picture {
  private readonly canvas: OffscreenCanvas;
  private readonly context: OffscreenCanvasRenderingContext2D;

  constructor(private readonly outline: Outline) {
    this.canvas = new OffscreenCanvas(...outline.size);
    this.context = this.canvas.getContext('2d', { willReadFrequently: outline.tiling instanceof Hexagons })!;
  }

  /** @param dangers of the same cells */
  write({ min, size, data: terrains }: Patch, dangers: Uint8Array): void {
    const image = new ImageData(...size);
    const pixels = new Uint32Array(image.data.buffer);
    for (let at = 0; at < pixels.length; at++) pixels[at] = PALETTE[dangers[at]][terrains[at]];
    this.context.putImageData(image, ...min);
  }

  draw(pen: Pen): void {
    const { tiling } = this.outline;
    if (!(tiling instanceof Hexagons)) this.drawSquares(pen);
    else if (pen.scale < HEXAGON_SCALE) this.drawSlanted(pen, tiling);
    else this.drawHexagons(pen, tiling);
  }

  private drawSquares(pen: Pen): void {
    pen.picture(this.canvas);
    if (pen.scale < OUTLINE_SCALE) return;
    const { width, height } = this.canvas;
    pen.context.fillStyle = OUTLINE_COLOUR;
    for (let x = 1; x < width; x++) pen.context.fillRect(x, 0, 1 / pen.scale, height);
    for (let y = 1; y < height; y++) pen.context.fillRect(0, y, width, 1 / pen.scale);
  }

  /** Stretches the pixels over the hexagons. Every second row and column of those lies on a straight line. */
  private drawSlanted(pen: Pen, tiling: Hexagons): void {
    const origin = tiling.middleOf([0, 0]);
    const stepTo = (cell: Point2): Point2 => tiling.middleOf(cell).map((at, axis) => (at - origin[axis]) / 2) as Point2;
    pen.context.save();
    pen.context.transform(...stepTo([2, 0]), ...stepTo([0, 2]), ...origin);
    pen.context.translate(-0.5, -0.5);
    pen.picture(this.canvas);
    pen.context.restore();
  }

  private drawHexagons(pen: Pen, tiling: Hexagons): void {
    const { min, end } = cellsUnder(tiling, this.outline.size, ...pen.view);
    if (end[0] <= min[0] || end[1] <= min[1]) return;
    const { data } = this.context.getImageData(...min, end[0] - min[0], end[1] - min[1]);
    const shapes = new Map<string, Path2D>();
    for (let y = min[1], at = 0; y < end[1]; y++) {
      for (let x = min[0]; x < end[0]; x++, at += 4) {
        const colour = `rgb(${data[at]},${data[at + 1]},${data[at + 2]})`;
        if (!shapes.has(colour)) shapes.set(colour, new Path2D());
        tiling.trace(shapes.get(colour)!, [x, y]);
      }
    }
    for (const [colour, shape] of shapes) pen.fill(shape, colour);
    if (pen.scale >= OUTLINE_SCALE) for (const shape of shapes.values()) pen.stroke(shape, OUTLINE_COLOUR, 1);
  }
}
