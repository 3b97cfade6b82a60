import type { Point3 } from '../../core/input/points';
import { ChunkTable } from '../../core/map/chunk-table';
import { STORE } from '../../core/map/store';
import { CHUNK_VOLUME, type Chunk } from '../../voxel/map/chunks';
import { UNLOADED, VoxelStore } from '../../voxel/map/voxel-store';
import { VoxelWorld } from '../../voxel/map/voxel-world';
import type { Column, Position, World } from '../bot-types';
import { Guards, Terrain, type Palette } from './palette';
import { rangeOf, readSection, statesIn } from './sections';

/** One direction in which a block acts on the next. */
interface Reach {
  readonly offset: Point3;
  /** The same step in a chunk's array. */
  readonly stride: number;
  /** The bits of an index that hold the coordinate along it, and their value in the last layer. */
  readonly bits: number;
  readonly last: number;
  readonly guards: Guards;
}

const REACHES: readonly Reach[] = [
  { offset: [0, -1, 0], stride: -16, bits: 0x0f0, last: 0, guards: Guards.Below },
  { offset: [-1, 0, 0], stride: -1, bits: 0x00f, last: 0, guards: Guards.Beside },
  { offset: [1, 0, 0], stride: 1, bits: 0x00f, last: 0x00f, guards: Guards.Beside },
  { offset: [0, 0, -1], stride: -256, bits: 0xf00, last: 0, guards: Guards.Beside },
  { offset: [0, 0, 1], stride: 256, bits: 0xf00, last: 0xf00, guards: Guards.Beside },
];
const [DOWNWARD] = REACHES;

/**
 * A bot's world as a voxel store. A section is read when a search first looks into it and is kept until it changes, so
 * chunks that only stream past cost nothing.
 */
export class Mirror extends VoxelStore {
  readonly map: VoxelWorld = Object.assign(new VoxelWorld(), { [STORE]: this });
  /** Each block by its own state. */
  readonly #plain = new ChunkTable<Chunk>();
  /** With what its neighbours do to it: water makes depths of the water below, and some blocks forbid digging. */
  readonly #finished = new ChunkTable<Chunk>();
  /** The sections that have been asked for, loaded or not, lie at these heights. */
  #lowest = Infinity;
  #highest = -Infinity;

  constructor(
    private readonly world: World,
    readonly palette: Palette,
    private readonly cursor: Position,
  ) {
    super();
  }

  override chunkAt(cx: number, cy: number, cz: number): Chunk {
    return this.#finished.get(cx, cy, cz) ?? this.#finish(cx, cy, cz);
  }

  /** Only those that have been read, which is what an engine's memory should follow. */
  override get chunkCount(): number {
    return this.#finished.size;
  }

  override forEachChunk(visit: (cx: number, cy: number, cz: number, uniform: boolean) => void): void {
    for (const { chunkX, chunkZ } of this.world.getColumns()) {
      const [cx, cz] = [Number(chunkX), Number(chunkZ)];
      const [bottom, top] = rangeOf(this.world.getColumn(cx, cz) as Column);
      for (let cy = bottom >> 4; cy <= top >> 4; cy++) visit(cx, cy, cz, false);
    }
  }

  blockChanged({ x, y, z }: Position, before: number | undefined, after: number): void {
    const { terrains } = this.palette;
    if (before !== undefined && terrains[before] === terrains[after]) return;
    this.#plain.delete(x >> 4, y >> 4, z >> 4);
    this.#finished.delete(x >> 4, y >> 4, z >> 4);
    for (const { offset } of REACHES)
      this.#finished.delete((x + offset[0]) >> 4, (y + offset[1]) >> 4, (z + offset[2]) >> 4);
    this.journal.record(x - 1, y - 1, z - 1, x + 1, y, z + 1);
  }

