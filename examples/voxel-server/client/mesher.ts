import { Color, type BufferGeometry } from 'three';
import type { Point3 } from 'wayvox';
import { Block, isSolid } from '../shared/blocks';
import { CHUNK_SIDE } from '../shared/protocol';
import { hash } from '../shared/random';
import { add, pointsIn } from '../shared/vectors';
import { BLOCK_COLORS, TINTS } from './palette';
import { addProp } from './props';
import { FACES, Shape } from './shape';
import type { Voxels } from './voxels';

/** The leaves are apart from the rest, since some of them may be left undrawn. */
export interface ChunkGeometry {
  ground: BufferGeometry;
  leaves: BufferGeometry;
}

/** Builds the faces of a chunk that can be seen, with the server's light painted on them. */
export function meshChunk(voxels: Voxels, chunk: Point3): ChunkGeometry {
  const [ground, leaves] = [new Shape(), new Shape()];
  const min = chunk.map((chunks) => chunks * CHUNK_SIDE) as Point3;
  for (const point of pointsIn(min, add(min, [CHUNK_SIDE - 1, CHUNK_SIDE - 1, CHUNK_SIDE - 1]))) {
    const block = voxels.blockAt(...point);
    if (isSolid(block)) addCube(block === Block.leaves ? leaves : ground, voxels, point, block);
    else if (block !== Block.air) addProp(ground, voxels, point, block);
  }
  return { ground: ground.toGeometry(), leaves: leaves.toGeometry() };
}

function addCube(shape: Shape, voxels: Voxels, point: Point3, block: number): void {
  const [x, y, z] = point;
  for (const { normal, corners, shade } of FACES) {
    const cover = voxels.blockAt(x + normal[0], y + normal[1], z + normal[2]);
    const isCovered = cover === Block.leaves ? block === Block.leaves : isSolid(cover);
    if (y + normal[1] < 0 || isCovered) continue;
    const front = add(point, normal);
    const vertices = corners.map((corner) => add(point, corner));
    const speckle = 0.92 + 0.16 * hash(x, y, z);
    const colors = vertices.map((vertex) => {
      const showsSoil = block === Block.grass && vertex[1] === y;
      return lightAround(voxels, vertex, front, normal)
        .multiply(BLOCK_COLORS[showsSoil ? Block.dirt : block])
        .multiplyScalar(shade * speckle);
    });
    shape.quad(vertices, colors);
  }
}

/**
 * The mean light of the four voxels that meet at a vertex, in the layer in front of a face. Solid ones hold no light,
 * so this both smooths the light and darkens the creases.
 */
function lightAround(voxels: Voxels, vertex: Point3, front: Point3, normal: Point3): Color {
  const min = vertex.map((value, axis) => (normal[axis] ? front[axis] : value - 1)) as Point3;
  const max = vertex.map((value, axis) => (normal[axis] ? front[axis] : value)) as Point3;
  const sum = new Color(0, 0, 0);
  for (const point of pointsIn(min, max)) sum.add(TINTS[voxels.lightAt(...point)]);
  return sum.multiplyScalar(1 / 4);
}
