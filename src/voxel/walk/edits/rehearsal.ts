import type { Point3 } from '../../../core/input/points';
import { ChunkTable } from '../../../core/map/chunk-table';
import { Footing, Trait, WalkMove } from '../../generated/bindings';
import { Ground, type Stance } from '../moves/ground';
import { Walker } from '../moves/walker';
import { moveOn } from '../walk-moves';
import type { Edits, Hop } from './hops';

/** Plays moves that were priced on the unedited world, to tell whether they hold once the edits are made. */
export class Rehearsal {
  #edited = new ChunkTable<number>();
  /** The edited world, as a walker that makes no further edit feels it. */
  readonly #stage: Ground;
  readonly #width: number;

  constructor(private readonly ground: Ground) {
    const { voxels, walker } = ground;
    this.#width = walker.rules.width;
    this.#stage = new Ground(
      { terrainAt: (x, y, z): number => this.#edited.get(x, y, z) ?? voxels.terrainAt(x, y, z) },
      new Walker({ ...walker.rules, dig: {}, build: undefined }, walker.costs),
    );
  }

  /** How many of the hops hold, from the first on, with this many blocks. The first must begin where the agent stands. */
  countPlayable(hops: readonly Hop[], blocks: number): number {
    this.#edited = new ChunkTable();
    let hasEdited = false;
    const failed = hops.findIndex((hop) => {
      hasEdited ||= hasEdits(hop);
      if (hop.build && --blocks < 0) return true;
      return hasEdited && !this.#makes(hop);
    });
    return failed < 0 ? hops.length : failed;
  }

  /** Whether one hop holds after some edits, which are given in the order in which they are made. */
  holds(hop: Hop, earlier: readonly Edits[]): boolean {
    this.#edited = new ChunkTable();
    for (const edits of earlier) this.#apply(edits);
    return this.#makes(hop);
  }

  /** Whether any of these edits lies where a hop looks. */
  isNear({ dig, build }: Edits, hop: Hop): boolean {
    return (build !== undefined && this.#isAround(build, hop)) || dig.some((voxel) => this.#isAround(voxel, hop));
  }

  /** Whether these edits could stop a hop. A placed voxel may do so anywhere near it, a removed one only as a floor. */
  threatens({ dig, build }: Edits, hop: Hop): boolean {
    if (build && this.#isAround(build, hop)) return true;
    const { from, to } = hop;
    const isDiagonal = from.x !== to.x && from.z !== to.z;
    return dig.some((voxel) =>
      isDiagonal ? this.#isAround(voxel, hop) : this.#isUnder(voxel, from) || this.#isUnder(voxel, to),
    );
  }

  #isUnder([x, y, z]: Point3, stance: Stance): boolean {
    return (
      y < stance.y && y >= stance.y - 2 && this.#spans(x, stance.x, stance.x) && this.#spans(z, stance.z, stance.z)
    );
  }

  #isAround([x, y, z]: Point3, { from, to }: Hop): boolean {
    if (!this.#spans(x, from.x, to.x) || !this.#spans(z, from.z, to.z)) return false;
    return y >= Math.min(from.y, to.y) - 2 && y <= Math.max(from.head, to.head) + 2;
  }

  /** Whether a body that goes from one position to another along an axis covers a coordinate. */
  #spans(coordinate: number, first: number, second: number): boolean {
    return coordinate >= Math.min(first, second) && coordinate < Math.max(first, second) + this.#width;
  }

  /** Makes a hop's edits, and returns whether its move is then legal. */
  #makes(hop: Hop): boolean {
    const stage = this.#stage;
    const { from, to, move } = hop;
    if (!this.#apply(hop) || stage.footingAt(to.x, to.y, to.z) !== Footing.Stands) return false;
    // A tower and a shaft leave no place to stand where they began.
    if (move === WalkMove.Link || (from.x === to.x && from.z === to.z && move !== WalkMove.Climb)) return true;
    const start = stage.stanceAt(from.x, from.y, from.z);
    return start.footing === Footing.Stands && moveOn(stage, start, [to.x, to.y, to.z]) === move;
  }

  /** Returns false if the voxel to place is taken. */
  #apply({ dig, build }: Edits): boolean {
    const { voxels, walker } = this.#stage;
    for (const voxel of dig) if (this.#edited.get(...voxel) === undefined) this.#edited.set(...voxel, 0);
    if (!build) return true;
    const isFree = !(walker.traits[voxels.terrainAt(...build)] & Trait.Solid);
    this.#edited.set(...build, this.ground.walker.rules.build?.terrain ?? 0);
    return isFree;
  }
}

export function hasEdits({ dig, build }: Edits): boolean {
  return dig.length > 0 || build !== undefined;
}
