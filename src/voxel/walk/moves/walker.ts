import { finiteCosts, LENGTHS_2D, Prices, STRAIGHT_LENGTHS } from '../../../core/moves/prices';
import { SIXTEENTHS, Trait } from '../../generated/bindings';
import { OUTSIDE, UNLOADED } from '../../map/voxel-store';
import { STEP_KINDS } from '../walk-path';
import { edits, type WalkAgent } from '../walk-rules';

/** What the parts of a move cost: either truly, or rounded for a search. */
export interface Tariff {
  readonly straight: number;
  readonly diagonal: number;
  /** What a unit of length costs in a place of this cost. */
  weight(cost: number): number;
  /** By the kind of move. */
  readonly moves: readonly number[];
  /** By terrain; 0 for one that is open. */
  readonly dig: readonly number[];
  readonly build: number;
}

/** A walker's rules in the form that its moves need. Heights are in sixteenths, and tables are by the values that a store gives. */
export class Walker {
  readonly traits: Uint8Array;
  /** `Infinity` for what is no floor. */
  readonly floorCosts: readonly number[];
  /** How high each solid stands; 0 for what is open, or not there. */
  readonly tops: readonly number[];
  /** The deepest fall that may end in each terrain; -1 for those that hold no body up. */
  readonly dives: readonly number[];
  readonly builtFloorCost: number;
  readonly height: number;
  readonly stepUp: number;
  readonly drop: number;
  readonly deepestFall: number;
  /** The lowest and the highest that feet can be above the bottom of their position. */
  readonly minLift: number;
  readonly maxLift: number;
  readonly isUneven: boolean;
  readonly climbs: boolean;
  readonly digs: boolean;
  readonly builds: boolean;
  /** The cost of every place, if they are all the same. */
  readonly onlyCost: number | undefined;
  /** Whether a move's kind and offset alone decide its cost. */
  readonly isPlain: boolean;
  readonly prices: Prices;
  readonly exact: Tariff;
  readonly rounded: Tariff;

  constructor(
    readonly rules: WalkAgent,
    readonly costs: readonly number[],
  ) {
    const perSolid = (table: Readonly<Record<number, number>>, usual: number, otherwise: number): number[] =>
      costs.map((cost, terrain) => (cost < Infinity || terrain >= OUTSIDE ? otherwise : (table[terrain] ?? usual)));
    const dig = perSolid(rules.dig, Infinity, 0);
    this.floorCosts = perSolid(rules.floorCosts, 1, Infinity);
    this.tops = perSolid(rules.heights, 1, 0).map((height) => height * SIXTEENTHS);
    this.dives = costs.map((cost, terrain) =>
      cost < Infinity && rules.climb.includes(terrain) ? (rules.dive[terrain] ?? rules.drop) * SIXTEENTHS : -1,
    );
    this.traits = Uint8Array.from(costs, (cost, terrain) => {
      if (terrain >= OUTSIDE) return terrain === UNLOADED ? Trait.Missing : Trait.Solid | Trait.Hard;
      if (cost < Infinity) return this.dives[terrain] >= 0 ? Trait.Climbable : 0;
      const isFloor = this.floorCosts[terrain] < Infinity;
      return Trait.Solid | (dig[terrain] === Infinity ? Trait.Hard : 0) | (isFloor ? Trait.Floor : 0);
    });

    // All that a body can be held against is a whole number of sixteenths, so this rounding changes no answer.
    this.height = Math.ceil(rules.height * SIXTEENTHS);
    this.stepUp = Math.floor(rules.stepUp * SIXTEENTHS);
    this.drop = rules.drop * SIXTEENTHS;
    this.deepestFall = Math.max(this.drop, ...this.dives);
    const lifts = Object.values(rules.heights).map((height) => (height - 1) * SIXTEENTHS);
    this.minLift = Math.min(0, ...lifts);
    this.maxLift = Math.max(0, ...lifts);
    this.isUneven = this.minLift < this.maxLift;
    this.climbs = this.dives.some((depth) => depth >= 0);
    this.digs = edits({ ...rules, build: undefined });
    this.builds = rules.build !== undefined;
    this.builtFloorCost = rules.build ? this.floorCosts[rules.build.terrain] : 1;

    const floors = finiteCosts([1, ...this.floorCosts]);
    const placeCosts = finiteCosts(costs).flatMap((cost) => floors.map((floor) => cost * floor));
    this.onlyCost = placeCosts.length === 1 ? placeCosts[0] : undefined;
    this.isPlain = this.onlyCost !== undefined && !this.isUneven && !this.digs && !this.builds;
    const prices = new Prices(placeCosts, rules.diagonal || rules.diagonalSteps ? LENGTHS_2D : STRAIGHT_LENGTHS);
    const moves = STEP_KINDS.map((kind) => rules.moveCosts[kind] ?? 0);
    const build = rules.build?.cost ?? 0;
    const flat = (cost: number): number => (cost < Infinity ? prices.flat(cost) : cost);
    this.prices = prices;
    this.exact = { straight: 1, diagonal: Math.SQRT2, weight: (cost): number => cost, moves, dig, build };
    this.rounded = {
      straight: prices.lengths[0],
      diagonal: prices.lengths[1],
      weight: (cost): number => prices.weight(cost),
      moves: moves.map(flat),
      dig: dig.map(flat),
      build: flat(build),
    };
  }

  /** How many layers of voxels the body takes up, from its position on. */
  layersAt(lift: number): number {
    return Math.max((lift + this.height + SIXTEENTHS - 1) >> 4, 1);
  }

  /** How many positions apart two places can lie whose feet are at most this far apart. */
  levelsWithin(height: number): number {
    return (height + this.maxLift - this.minLift) >> 4;
  }
}
