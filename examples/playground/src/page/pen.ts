import type { Point2 } from 'wayvox';

export const PATH_COLOUR = '#ffc247';

/** Draws over the map. Positions are in cells, and line widths in pixels at any zoom. */
export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    /** Pixels to a cell. */
    readonly scale: number,
  ) {
    context.lineJoin = context.lineCap = 'round';
  }

  /** The two corners of the part of the plane that the canvas shows. */
  get view(): [low: Point2, high: Point2] {
    const { canvas } = this.context;
    const toMap = this.context.getTransform().inverse();
    const [low, high] = [
      { x: 0, y: 0 },
      { x: canvas.width, y: canvas.height },
    ].map((corner): Point2 => {
      const { x, y } = toMap.transformPoint(corner);
      return [x, y];
    });
    return [low, high];
  }

  /** Draws a picture that has one pixel for each cell. */
  picture(picture: CanvasImageSource): void {
    this.context.imageSmoothingEnabled = this.scale < 2;
    this.context.drawImage(picture, 0, 0);
  }

  stroke(shape: Path2D, colour: string, width: number): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width / this.scale;
    this.context.stroke(shape);
  }

  fill(shape: Path2D, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fill(shape);
  }

  /** A line through the middle of a body `size` cells wide as it visits the points. */
  route(points: readonly Point2[], colour: string, width: number, size = 1): void {
    const line = new Path2D();
    for (const [x, y] of points) line.lineTo(x + size / 2, y + size / 2);
    this.stroke(line, colour, width);
  }

  circle([x, y]: Point2, radius: number, colour: string): void {
    const circle = new Path2D();
    circle.arc(x + 0.5, y + 0.5, radius, 0, 2 * Math.PI);
    this.fill(circle, `${colour}18`);
    this.stroke(circle, colour, 1.5);
  }
}
