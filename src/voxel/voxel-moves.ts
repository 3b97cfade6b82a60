import { OUTSIDE, UNLOADED, type VoxelStore } from './map/voxel-store';
import type { PointSet } from '../core/moves/point-set';
import type { PathShape } from '../core/moves/path-shape';
import type { Area } from '../core/moves/area';
import { BodyCosts, UNDECIDED } from './body-costs';
import { CellMoves } from '../cells/cell-moves';
import type { Box } from '../core/map/boxes';
import { CHUNK_VOLUME, partInChunk } from './map/chunks';
import {
  MAX_SCANNED,
  NO,
  UNKNOWN,
  YES,
  type MoveVisitor,
  type Place,
  type PlaceVisitor,
  type Verdict,
} from '../core/moves/moves';
import { costTable } from '../core/input/rules';
import type { Costs } from '../core/query/types';
import { VOXEL_SHAPE } from './voxel-shape';

export interface VoxelAgent {
  readonly costs: Costs;
  readonly diagonal: boolean;
  readonly width: number;
  readonly height: number;
  readonly seeThrough: readonly number[];
}

export interface StepVisitor {
  readonly step: MoveVisitor;
  /** A move could not be decided without a chunk that is not loaded. */
  readonly undecided: () => void;
}

/** What walkers and flyers share: a box of a body that has to fit. */
export abstract class VoxelMoves extends CellMoves<VoxelStore> {
  readonly dimensions = 3;
  readonly shape: PathShape = VOXEL_SHAPE;
  override readonly streamed: boolean;
  /** The cost of each value that the store gives: the terrains, then outside and unloaded, which are solid. */
  readonly costs: readonly number[];
  readonly diagonal: boolean;
  readonly #bodyCosts: BodyCosts;
  readonly #seeThrough: readonly number[];

  /** @param open the terrains that cost 1 unless they are listed */
  constructor(store: VoxelStore, { costs, diagonal, width, height, seeThrough }: VoxelAgent, open?: readonly number[]) {
    super(store, [width, height, width], { min: store.min, max: store.max });
    this.streamed = store.endless;
    this.costs = [...costTable(costs, open), Infinity, Infinity];
    this.diagonal = diagonal;
    this.#bodyCosts = new BodyCosts(store, this.costs, this.body);
    this.#seeThrough = seeThrough;
  }

  /** Visits the moves out of a place where the agent stands or, `backward`, those into it. */
  abstract expand(place: Place, backward: boolean, avoided: PointSet | undefined, visitor: StepVisitor): void;

  protected forEachStep(place: Place, backward: boolean, avoided: PointSet | undefined, visit: MoveVisitor): void {
    this.expand(place, backward, avoided, { step: visit, undecided: () => undefined });
  }

  override isLoaded(place: Place): boolean {
    return this.store.terrainAt(place[0], place[1], place[2]) !== UNLOADED;
  }

  /** A chunk that is not loaded hides what lies behind it. */
  blocksSight(x: number, y: number, z: number): boolean {
    const terrain = this.store.terrainAt(x, y, z);
    return terrain !== OUTSIDE && this.costs[terrain] === Infinity && !this.#seeThrough.includes(terrain);
  }

  fits(x: number, y: number, z: number, avoided?: PointSet): Verdict {
    const cost = this.#bodyCosts.at(x, y, z);
    if (cost === Infinity || avoided?.touches(x, y, z)) return NO;
    return cost === UNDECIDED ? UNKNOWN : YES;
  }

  /** The highest cost among the voxels of the body. A paused search may ask after their chunk was unloaded. */
  costAt(x: number, y: number, z: number): number {
    const cost = this.#bodyCosts.at(x, y, z);
    return cost === UNDECIDED ? Infinity : cost;
  }

  canStep(from: Place, to: Place, avoided?: PointSet): boolean {
    let found = false;
    this.expand(from, false, avoided, {
      step: (x, y, z) => (found ||= x === to[0] && y === to[1] && z === to[2]),
      undecided: () => undefined,
    });
    return found;
  }

  /** An area that is larger than all that is loaded is scanned by chunks, which leaves out the unloaded places. */
  override forEachIn(area: Area, visit: PlaceVisitor): void {
    const box = this.boxOf(area);
    if (this.countIn(area) <= Math.max(this.store.chunkCount * CHUNK_VOLUME, MAX_SCANNED))
      return super.forEachIn(area, visit);
    const parts: Box[] = [];
    this.store.forEachChunk((x, y, z) => parts.push(partInChunk(box, x, y, z)));
    // In a fixed order, so that the order of loading never chooses among equals.
    parts.sort((a, b) => a.min[2] - b.min[2] || a.min[1] - b.min[1] || a.min[0] - b.min[0]);
    parts.some((part) => this.scan(part, area, visit));
  }
}