  /** A column was loaded, replaced or unloaded. */
  columnChanged({ x, z }: Position): void {
    if (this.#lowest > this.#highest) return;
    const [cx, cz] = [x >> 4, z >> 4];
    for (let cy = this.#lowest; cy <= this.#highest; cy++) {
      this.#plain.delete(cx, cy, cz);
      // The downward reach stands for the column itself.
      for (const { offset } of REACHES) this.#finished.delete(cx + offset[0], cy, cz + offset[2]);
    }
    this.journal.record(x - 1, 16 * this.#lowest, z - 1, x + 16, 16 * this.#highest + 15, z + 16);
  }

  #finish(cx: number, cy: number, cz: number): Chunk {
    const plain = this.#plainAt(cx, cy, cz);
    if (plain === UNLOADED) return plain;
    let voxels: Uint8Array | undefined;
    const { guarded, guards } = this.palette;
    const act = (actor: number, reach: Reach, index: number): void => {
      const before = typeof plain === 'number' ? plain : plain[index];
      const isDeep = before === Terrain.Water && actor === Terrain.Water && reach === DOWNWARD;
      const after = isDeep ? Terrain.Depths : guards[actor] & reach.guards ? guarded[before] : before;
      if (after !== before) (voxels ??= spelledOut(plain).slice())[index] = after;
    };
    if (plain !== Terrain.Air) {
      if (this.#mayAct(cx, cy, cz, DOWNWARD)) this.#actWithin(spelledOut(plain), act);
      for (const reach of REACHES) {
        const from: Point3 = [cx - reach.offset[0], cy - reach.offset[1], cz - reach.offset[2]];
        if (!this.#mayAct(...from, reach)) continue;
        const actors = this.#plainAt(...from);
        // Adding 1 to an index whose other bits are all set carries across them, which steps through one layer.
        for (let rest = 0; rest < CHUNK_VOLUME; rest = ((rest | reach.bits) + 1) & ~reach.bits) {
          const actor = typeof actors === 'number' ? actors : actors[rest | reach.last];
          if (this.#acts(actor)) act(actor, reach, rest | (reach.last ^ reach.bits));
        }
      }
    }
    this.#finished.set(cx, cy, cz, voxels ?? plain);
    return voxels ?? plain;
  }

  #actWithin(voxels: Uint8Array, act: (actor: number, reach: Reach, index: number) => void): void {
    for (let index = 0; index < CHUNK_VOLUME; index++) {
      const actor = voxels[index];
      if (!this.#acts(actor)) continue;
      for (const reach of REACHES) if ((index & reach.bits) !== reach.last) act(actor, reach, index + reach.stride);
    }
  }

  #acts(terrain: number): boolean {
    return terrain === Terrain.Water || this.palette.guards[terrain] !== Guards.None;
  }

  /** Whether a section may hold a block that acts in a direction. Its list of states tells, without reading it. */
  #mayAct(cx: number, cy: number, cz: number, reach: Reach): boolean {
    const column = this.world.getColumn(cx, cz);
    if (!column) return false;
    const [bottom, top] = rangeOf(column);
    if (cy < bottom >> 4 || cy >= top >> 4) return false;
    const { terrains, guards } = this.palette;
    const acts = (state: number): boolean =>
      reach === DOWNWARD ? this.#acts(terrains[state] ?? Terrain.Air) : (guards[terrains[state]] & reach.guards) !== 0;
    return statesIn(column, cy)?.some(acts) ?? true;
  }

  #plainAt(cx: number, cy: number, cz: number): Chunk {
    let chunk = this.#plain.get(cx, cy, cz);
    if (chunk !== undefined) return chunk;
    this.#lowest = Math.min(this.#lowest, cy);
    this.#highest = Math.max(this.#highest, cy);
    const column = this.world.getColumn(cx, cz);
    if (!column) return UNLOADED;
    const [bottom, top] = rangeOf(column);
    // A bot can stand on the world's top layer.
    if (cy === top >> 4) chunk = Terrain.Air;
    else
      chunk =
        cy < bottom >> 4 || cy > top >> 4 ? Terrain.Void : readSection(column, cy, this.palette.terrains, this.cursor);
    this.#plain.set(cx, cy, cz, chunk);
    return chunk;
  }
}

function spelledOut(chunk: Chunk): Uint8Array {
  return typeof chunk === 'number' ? new Uint8Array(CHUNK_VOLUME).fill(chunk) : chunk;
}
