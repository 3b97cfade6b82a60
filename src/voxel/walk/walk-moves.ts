import { NEAREST_WITHIN } from '../../cells/cell-moves';
import { cellHolding } from '../../cells/positions';
import type { CellLink } from '../../cells/map/cell-links';
import { Move } from '../../core/generated/bindings';
import type { Point3 } from '../../core/input/points';
import type { Box } from '../../core/map/boxes';
import {
  NO,
  UNKNOWN,
  YES,
  type Aims,
  type Bound,
  type Place,
  type StepFrom,
  type Verdict,
} from '../../core/moves/moves';
import type { PointSet } from '../../core/moves/point-set';
import type { Prices } from '../../core/moves/prices';
import { MOVE, STOP_SIZE, type Route } from '../../core/moves/route';
import { Footing, SIXTEENTHS, WalkMove } from '../generated/bindings';
import type { VoxelStore } from '../map/voxel-store';
import { VoxelMoves, type StepVisitor } from '../voxel-moves';
import { Expansion } from './moves/expansion';
import { generateMoves } from './moves/generators';
import { Ground, type Stance } from './moves/ground';
import { lengthOf, priceOf } from './moves/move-price';
import { Walker } from './moves/walker';
import { walkersAim } from './steering';
import { WALK_SHAPE } from './walk-path';
import type { WalkAgent } from './walk-rules';

/** Under `heights`, no move is shorter than this share of the distance between its positions: a fence to a carpet. */
const LEAST_LENGTH_SHARE = 2 / 3;

/** The moves of a walking agent. */
export class WalkMoves extends VoxelMoves {
  override readonly shape = WALK_SHAPE;
  readonly pathOptions = ['blocks'];
  readonly prices: Prices;
  protected readonly hasTwoWaySteps = false;
  readonly walker: Walker;
  readonly ground: Ground;

  constructor(store: VoxelStore, agent: WalkAgent) {
    super(store, { ...agent, height: Math.ceil(agent.height) }, [0, ...agent.climb]);
    this.walker = new Walker(agent, this.costs);
    this.ground = new Ground(store, this.walker);
    this.prices = this.walker.prices;
  }

  stands(x: number, y: number, z: number, avoided?: PointSet): Verdict {
    const footing = this.ground.footingAt(x, y, z, avoided);
    return footing === Footing.None ? NO : footing === Footing.Unknown ? UNKNOWN : YES;
  }

  override costAt(x: number, y: number, z: number): number {
    return this.ground.costOf(this.ground.stanceAt(x, y, z));
  }

  expand(place: Place, backward: boolean, avoided: PointSet | undefined, visitor: StepVisitor): void {
    const { ground } = this;
    const here = ground.stanceAt(place[0], place[1], place[2]);
    // An edit may have taken a place from a search that was paused.
    if (here.footing < Footing.Stands) return;
    generateMoves(
      new Expansion(ground, here, backward, avoided, {
        move: (from, to, move): void => {
          const { x, y, z } = backward ? from : to;
          visitor.step(x, y, z, priceOf(ground, from, to, move, this.walker.rounded), move as number);
        },
        undecided: visitor.undecided,
      }),
    );
  }

