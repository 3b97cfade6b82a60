import { FlyFinder, type Point3, type VoxelWorld } from 'wayvox';
import { Block, isSolid, OPEN_BLOCKS } from '../shared/blocks';
import { packLight, SKY_LEVEL, TORCH_LEVEL } from '../shared/light-levels';
import type { Area } from './area';

/**
 * Light travels like a tiny flyer: around corners, and never through a wall. A field gives the distance from every
 * voxel to its nearest source, and `maxCost` ends the field where the light has faded.
 */
export class Lighting {
  readonly #ray: FlyFinder;

  constructor(
    private readonly map: VoxelWorld,
    private readonly bounds: Area,
  ) {
    this.#ray = new FlyFinder(map, { costs: OPEN_BLOCKS });
  }

  /** The light of every voxel in an area, in the order of `VoxelWorld.read`. */
  compute(area: Area): Uint8Array {
    const sky = this.#skyLight(area);
    const torch = this.#spread(this.#torchesNear(area), TORCH_LEVEL, area);
    return sky.map((level, index) => packLight(level, torch[index]));
  }

  #spread(sources: Point3[], level: number, area: Area): Uint8Array {
    const levels = new Uint8Array(area.size[0] * area.size[1] * area.size[2]);
    for (const [[x, y, z], cost] of this.#ray.fieldTo({ anyOf: sources }, { maxCost: level - 1 })) {
      if (area.hasColumn(x, z)) levels[area.indexOf(x, y, z)] = Math.round(level - cost);
    }
    return levels;
  }

  #torchesNear(area: Area): Point3[] {
    const around = area.widen(TORCH_LEVEL, this.bounds);
    const terrains = this.map.read(around.min, around.size);
    const torches: Point3[] = [];
    for (let index = 0; index < terrains.length; index++) {
      if (terrains[index] === Block.torch) torches.push(around.pointAt(index));
    }
    return torches;
  }

  /** Sky light falls straight down without fading. It needs spreading only from where it passes an overhang. */
  #skyLight(area: Area): Uint8Array {
    const around = area.widen(SKY_LEVEL, this.bounds);
    const terrains = this.map.read(around.min, around.size);
    const isOpen = (x: number, y: number, z: number): boolean => !isSolid(terrains[around.indexOf(x, y, z)]);

    const underSky = new Uint8Array(terrains.length);
    around.forEachColumn((x, z) => {
      for (let y = around.max[1]; y >= 0 && isOpen(x, y, z); y--) underSky[around.indexOf(x, y, z)] = 1;
    });

    const isShaded = (x: number, y: number, z: number): boolean =>
      around.hasColumn(x, z) && !underSky[around.indexOf(x, y, z)] && isOpen(x, y, z);
    const sources: Point3[] = [];
    around.forEachColumn((x, z) => {
      for (let y = around.max[1]; y >= 0 && isOpen(x, y, z); y--) {
        if (isShaded(x - 1, y, z) || isShaded(x + 1, y, z) || isShaded(x, y, z - 1) || isShaded(x, y, z + 1)) {
          sources.push([x, y, z]);
        }
      }
    });

    const levels = this.#spread(sources, SKY_LEVEL, area);
    area.forEachColumn((x, z) => {
      for (let y = area.max[1]; y >= 0 && isOpen(x, y, z); y--) levels[area.indexOf(x, y, z)] = SKY_LEVEL;
    });
    return levels;
  }
}
