import type { Point2 } from '../../core/input/points';
import type { Obstacles } from '../space/obstacles';

/** More than a coordinate can be out by rounding. */
const MARGIN = 1e-10;
/** For a point, the wall that narrows a cone ends on the very next line. This keeps that corner inside the cone. */
const JUST_PAST = 1 + Number.EPSILON;

/** The rays between two slopes, dx over dy, that have come as far as the near side of a row. */
export interface Cone {
  readonly row: number;
  readonly low: number;
  readonly high: number;
}

/** Is told what a scan sees, in the map's own directions. */
export interface Observer {
  /**
   * A convex corner that a ray grazes: its grid vertex, and the signs of the way from there into its obstacle.
   *
   * @param towardX whether a path that comes along the ray bends toward the x axis there, and not the y axis
   */
  corner(x: number, y: number, intoX: number, intoY: number, towardX: boolean): void;
  /** A stretch along one axis, all of it in sight. Together they hold every wall that the scan meets. */
  stretch?(from: Point2, to: Point2): void;
}

/**
 * Looks into one quadrant from a root, row by row, as Anya does (Harabor et al. 2016). It works in a mirrored map where
 * both coordinates rise. Of corners in one line it reports only the first, since a path may go straight on from there.
 */
export class ConeScan {
  readonly x: number;
  readonly y: number;

  constructor(
    private readonly obstacles: Obstacles,
    private readonly observer: Observer,
    root: Point2,
    private readonly signX: number,
    private readonly signY: number,
  ) {
    [this.x, this.y] = this.mirror(root[0], root[1]);
  }

  /** Mirrors a point, into the quadrant or back. */
  mirror(x: number, y: number): Point2 {
    return [this.signX < 0 ? this.obstacles.width - x : x, this.signY < 0 ? this.obstacles.height - y : y];
  }

  /** Takes the rays between two slopes to the first row ahead, and follows the quadrant's two axes. */
  begin(low: number, high: number): Cone[] {
    const { radius, width } = this.obstacles;
    const cones: Cone[] = [];
    const start = Math.floor(this.x - radius);
    const row = Math.floor(this.y - radius);
    if (row + 1 - radius <= this.y) this.#passGap(row + 1, start, width, low, high, cones);
    else this.#passRow(row, start, width, low, high, cones);
    for (const vertical of [false, true]) for (const side of [-1, 1]) this.#followWall(vertical, side);
    return cones;
  }

  /** Carries cones on until each has ended or has reached this row, and returns those that have. */
  sweep(cones: Cone[], stopRow: number): Cone[] {
    const { radius, width } = this.obstacles;
    const stopped: Cone[] = [];
    for (let cone; (cone = cones.pop());) {
      const { row, low, high } = cone;
      if (row >= stopRow) {
        stopped.push(cone);
        continue;
      }
      const near = row - radius - this.y;
      if (this.observer.stretch) this.#show(low * near, near, high * near, near);
      const lastStart = Math.floor(this.x + high * near - radius + MARGIN);
      const limit = Math.min(Math.floor(this.x + high * (near + 1) + radius) + 2, width);
      let start = Math.floor(this.x + low * near - radius - MARGIN);
      while ((start = this.#next(row, row - 1, start, limit, -1)) <= lastStart) {
        const from = (start + radius - this.x) / near;
        if (from > low && from <= high && this.#blocks(start - 1, row) && !this.#blocks(start - 1, row - 1)) {
          this.#see(start, row, -1, 1, false);
        }
        start = this.#passGap(row, start, limit, Math.max(from, low), high, cones);
      }
    }
    return stopped;
  }

  /** Takes rays through a run of cells that are free in a row and in the one before. Returns where the run ends. */
  #passGap(row: number, start: number, limit: number, low: number, high: number, cones: Cone[]): number {
    const { radius } = this.obstacles;
    const end = this.#next(row, row - 1, start, limit, 0);
    const [dx, far] = [end - radius - this.x, row + radius - this.y];
    const past = dx / far;
    if (end < limit && past > 0 && past >= low && past < high && !this.#blocks(end, row)) {
      this.#see(end, row, 1, -1, true);
    }
    if (this.observer.stretch) this.#showWall(dx, low, high, far - 2 * radius, far);
    if (low < Math.min(past, high)) this.#passRow(row, end, limit, low, Math.min(past, high), cones);
    return end;
  }

  /** Takes rays on to where the body meets the next row. */
  #passRow(row: number, start: number, limit: number, low: number, high: number, cones: Cone[]): void {
    const { radius } = this.obstacles;
    const [dx, next] = [this.#next(row, row, start, limit, 0) - radius - this.x, row + 1 - radius - this.y];
    if (this.observer.stretch) this.#showWall(dx, low, high, 0, next);
    high = Math.min(high, (dx / next) * JUST_PAST);
    if (low < high) cones.push({ row: row + 1, low, high });
  }

  /** Where this side of the body lies on a grid line, walks along it to where a wall beside it begins or ends. */
  #followWall(vertical: boolean, side: number): void {
    const { radius } = this.obstacles;
    const [along, line] = vertical ? [this.y, this.x + side * radius] : [this.x, this.y + side * radius];
    if (!Number.isInteger(line)) return;
    const [wall, lane] = side > 0 ? [line, line - 1] : [line - 1, line];
    const blocks = (at: number, across: number): boolean =>
      vertical ? this.#blocks(across, at) : this.#blocks(at, across);
    let at = Math.floor(along - radius);
    if (blocks(at, lane)) return;
    let reach = -radius;
    while (!blocks(++at, lane)) {
      const into = +blocks(at, wall) - +blocks(at - 1, wall);
      if (into === 0 || at - into * radius <= along) continue;
      if (vertical) this.#see(line, at, side, into, into < 0);
      else this.#see(at, line, into, side, into > 0);
      // For an agent as wide as a cell, the next wall may begin just where this one ends.
      if (into < 0 && radius === 0.5 && blocks(at + 1, wall)) continue;
      reach = -into * radius;
      break;
    }
    if (this.observer.stretch) this.#show(0, 0, vertical ? 0 : at + reach - along, vertical ? at + reach - along : 0);
  }

  #see(x: number, y: number, intoX: number, intoY: number, towardX: boolean): void {
    const [vertexX, vertexY] = this.mirror(x, y);
    this.observer.corner(vertexX, vertexY, intoX * this.signX, intoY * this.signY, towardX);
  }

  /** Shows the part of an upright wall that lies between two slopes and two heights. */
  #showWall(dx: number, low: number, high: number, top: number, bottom: number): void {
    const [from, to] = [Math.max(top, dx / high), Math.min(bottom, dx / low)];
    if (dx > 0 && from <= to) this.#show(dx, from, dx, to);
  }

  #show(fromX: number, fromY: number, toX: number, toY: number): void {
    this.observer.stretch?.(this.mirror(this.x + fromX, this.y + fromY), this.mirror(this.x + toX, this.y + toY));
  }

  #rowOf(y: number): number {
    return this.signY < 0 ? this.obstacles.height - 1 - y : y;
  }

  #blocks(x: number, y: number): boolean {
    return this.obstacles.blocks(this.signX < 0 ? this.obstacles.width - 1 - x : x, this.#rowOf(y));
  }

  #next(row: number, other: number, x: number, limit: number, flip: 0 | -1): number {
    const { obstacles } = this;
    if (this.signX > 0) return obstacles.next(this.#rowOf(row), this.#rowOf(other), x, limit, flip);
    const last = obstacles.width - 1;
    return last - obstacles.previous(this.#rowOf(row), this.#rowOf(other), last - x, last - limit, flip);
  }
}