  /** The kind of the one move, not a link, from a place to another. */
  #stepBetween(from: Place, to: Place, avoided?: PointSet): WalkMove | undefined {
    return moveOn(this.ground, this.ground.stanceAt(...from), to, avoided);
  }

  override stepCost(from: Place, to: Place, avoided?: PointSet): number {
    const { ground } = this;
    const move = this.#stepBetween(from, to, avoided);
    if (move === undefined) return Infinity;
    return priceOf(ground, ground.stanceAt(...from), ground.stanceAt(...to), move, this.walker.exact);
  }

  override linkCost(link: CellLink): number {
    return super.linkCost(link) + this.walker.exact.moves[WalkMove.Link];
  }

  override moveBetween(from: Place, to: Place, avoided?: PointSet): Move {
    if (super.moveBetween(from, to, avoided) === Move.Link) return Move.Link;
    return this.#stepBetween(from, to, avoided) as number;
  }

  override price(route: Route): number {
    const { ground, walker } = this;
    if (walker.isPlain) return this.#plainPrice(route);
    // Only a floor that is built tells in the price of a footing, so most walkers need not read theirs.
    const footing = walker.builds ? undefined : Footing.Stands;
    let cost = 0;
    let from = ground.stanceAt(route[0], route[1], route[2], footing);
    for (let at = STOP_SIZE; at < route.length; at += STOP_SIZE) {
      const to = ground.stanceAt(route[at], route[at + 1], route[at + 2], footing);
      if (route[at + MOVE] === WalkMove.Link) cost += this.leastLinkCost([from.x, from.y, from.z], [to.x, to.y, to.z]);
      else cost += priceOf(ground, from, to, route[at + MOVE], walker.exact);
      from = to;
    }
    return cost;
  }

  /** `price` without a look at the world, for a walker whose moves cost the same wherever they are. */
  #plainPrice(route: Route): number {
    const { exact, onlyCost = 1 } = this.walker;
    let cost = 0;
    for (let from = 0, at = STOP_SIZE; at < route.length; from = at, at += STOP_SIZE) {
      const move = route[at + MOVE];
      if (move === WalkMove.Link) {
        cost += this.leastLinkCost(placeAt(route, from), placeAt(route, at));
      } else {
        const rise = Math.abs(route[at + 1] - route[from + 1]);
        const length = lengthOf(route[at] - route[from], rise, route[at + 2] - route[from + 2], move, exact);
        cost += length * onlyCost + exact.moves[move];
      }
    }
    return cost;
  }

  /** A body looks two layers under its feet, for fences, and a jump one over its head. */
  override get reach(): Point3 {
    const { walker } = this;
    const across = walker.rules.width + walker.rules.jump;
    const levels = walker.levelsWithin(Math.max(walker.deepestFall, walker.stepUp, SIXTEENTHS));
    return [across, levels + walker.layersAt(walker.maxLift) + 1, across];
  }

  protected override aimFrom(cell: Place, stepFrom: StepFrom): Point3 | undefined {
    return walkersAim(this, cell, stepFrom);
  }

  override length(dx: number, dy: number, dz: number): number {
    return Math.sqrt(dx * dx + dz * dz) + Math.abs(dy);
  }

  /** A walker climbs apart from moving along x and z. Under `heights`, a position's y says too little of that. */
  span(dx: number, dy: number, dz: number): number {
    const { lengths } = this.prices;
    const climb = this.walker.isUneven ? 0 : dy;
    return lengths[0] * (Math.max(dx, dz) + climb) + (lengths[1] - lengths[0]) * Math.min(dx, dz);
  }

  override bound(aims: Aims, backward: boolean): Bound {
    const bound = super.bound(aims, backward);
    return this.walker.isUneven ? { ...bound, perLength: bound.perLength * LEAST_LENGTH_SHARE } : bound;
  }

  /** Whether some link costs less than its span. Each such adds a box to any bound. */
  get hasCheapLinks(): boolean {
    return this.bound({ groups: [[this.store.min]], areas: [] }, false).boxes.length > 1;
  }

  /** A walker's line stays on one level, and neither digs nor builds. */
  override canSlide({ min, max }: Box, travel: Point3): boolean {
    const { ground } = this;
    if (travel[1] !== 0) return false;
    const lift = ground.liftAt(...min);
    for (let z = min[2]; z <= max[2]; z++) {
      for (let x = min[0]; x <= max[0]; x++) {
        if (ground.footingAt(x, min[1], z) !== Footing.Stands || ground.liftAt(x, min[1], z) !== lift) return false;
      }
    }
    return true;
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

function placeAt(route: Route, at: number): Place {
  return [route[at], route[at + 1], route[at + 2]];
}

/** The kind of the one move, not a link, from a stance to a place. */
export function moveOn(ground: Ground, from: Stance, [x, y, z]: Place, avoided?: PointSet): WalkMove | undefined {
  let found: WalkMove | undefined;
  generateMoves(
    new Expansion(ground, from, false, avoided, {
      move: (_, to, move): void => {
        if (to.x === x && to.y === y && to.z === z) found = move;
      },
      undecided: (): void => undefined,
    }),
  );
  return found;
}
