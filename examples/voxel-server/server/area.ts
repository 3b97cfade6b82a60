import type { Point3 } from 'wayvox';

/** A rectangle of whole columns, from the bottom of the world to its top. */
export class Area {
  readonly size: Point3;

  constructor(
    readonly min: Point3,
    readonly max: Point3,
  ) {
    this.size = [max[0] - min[0] + 1, max[1] - min[1] + 1, max[2] - min[2] + 1];
  }

  /** This area and a margin around it, as far as that is within `bounds`. */
  widen(margin: number, bounds: Area): Area {
    const { min, max } = this;
    return new Area(
      [Math.max(min[0] - margin, bounds.min[0]), bounds.min[1], Math.max(min[2] - margin, bounds.min[2])],
      [Math.min(max[0] + margin, bounds.max[0]), bounds.max[1], Math.min(max[2] + margin, bounds.max[2])],
    );
  }

  hasColumn(x: number, z: number): boolean {
    return x >= this.min[0] && x <= this.max[0] && z >= this.min[2] && z <= this.max[2];
  }

  /** Where a voxel is in the data that `VoxelWorld.read` gives for this area. */
  indexOf(x: number, y: number, z: number): number {
    return x - this.min[0] + this.size[0] * (y + this.size[1] * (z - this.min[2]));
  }

  pointAt(index: number): Point3 {
    const [width, height] = this.size;
    const row = Math.floor(index / width);
    return [this.min[0] + (index % width), row % height, this.min[2] + Math.floor(row / height)];
  }

  forEachColumn(visit: (x: number, z: number) => void): void {
    for (let z = this.min[2]; z <= this.max[2]; z++) {
      for (let x = this.min[0]; x <= this.max[0]; x++) visit(x, z);
    }
  }
}
