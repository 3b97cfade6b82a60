import { DX, DY as DZ } from '../../cells/map/directions';
import type { Point3 } from '../../core/input/points';
import { UNLOADED, type VoxelStore } from '../map/voxel-store';
import type { PointSet } from '../../core/moves/point-set';
import { NEAREST_WITHIN } from '../../cells/cell-moves';
import { cellHolding } from '../../cells/positions';
import type { Box } from '../../core/map/boxes';
import { NO, UNKNOWN, YES, type Place, type StepFrom, type Verdict } from '../../core/moves/moves';
import { finiteCosts, LENGTHS_2D, Prices, STRAIGHT_LENGTHS } from '../../core/moves/prices';
import { VoxelMoves, type StepVisitor, type VoxelAgent } from '../voxel-moves';
import { walkersAim } from './steering';
import { costTable } from '../../core/input/rules';
import type { Costs } from '../../core/query/types';

export interface WalkAgent extends VoxelAgent {
  readonly stepUp: number;
  readonly drop: number;
  readonly climb: readonly number[];
  readonly floorCosts: Costs;
}

/** The moves of a walking agent. Both engines take them in this order: each side, the diagonals, up, down. */
export class WalkMoves extends VoxelMoves {
  readonly prices: Prices;
  protected readonly hasTwoWaySteps = false;
  readonly stepUp: number;
  readonly drop: number;
  /** Whether each value that the store gives holds a body up. */
  readonly climbs: readonly boolean[];
  /** The same, and an unloaded voxel too if there is any terrain that the agent climbs. */
  readonly mayClimb: readonly boolean[];
  /** What each value that the store gives costs as a floor; `Infinity` if it is none. */
  readonly floorCosts: readonly number[];

  constructor(store: VoxelStore, agent: WalkAgent) {
    super(store, agent, [0, ...agent.climb]);
    this.stepUp = agent.stepUp;
    this.drop = agent.drop;
    this.climbs = this.costs.map((cost, terrain) => cost < Infinity && agent.climb.includes(terrain));
    this.mayClimb = this.climbs.map((climbs, terrain) => (terrain === UNLOADED ? this.climbs.includes(true) : climbs));
    const floorCosts = costTable(agent.floorCosts, [], 1);
    this.floorCosts = this.costs.map((cost, terrain) =>
      cost < Infinity ? Infinity : (floorCosts[terrain] ?? Infinity),
    );
    const floors = finiteCosts([1, ...this.floorCosts]);
    const placeCosts = finiteCosts(this.costs).flatMap((cost) => floors.map((floor) => cost * floor));
    this.prices = new Prices(placeCosts, agent.diagonal ? LENGTHS_2D : STRAIGHT_LENGTHS);
  }

  stands(x: number, y: number, z: number, avoided?: PointSet): Verdict {
    const fits = this.fits(x, y, z, avoided);
    if (fits === NO || this.#isClimbing(x, y, z)) return fits;
    const floor = this.#hasFloor(x, y, z);
    if (fits === YES) return floor;
    // Whatever the unloaded chunk holds, a body with nothing under it stands only if its feet turn out to climb.
    return floor !== NO || this.#hasFeetIn(this.mayClimb, x, y, z) ? UNKNOWN : NO;
  }

  override costAt(x: number, y: number, z: number): number {
    return super.costAt(x, y, z) * (this.#isClimbing(x, y, z) ? 1 : this.#floorCost(x, y, z));
  }

  #isClimbing(x: number, y: number, z: number): boolean {
    return this.#hasFeetIn(this.climbs, x, y, z);
  }

  #hasFeetIn(terrains: readonly boolean[], x: number, y: number, z: number): boolean {
    const width = this.body[0];
    for (let k = z; k < z + width; k++) {
      for (let i = x; i < x + width; i++) if (terrains[this.store.terrainAt(i, y, k)]) return true;
    }
    return false;
  }

