import type { VoxelStore } from '../map/voxel-store';
import { Move } from '../../core/generated/bindings';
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

  constructor(store: VoxelStore, agent: VoxelAgent) {
    super(store, agent);
    this.prices = new Prices(finiteCosts(this.costs), agent.diagonal ? LENGTHS_3D : STRAIGHT_LENGTHS);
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

  span(dx: number, dy: number, dz: number): number {
    const { lengths } = this.prices;
    const most = Math.max(dx, dy, dz);
    const least = Math.min(dx, dy, dz);
    const middle = dx + dy + dz - most - least;
    return lengths[0] * (most - middle) + lengths[1] * (middle - least) + lengths[2] * least;
  }
}
