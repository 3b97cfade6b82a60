import { Color } from 'three';
import type { Point3 } from 'wayvox';
import { Block, isSolid } from '../shared/blocks';
import { hash } from '../shared/random';
import { supportOf } from '../shared/support';
import { add } from '../shared/vectors';
import { TINTS } from './palette';
import type { Shape } from './shape';
import type { Voxels } from './voxels';

const PETALS = ['#ff9ec4', '#fff1a8', '#ffffff', '#ff8a66'];

/** Draws a block that is not a cube: a torch, a ladder or a plant. */
export function addProp(shape: Shape, voxels: Voxels, point: Point3, block: number): void {
  const foot = add(point, [0.5, 0, 0.5]);
  const box = (offset: Point3, size: Point3, color: string): void =>
    shape.box(add(foot, offset), size, new Color(color).multiply(TINTS[voxels.lightAt(...point)]));
  // (x, z) points at the wall that holds it, and (z, x) runs along that wall. On a floor both are 0.
  const [x, , z] = supportOf(block, point, (rest) => isSolid(voxels.blockAt(...rest))) ?? [0, 0, 0];

  if (block === Block.torch) {
    box([0.42 * x, 0, 0.42 * z], [0.16, 0.7, 0.16], '#6b4a2e');
    shape.box(add(foot, [0.42 * x, 0.7, 0.42 * z]), [0.3, 0.36, 0.3], new Color(3, 1.5, 0.35));
  } else if (block === Block.ladder) {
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
