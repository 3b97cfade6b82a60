import { VoxelWorld, type Point3 } from 'wayvox';
import { Block, isSolid } from '../shared/blocks';
import { TORCH_LEVEL } from '../shared/light-levels';
import { CHUNK_SIDE, type Chunk, type Edit } from '../shared/protocol';
import { add, pointsIn } from '../shared/vectors';
import { Area } from './area';
import { Lighting } from './lighting';
import { blockOf, brightnessOf, LIT, terrainOf } from './terrain';

/** The blocks and their light, with a record of the edits that the clients have yet to hear of. */
export class World {
  readonly size: Point3;
  /** A second voxel world, which no finder searches: it only stores each voxel's sky and torch levels. */
  readonly #light: VoxelWorld;
  readonly #bounds: Area;
  readonly #lighting: Lighting;
  #edits: Edit[] = [];

  /** @param map a box of whole chunks, of plain blocks. From here on it holds terrains, and every finder shares it. */
  constructor(readonly map: VoxelWorld) {
    const size = (this.size = map.size!);
    this.#light = new VoxelWorld({ size });
    this.#bounds = new Area([0, 0, 0], add(size, [-1, -1, -1]));
    this.#lighting = new Lighting(map, this.#bounds);

    const light = this.#lighting.compute(this.#bounds);
    const terrains = map.read([0, 0, 0], size).map((block, index) => terrainOf(block, light[index]));
    this.#light.write([0, 0, 0], size, light);
    map.write([0, 0, 0], size, terrains);
  }

  /** Beyond the edge everything is bedrock, so nobody can leave, dig or build there. */
  blockAt(point: Point3): number {
    return this.map.contains(point) ? blockOf(this.map.get(point)!) : Block.bedrock;
  }

  lightAt(point: Point3): number {
    return this.#light.get(point)!;
  }

  isLit(point: Point3): boolean {
    return brightnessOf(this.map.get(point)!) >= LIT;
  }

  setBlock(point: Point3, block: number): void {
    const old = this.blockAt(point);
    this.#edit(point, block, this.lightAt(point));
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
      yield { at, blocks: this.map.read(min, side).map(blockOf), light: this.#light.read(min, side) };
    }
  }

  #relight(area: Area): void {
    const before = this.#light.read(area.min, area.size);
    this.#lighting.compute(area).forEach((light, index) => {
      if (light === before[index]) return;
      const point = area.pointAt(index);
      this.#edit(point, this.blockAt(point), light);
    });
  }

  #edit(point: Point3, block: number, light: number): void {
    this.map.set(point, terrainOf(block, light));
    this.#light.set(point, light);
    this.#edits.push([...point, block, light]);
  }
}
