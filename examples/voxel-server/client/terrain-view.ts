import { Group, Mesh } from 'three';
import type { Point3 } from 'wayvox';
import { CHUNK_SIDE, type Chunk, type Edit } from '../shared/protocol';
import { pointsIn } from '../shared/vectors';
import { Cutaway } from './cutaway';
import { meshChunk } from './mesher';
import { PAINTED } from './shape';
import type { Voxels } from './voxels';

/** Keeps meshes for each chunk, and builds them again once its voxels have changed. */
export class TerrainView extends Group {
  readonly cutaway = new Cutaway();
  readonly #meshes = new Map<string, Mesh[]>();
  readonly #stale = new Map<string, Point3>();

  constructor(private readonly voxels: Voxels) {
    super();
  }

  load(chunk: Chunk): void {
    this.voxels.load(chunk);
    this.#meshes.set(chunk.at.join(), []);
    this.#stale.set(chunk.at.join(), chunk.at);
  }

  edit(edit: Edit): void {
    this.voxels.edit(edit);
    // A voxel on the border of a chunk also hides and lights faces of the next.
    const chunkAt = (offset: number): Point3 =>
      edit.slice(0, 3).map((value) => Math.floor((value + offset) / CHUNK_SIDE)) as Point3;
    for (const chunk of pointsIn(chunkAt(-1), chunkAt(1))) this.#stale.set(chunk.join(), chunk);
  }

  /** Call this only once every chunk is loaded, since a chunk's mesh depends on its neighbours. */
  refresh(): void {
    for (const [key, chunk] of this.#stale) {
      const old = this.#meshes.get(key);
      if (!old) continue;
      for (const mesh of old) mesh.removeFromParent().geometry.dispose();
      const { ground, leaves } = meshChunk(this.voxels, chunk);
      const meshes = [new Mesh(ground, PAINTED), new Mesh(leaves, this.cutaway.material)];
      this.#meshes.set(key, meshes);
      this.add(...meshes);
    }
    this.#stale.clear();
  }
}
