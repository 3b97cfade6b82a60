import { MathUtils, PerspectiveCamera, Ray, Vector3 } from 'three';
import { Block, isSolid } from '../shared/blocks';
import { raycast } from './raycast';
import type { Voxels } from './voxels';

const EYE_HEIGHT = 1.6;

/** Circles the player, and moves in when rock is in the way, as it is in a cave. Leaves are cut away instead. */
export class ChaseCamera extends PerspectiveCamera {
  /** Radians around the vertical. At 0 the camera looks toward -z. */
  yaw = 0.8;
  #pitch = 0.58;
  #range = 48;

  constructor() {
    super(50, 1, 0.1, 300);
  }

  /** Takes the pixels of a drag. */
  turn(right: number, down: number): void {
    this.yaw -= right * 0.006;
    this.#pitch = MathUtils.clamp(this.#pitch + down * 0.006, -1.2, 1.5);
  }

  /** Takes the pixels of a scroll. */
  dolly(away: number): void {
    this.#range = MathUtils.clamp(this.#range * Math.exp(away * 0.001), 1, 90);
  }

  follow(feet: Vector3, voxels: Voxels): void {
    const eye = feet.clone().setY(feet.y + EYE_HEIGHT);
    const boom = new Ray(eye, new Vector3().setFromSphericalCoords(1, Math.PI / 2 - this.#pitch, this.yaw));
    const rock = raycast(voxels, boom, this.#range, (block) => isSolid(block) && block !== Block.leaves);
    boom.at(rock ? Math.max(0.05, rock.distance - 0.3) : this.#range, this.position);
    this.lookAt(eye);
  }
}
