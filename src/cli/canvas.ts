import { encode } from 'fast-png';

/** Red, green and blue, each from 0 to 255. */
export type Colour = readonly [number, number, number];
/** A position in pixels. */
export type Pixel = readonly [x: number, y: number];

/** A picture to paint on. Whatever falls outside it is dropped. */
export class Canvas {
  private readonly data: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.data = new Uint8Array(3 * width * height).fill(255);
  }

  /** Paints a square from its top left corner. */
  square([left, top]: Pixel, side: number, [red, green, blue]: Colour): void {
    for (let y = Math.max(top, 0); y < Math.min(top + side, this.height); y++) {
      for (let x = Math.max(left, 0); x < Math.min(left + side, this.width); x++) {
        const offset = 3 * (y * this.width + x);
        this.data[offset] = red;
        this.data[offset + 1] = green;
        this.data[offset + 2] = blue;
      }
    }
  }

  /** Paints a square around its centre. */
  dot([x, y]: Pixel, side: number, colour: Colour): void {
    this.square([Math.round(x - side / 2), Math.round(y - side / 2)], side, colour);
  }

  line([x0, y0]: Pixel, [x1, y1]: Pixel, thickness: number, colour: Colour): void {
    const steps = Math.max(1, Math.ceil(Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0))));
    for (let step = 0; step <= steps; step++) {
      this.dot([x0 + ((x1 - x0) * step) / steps, y0 + ((y1 - y0) * step) / steps], thickness, colour);
    }
  }

  toPng(): Uint8Array {
    return encode({ width: this.width, height: this.height, data: this.data, channels: 3 });
  }
}
