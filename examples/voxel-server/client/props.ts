import { Color } from 'three';
import type { Point3 } from 'wayvox';
import { Block, isSolid } from '../shared/blocks';
import { hash } from '../shared/random';
import { add } from '../shared/vectors';
import { TINTS } from './palette';
import { FACES, type Shape } from './shape';
import type { Voxels } from './voxels';

const PETALS = ['#ff9ec4', '#fff1a8', '#ffffff', '#ff8a66'];
const SIDES = FACES.map(({ normal }) => normal).filter(([, y]) => y === 0);

/** Draws a block that is not a cube: a torch, a ladder or a plant. */
export function addProp(shape: Shape, voxels: Voxels, point: Point3, block: number): void {
  const foot = add(point, [0.5, 0, 0.5]);
  const box = (offset: Point3, size: Point3, color: string): void =>
    shape.box(add(foot, offset), size, new Color(color).multiply(TINTS[voxels.lightAt(...point)]));

  if (block === Block.torch) {
    box([0, 0, 0], [0.16, 0.7, 0.16], '#6b4a2e');
    shape.box(add(foot, [0, 0.7, 0]), [0.3, 0.36, 0.3], new Color(3, 1.5, 0.35));
  } else if (block === Block.ladder) {
    // It leans on the first wall beside it. (x, z) points at that wall, and (z, x) runs along it.
    const [x, , z] = SIDES.find((side) => isSolid(voxels.blockAt(...add(point, side)))) ?? SIDES[0];
    for (const along of [-0.35, 0.35]) box([0.44 * x + along * z, 0, 0.44 * z + along * x], [0.1, 1, 0.1], '#f0b968');
    for (const y of [0.2, 0.7]) box([0.44 * x, y, 0.44 * z], [x ? 0.08 : 0.7, 0.1, z ? 0.08 : 0.7], '#f0b968');
  } else if (block === Block.sprout) {
    box([-0.1, 0, 0.05], [0.09, 0.35, 0.09], '#a5dc6e');
    box([0.1, 0, -0.05], [0.09, 0.22, 0.09], '#a5dc6e');
  } else {
    box([0, 0, 0], [0.07, 0.4, 0.07], '#a5dc6e');
    box([0, 0.4, 0], [0.24, 0.14, 0.24], PETALS[Math.floor(hash(...point) * PETALS.length)]);
  }
}