  #hasFloor(x: number, y: number, z: number): Verdict {
    const width = this.body[0];
    let verdict: Verdict = NO;
    for (let k = z; k < z + width; k++) {
      for (let i = x; i < x + width; i++) {
        const terrain = this.store.terrainAt(i, y - 1, k);
        if (this.floorCosts[terrain] < Infinity) return YES;
        if (terrain === UNLOADED) verdict = UNKNOWN;
      }
    }
    return verdict;
  }

  #floorCost(x: number, y: number, z: number): number {
    const width = this.body[0];
    let lowest = Infinity;
    for (let k = z; k < z + width; k++) {
      for (let i = x; i < x + width; i++) lowest = Math.min(lowest, this.floorCosts[this.store.terrainAt(i, y - 1, k)]);
    }
    return lowest;
  }

  expand([x, y, z]: Place, backward: boolean, avoided: PointSet | undefined, visitor: StepVisitor): void {
    const { lengths } = this.prices;
    const sure = (verdict: Verdict): boolean => {
      if (verdict === UNKNOWN) visitor.undecided();
      return verdict === YES;
    };
    const fits = (i: number, j: number, k: number): boolean => sure(this.fits(i, j, k, avoided));
    const isAirborne = (i: number, j: number, k: number): boolean =>
      fits(i, j, k) && this.stands(i, j, k, avoided) === NO;
    const moveTo = (i: number, j: number, k: number, length: number): boolean => {
      const stands = sure(this.stands(i, j, k, avoided));
      if (stands) visitor.step(i, j, k, length);
      return stands;
    };

    // How far the body can go up its own column: rising for a step up or, backward, as the end of a fall.
    let above = 0;
    if (backward) while (above < this.drop && isAirborne(x, y + above + 1, z)) above++;
    else while (above < this.stepUp && fits(x, y + above + 1, z)) above++;

    let walkable = 0;
    for (let side = 0; side < 8; side += 2) {
      const i = x + DX[side];
      const k = z + DZ[side];
      if (moveTo(i, y, k, lengths[0])) walkable |= 1 << side;
      for (let rise = 1; rise <= above; rise++) moveTo(i, y + rise, k, (1 + rise) * lengths[0]);
      // Down the column beside: a fall to the first footing or, backward, every place that a step up can start from.
      const passes = backward ? fits : isAirborne;
      for (let depth = 1; depth <= (backward ? this.stepUp : this.drop) && passes(i, y - depth + 1, k); depth++) {
        moveTo(i, y - depth, k, (1 + depth) * lengths[0]);
      }
    }
    for (let corner = 1; this.diagonal && corner < 8; corner += 2) {
      const beside = (1 << (corner - 1)) | (1 << ((corner + 1) & 7));
      if ((walkable & beside) === beside) moveTo(x + DX[corner], y, z + DZ[corner], lengths[1]);
    }
    const climbing = this.#isClimbing(x, y, z);
    for (const j of [y + 1, y - 1]) if (climbing || this.#mayClimb(x, j, z)) moveTo(x, j, z, lengths[0]);
  }

  /** Whether a position is in a `climb` terrain, or its lowest layer is not loaded and could be. */
  #mayClimb(x: number, y: number, z: number): boolean {
    if (this.#isClimbing(x, y, z)) return true;
    return this.streamed && this.mayClimb[UNLOADED] && this.fits(x, y, z) === UNKNOWN;
  }

  override get reach(): Point3 {
    const [width, height] = this.body;
    return [width, height + Math.max(this.stepUp, this.drop) + 1, width];
  }

  protected override aimFrom(cell: Place, stepFrom: StepFrom): Point3 | undefined {
    return walkersAim(this, cell, stepFrom);
  }

  override length(dx: number, dy: number, dz: number): number {
    return Math.sqrt(dx * dx + dz * dz) + Math.abs(dy);
  }

  span(dx: number, dy: number, dz: number): number {
    const { lengths } = this.prices;
    return lengths[0] * (Math.max(dx, dz) + dy) + (lengths[1] - lengths[0]) * Math.min(dx, dz);
  }

  /** A walker's line stays on one level. */
  override canSlide(box: Box, travel: Point3): boolean {
    return travel[1] === 0 && super.canSlide(box, travel);
  }

  /** A walker belongs on top of a solid that it has sunk into, or else where it would land, before anywhere beside. */
  override nearest(position: Point3, within = NEAREST_WITHIN): Place | undefined {
    const [x, top, z] = cellHolding(position);
    const isSunk = this.contains([x, top, z]) && this.costs[this.store.terrainAt(x, top, z)] === Infinity;
    if (isSunk && within >= 1 && this.stands(x, top + 1, z) === YES) return [x, top + 1, z];
    const highest = Math.min(top, this.extent.max[1]);
    // The head may start in a ceiling, but once the body is in the open it does not sink through anything.
    for (let y = highest, isFalling = false; this.contains([x, y, z]) && top - y <= within; y--) {
      const fits = this.fits(x, y, z) === YES;
      if (fits && this.stands(x, y, z) === YES) return [x, y, z];
      if (!fits && (isFalling || this.costs[this.store.terrainAt(x, y, z)] === Infinity)) break;
      isFalling = fits;
    }
    return super.nearest(position, within);
  }
}
