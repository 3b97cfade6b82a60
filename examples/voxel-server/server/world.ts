import { CostLayer, VoxelWorld, type Point3 } from 'wayvox';
import { Block, isSolid } from '../shared/blocks';
import { brightnessOf, LIT, SKY_LEVEL, TORCH_LEVEL } from '../shared/light-levels';
import { CHUNK_SIDE, type Chunk, type Edit } from '../shared/protocol';
import { add, pointsIn } from '../shared/vectors';
import { Area } from './area';
import { Lighting } from './lighting';

/** The blocks and their light, with a record of the edits that the clients have yet to hear of. */
export class World {
  readonly size: Point3;
  /** What the light in each voxel adds to a monster's path. */
  readonly glare: CostLayer<Point3>;
  /** A second voxel world, which no finder searches: it only stores each voxel's sky and torch levels. */
  readonly #light: VoxelWorld;
  readonly #bounds: Area;
  readonly #lighting: Lighting;
  #edits: Edit[] = [];

  /** @param map a box of whole chunks, which every finder shares */
  constructor(readonly map: VoxelWorld) {
    const size = (this.size = map.size!);
    this.glare = new CostLayer<Point3>(map);
    this.#light = new VoxelWorld({ size });
    this.#bounds = new Area([0, 0, 0], add(size, [-1, -1, -1]));
    this.#lighting = new Lighting(map, this.#bounds);

    const light = this.#lighting.compute(this.#bounds);
    this.#light.write([0, 0, 0], size, light);
    this.glare.write([0, 0, 0], size, Float32Array.from(light, glareOf));
  }

  /** Beyond the edge everything is bedrock, so nobody can leave, dig or build there. */
  blockAt(point: Point3): number {
    return this.map.contains(point) ? this.map.get(point)! : Block.bedrock;
  }

  lightAt(point: Point3): number {
    return this.#light.get(point)!;
  }

  isLit(point: Point3): boolean {
    return brightnessOf(this.lightAt(point)) >= LIT;
  }

  setBlock(point: Point3, block: number): void {
    const old = this.blockAt(point);
    this.map.set(point, block);
    this.#edits.push([...point, block, this.lightAt(point)]);
    if (isSolid(old) !== isSolid(block) || old === Block.torch || block === Block.torch) {
      this.#relight(new Area(point, point).widen(TORCH_LEVEL, this.#bounds));
    }
  }

  /** The edits since the last call, oldest first. */
  takeEdits(): Edit[] {
    const edits = this.#edits;
    this.#edits = [];
    return edits;
  }

  *chunks(): Generator<Chunk> {
    const side: Point3 = [CHUNK_SIDE, CHUNK_SIDE, CHUNK_SIDE];
    const last = this.size.map((voxels) => voxels / CHUNK_SIDE - 1) as Point3;
    for (const at of pointsIn([0, 0, 0], last)) {
      const min = at.map((chunks) => chunks * CHUNK_SIDE);
      yield { at, blocks: this.map.read(min, side), light: this.#light.read(min, side) };
    }
  }

  #relight(area: Area): void {
    const before = this.#light.read(area.min, area.size);
    this.#lighting.compute(area).forEach((light, index) => {
      if (light === before[index]) return;
      const point = area.pointAt(index);
      this.#light.set(point, light);
      this.glare.set(point, glareOf(light));
      this.#edits.push([...point, this.blockAt(point), light]);
    });
  }
}

/** Monsters like the dark, put up with the dusk, and go a long way around a torch. */
function glareOf(light: number): number {
  if (brightnessOf(light) > SKY_LEVEL) return 7;
  return brightnessOf(light) >= LIT ? 0.5 : 0;
}
