import { Mesh, Vector3, type BufferGeometry, type MeshBasicMaterial } from 'three';
import type { Point3 } from 'wayvox';
import { TINTS } from './palette';
import { PAINTED } from './shape';
import type { Voxels } from './voxels';

/** Further than anybody moves between two frames. */
const TELEPORT = 6;
/** Added to the light on a figure, so that it stands out from the ground. */
const GLOW = 0.3;

/** A mob or a player. It glides after the positions that the server sends, which come less often than frames. */
export class Figure extends Mesh<BufferGeometry, MeshBasicMaterial> {
  readonly #target = new Vector3();

  constructor(model: BufferGeometry) {
    super(model, PAINTED.clone());
  }

  moveTo([x, y, z]: Point3): void {
    const [east, south] = [x - this.#target.x, z - this.#target.z];
    if (east !== 0 || south !== 0) this.rotation.y = Math.atan2(east, south);
    this.#target.set(x, y, z);
    if (this.position.distanceTo(this.#target) > TELEPORT) this.position.copy(this.#target);
  }

  animate(seconds: number, voxels: Voxels): void {
    const { x, y, z } = this.position.lerp(this.#target, 1 - Math.exp(-15 * seconds));
    const light = voxels.lightAt(Math.floor(x), Math.floor(y + 0.5), Math.floor(z));
    this.material.color.copy(TINTS[light]).addScalar(GLOW);
  }
}
