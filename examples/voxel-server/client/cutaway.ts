import { Ray, Vector3 } from 'three';
import type { Point3 } from 'wayvox';
import { PAINTED } from './shape';

const RADIUS = 3;

/** A tunnel from the player to the camera, in which leaves are not drawn. So no tree hides the player. */
export class Cutaway {
  /** For the leaves. Their vertices must be in the world's coordinates. */
  readonly material = PAINTED.clone();
  readonly #axis = new Ray();

  constructor() {
    this.material.onBeforeCompile = (shader): void => {
      shader.uniforms.origin = { value: this.#axis.origin };
      shader.uniforms.direction = { value: this.#axis.direction };
      shader.vertexShader = shader.vertexShader.replace(
        'void main() {',
        `uniform vec3 origin;
        varying vec3 offset;
        void main() {
          offset = position - origin;`,
      );
      shader.fragmentShader = shader.fragmentShader.replace(
        'void main() {',
        `uniform vec3 direction;
        varying vec3 offset;
        void main() {
          if (distance(offset, max(dot(offset, direction), 0.0) * direction) < float(${RADIUS})) discard;`,
      );
    };
  }

  aim(player: Vector3, camera: Vector3): void {
    this.#axis.origin.copy(player);
    this.#axis.lookAt(camera);
  }

  /** Whether the middle of a voxel is in the tunnel, so that a click should pass through its leaves. */
  hides(voxel: Point3): boolean {
    return this.#axis.distanceToPoint(new Vector3(...voxel).addScalar(0.5)) < RADIUS;
  }
}
