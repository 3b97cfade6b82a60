import { BufferGeometry, Color, Float32BufferAttribute, MeshBasicMaterial, type ColorRepresentation } from 'three';
import type { Point3 } from 'wayvox';

/** One side of a unit cube. */
export interface Face {
  normal: Point3;
  /** Anticlockwise, seen from outside. */
  corners: Point3[];
  /** A fixed brightness for each direction, which tells the sides of a block apart under even light. */
  shade: number;
}

// prettier-ignore
export const FACES: readonly Face[] = [
  { normal: [1, 0, 0],  shade: 0.55, corners: [[1, 0, 0], [1, 1, 0], [1, 1, 1], [1, 0, 1]] },
  { normal: [-1, 0, 0], shade: 0.55, corners: [[0, 0, 0], [0, 0, 1], [0, 1, 1], [0, 1, 0]] },
  { normal: [0, 1, 0],  shade: 1,    corners: [[0, 1, 0], [0, 1, 1], [1, 1, 1], [1, 1, 0]] },
  { normal: [0, -1, 0], shade: 0.4,  corners: [[0, 0, 0], [1, 0, 0], [1, 0, 1], [0, 0, 1]] },
  { normal: [0, 0, 1],  shade: 0.75, corners: [[0, 0, 1], [1, 0, 1], [1, 1, 1], [0, 1, 1]] },
  { normal: [0, 0, -1], shade: 0.75, corners: [[0, 0, 0], [0, 1, 0], [1, 1, 0], [1, 0, 0]] },
];

/** The scene has no lamps. All its light is in the colours of the vertices. */
export const PAINTED = new MeshBasicMaterial({ vertexColors: true });

/** Gathers coloured quads into one geometry. */
export class Shape {
  readonly #positions: number[] = [];
  readonly #colors: number[] = [];
  readonly #indices: number[] = [];

  quad(corners: Point3[], colors: Color[]): void {
    const first = this.#positions.length / 3;
    for (const corner of corners) this.#positions.push(...corner);
    for (const { r, g, b } of colors) this.#colors.push(r, g, b);
    this.#indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
  }

  /** @param foot the middle of the box's underside */
  box([x, y, z]: Point3, [width, height, depth]: Point3, color: ColorRepresentation): void {
    for (const { corners, shade } of FACES) {
      const shaded = new Color(color).multiplyScalar(shade);
      this.quad(
        corners.map(([i, j, k]) => [x + (i - 0.5) * width, y + j * height, z + (k - 0.5) * depth]),
        corners.map(() => shaded),
      );
    }
  }

  toGeometry(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(this.#positions, 3))
      .setAttribute('color', new Float32BufferAttribute(this.#colors, 3))
      .setIndex(this.#indices);
  }
}
