import type { VoxelStore } from '../map/voxel-store';
import { Move } from '../../core/generated/bindings';
import { lengthOf } from '../../core/input/points';
import { STOP_SIZE, type Route } from '../../core/moves/route';
import type { PointSet } from '../../core/moves/point-set';
import { UNKNOWN, YES, type Place, type Verdict } from '../../core/moves/moves';
import { finiteCosts, Prices, LENGTHS_3D, STRAIGHT_LENGTHS } from '../../core/moves/prices';
import { VoxelMoves, type StepVisitor, type VoxelAgent } from '../voxel-moves';

/** A move's number in the 3×3×3 cube around the agent: x runs fastest, then y, then z. */
const CENTRE = 13;

interface Flight {
  readonly number: number;
  readonly dx: number;
  readonly dy: number;
  readonly dz: number;
  readonly axes: number;
  /** A bit for each position of the move's bounding box. */
  readonly box: number;
}

function flightOf(number: number): Flight {
  const dx = (number % 3) - 1;
  const dy = (Math.floor(number / 3) % 3) - 1;
  const dz = Math.floor(number / 9) - 1;
  let box = 0;
  for (const x of [0, dx]) for (const y of [0, dy]) for (const z of [0, dz]) box |= 1 << (CENTRE + x + 3 * y + 9 * z);
  return { number, dx, dy, dz, axes: dx * dx + dy * dy + dz * dz, box };
}

/** Both engines take the moves in this order: by their number of axes, and then by their number. */
const FLIGHTS: readonly Flight[] = /* @__PURE__ */ allFlights();

function allFlights(): Flight[] {
  const flights = Array.from({ length: 27 }, (_, number) => flightOf(number));
  return flights.filter(({ axes }) => axes > 0).sort((a, b) => a.axes - b.axes);
}

/** The moves of a flying agent. They are the same both ways. */
export class FlyMoves extends VoxelMoves {
  readonly prices: Prices;
  protected readonly hasTwoWaySteps = true;
  /** The cost of every place, if they are all the same. */
  readonly onlyCost: number | undefined;

  constructor(store: VoxelStore, agent: VoxelAgent) {
    super(store, agent);
    const costs = finiteCosts(this.costs);
    this.onlyCost = costs.length === 1 ? costs[0] : undefined;
    this.prices = new Prices(costs, agent.diagonal ? LENGTHS_3D : STRAIGHT_LENGTHS);
  }

  stands(x: number, y: number, z: number, avoided?: PointSet): Verdict {
    return this.fits(x, y, z, avoided);
  }

  expand([x, y, z]: Place, backward: boolean, avoided: PointSet | undefined, visitor: StepVisitor): void {
    const mostAxes = this.diagonal ? 3 : 1;
    let fitting = 1 << CENTRE;
    for (const { dx, dy, dz, axes, number } of FLIGHTS) {
      if (axes > mostAxes) break;
      const verdict = this.fits(x + dx, y + dy, z + dz, avoided);
      if (verdict === YES) fitting |= 1 << number;
      // An undecided diagonal is made of straight moves, and one of those is undecided too.
      else if (verdict === UNKNOWN && axes === 1) visitor.undecided();
    }
    for (const { dx, dy, dz, axes, box } of FLIGHTS) {
      if ((fitting & box) !== box) continue;
      const entered = backward ? this.costAt(x, y, z) : this.costAt(x + dx, y + dy, z + dz);
      visitor.step(x + dx, y + dy, z + dz, this.prices.lengths[axes - 1] * this.prices.weight(entered), Move.Step);
    }
  }

  /** Where all places cost the same, this need not look at the world. */
  override price(route: Route): number {
    const { onlyCost } = this;
    if (onlyCost === undefined || this.store.links.size > 0) return super.price(route);
    let cost = 0;
    for (let from = 0, at = STOP_SIZE; at < route.length; from = at, at += STOP_SIZE) {
      const length = lengthOf(
        route[at] - route[from],
        route[at + 1] - route[from + 1],
        route[at + 2] - route[from + 2],
      );
      cost += length * onlyCost;
    }
    return cost;
  }

  span(dx: number, dy: number, dz: number): number {
    const { lengths } = this.prices;
    const most = Math.max(dx, dy, dz);
    const least = Math.min(dx, dy, dz);
    const middle = dx + dy + dz - most - least;
    return lengths[0] * (most - middle) + lengths[1] * (middle - least) + lengths[2] * least;
  }
}
