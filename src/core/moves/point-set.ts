import type { Point3 } from '../input/points';

/** Points that a body may run into. */
export interface Obstacles {
  readonly points: readonly Point3[];
  /** Whether the body, at this position, would cover one of the points. */
  touches(x: number, y: number, z: number): boolean;
}

/** A list of such points: those that a query avoids or stops at, or its goals. */
export class PointSet implements Obstacles {
  readonly #byX = new Map<number, Point3[]>();

  /** @param others points that count too, such as those that a layer blocks */
  constructor(
    readonly listed: readonly Point3[],
    private readonly body: Point3,
    private readonly others?: Obstacles,
  ) {
    for (const point of listed) {
      const sameX = this.#byX.get(point[0]);
      if (sameX) sameX.push(point);
      else this.#byX.set(point[0], [point]);
    }
  }

  get points(): readonly Point3[] {
    return this.others ? this.listed.concat(this.others.points) : this.listed;
  }

  touches(x: number, y: number, z: number): boolean {
    const { body } = this;
    for (let column = x; column < x + body[0]; column++) {
      const points = this.#byX.get(column);
      if (points?.some((point) => covers(body, x, y, z, point))) return true;
    }
    return this.others?.touches(x, y, z) ?? false;
  }
}

/** Whether a body whose lowest corner is at x, y, z covers the point. */
export function covers(body: Point3, x: number, y: number, z: number, point: Point3): boolean {
  const dx = point[0] - x;
  const dy = point[1] - y;
  const dz = point[2] - z;
  return dx >= 0 && dx < body[0] && dy >= 0 && dy < body[1] && dz >= 0 && dz < body[2];
}
