import type { BufferGeometry } from 'three';
import type { Point3 } from 'wayvox';
import type { MobName } from '../shared/mob-kinds';
import { Shape } from './shape';

/** A box: the middle of its underside, its size and its colour. One that is off centre is mirrored in x. */
type Part = [foot: Point3, size: Point3, color: string];

/** Every model stands on the origin and faces +z. */
const MOBS: Record<MobName, Part[]> = {
  zombie: [
    [[0.14, 0, 0], [0.24, 0.7, 0.26], '#46508f'],
    [[0, 0.7, 0], [0.56, 0.62, 0.32], '#2f9fae'],
    [[0.37, 1.08, 0.24], [0.18, 0.18, 0.66], '#6fd8a8'],
    [[0, 1.32, 0], [0.48, 0.48, 0.48], '#6fd8a8'],
    [[0.12, 1.54, 0.24], [0.1, 0.1, 0.04], '#10201c'],
  ],
  spider: [
    [[0, 0.25, -0.3], [0.8, 0.55, 0.9], '#b53a50'],
    [[0, 0.25, 0.4], [0.55, 0.42, 0.5], '#5c2438'],
    [[0.14, 0.46, 0.65], [0.12, 0.12, 0.04], '#ffe9a8'],
    ...[-0.5, -0.18, 0.14, 0.46].flatMap((z): Part[] => [
      [[0.58, 0.45, z], [0.7, 0.1, 0.1], '#5c2438'],
      [[0.9, 0, z], [0.1, 0.5, 0.1], '#5c2438'],
    ]),
  ],
  golem: [
    [[0.32, 0, 0], [0.48, 1, 0.55], '#8f7c58'],
    [[0, 1, 0], [1.2, 1.3, 0.85], '#d1b673'],
    [[0.8, 0.6, 0], [0.38, 1.65, 0.5], '#ad9762'],
    [[0, 2.3, 0.12], [0.65, 0.6, 0.65], '#d1b673'],
    [[0.16, 2.56, 0.45], [0.14, 0.12, 0.04], '#d92b18'],
  ],
  bat: [
    [[0, 0.35, 0], [0.26, 0.26, 0.4], '#6e4cb0'],
    [[0.08, 0.61, 0.12], [0.07, 0.12, 0.07], '#6e4cb0'],
    [[0.26, 0.52, 0], [0.28, 0.05, 0.36], '#b48cff'],
    [[0.47, 0.58, -0.06], [0.2, 0.05, 0.24], '#b48cff'],
  ],
  ghost: [
    [[0, 0.6, 0], [1.3, 1.25, 1.3], '#e4f1ff'],
    [[0.3, 1.25, 0.65], [0.2, 0.3, 0.04], '#232848'],
    [[0.45, 0.15, 0.45], [0.26, 0.45, 0.26], '#b9cdee'],
    [[0.45, 0.05, -0.45], [0.26, 0.55, 0.26], '#b9cdee'],
    [[0, 0, 0], [0.26, 0.6, 0.26], '#b9cdee'],
  ],
};

const mobGeometries: Partial<Record<MobName, BufferGeometry>> = {};

/** All mobs of a kind share one geometry. */
export function buildMob(name: MobName): BufferGeometry {
  return (mobGeometries[name] ??= build(MOBS[name]));
}

export function buildPlayer(color: string): BufferGeometry {
  return build([
    [[0.15, 0, 0], [0.26, 0.7, 0.3], '#31508f'],
    [[0, 0.7, 0], [0.62, 0.62, 0.36], color],
    [[0.41, 0.7, 0], [0.2, 0.6, 0.24], '#ffd2a8'],
    [[0, 1.32, 0], [0.5, 0.42, 0.5], '#ffd2a8'],
    [[0, 1.7, 0], [0.66, 0.18, 0.66], color],
  ]);
}

function build(parts: Part[]): BufferGeometry {
  const shape = new Shape();
  for (const [[x, y, z], size, color] of parts) {
    shape.box([x, y, z], size, color);
    if (x !== 0) shape.box([-x, y, z], size, color);
  }
  return shape.toGeometry();
}
