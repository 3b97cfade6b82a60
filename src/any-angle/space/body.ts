import type { Point2 } from '../../core/input/points';

/** Inner coordinates are whole multiples of this, so that their differences are exact. */
const QUANTUM = 2 ** -32;
/** A body that is this near to a grid line, on either side, touches it. */
const TOUCH = 2 ** -28;

function quantize(value: number): number {
  return Math.round(value / QUANTUM) * QUANTUM;
}

/**
 * A square agent, reduced to one of at most a cell. A side of 2.4 among cells moves as a side of 0.4 does among the
 * places where a block of 3×3 cells fits. Searches work in those inner coordinates, which also count the map's rim.
 */
export class Body {
  /** The side of that block. */
  readonly span: number;
  /** Half the side of the reduced square, from 0 to 0.5. */
  readonly radius: number;
  readonly #half: number;
  readonly #offset: number;

  constructor(size: number) {
    const side = Math.abs(size - Math.round(size)) < 8 * TOUCH ? Math.round(size) : size;
    this.span = Math.max(Math.ceil(side), 1);
    this.radius = quantize((side - this.span + 1) / 2);
    this.#half = side / 2;
    this.#offset = (this.span - 1) / 2 - 1;
  }

  toInner(position: readonly number[]): Point2 {
    return [this.#inner(position[0]), this.#inner(position[1])];
  }

  #inner(value: number): number {
    const { radius } = this;
    const inner = value - this.#offset;
    const after = Math.round(inner - radius) + radius;
    if (Math.abs(inner - after) <= TOUCH) return after;
    const before = Math.round(inner + radius) - radius;
    return Math.abs(inner - before) <= TOUCH ? before : quantize(inner);
  }

  /** The user's coordinate. One that touches a grid line is worked out from the true size, free of the rounding. */
  toOuter(inner: number): number {
    const { radius } = this;
    if (Number.isInteger(inner - radius)) return inner - radius - 1 + this.#half;
    if (Number.isInteger(inner + radius)) return inner + radius + this.span - 2 - this.#half;
    return inner + this.#offset;
  }

  /** The user's position. A coordinate that it shares with a position of the user's comes back just as that was given. */
  toOuterBeside(point: Point2, ...given: (readonly number[])[]): Point2 {
    const outer = (axis: number): number =>
      given.find((position) => this.#inner(position[axis]) === point[axis])?.[axis] ?? this.toOuter(point[axis]);
    return [outer(0), outer(1)];
  }
}
