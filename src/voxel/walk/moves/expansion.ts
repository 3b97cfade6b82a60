import type { PointSet } from '../../../core/moves/point-set';
import { Footing, SIXTEENTHS, Trait, WalkMove } from '../../generated/bindings';
import type { Ground, Stance } from './ground';
import type { Walker } from './walker';

export interface WalkVisitor {
  /** One move, in the order of travel. */
  move(from: Stance, to: Stance, move: WalkMove): void;
  /** A move could not be decided without a chunk that is not loaded. */
  undecided(): void;
}

/** What the generators of all kinds of move share, while they list those out of one place or, backward, into it. */
export class Expansion {
  readonly walker: Walker;
  /** How many positions the body can go up its own column: rising for a step up or, backward, as the end of a fall. */
  readonly above: number;
  /** How many it may go down a column beside: falling or, backward, as the start of a step up. */
  readonly below: number;

  constructor(
    readonly ground: Ground,
    readonly here: Stance,
    readonly backward: boolean,
    readonly avoided: PointSet | undefined,
    readonly visitor: WalkVisitor,
  ) {
    const walker = (this.walker = ground.walker);
    const most = walker.levelsWithin(backward ? ground.fallLimit(here) : walker.stepUp);
    let above = 0;
    while (above < most && this.passes(here.x, here.y + above + 1, here.z, backward, above + 1)) above++;
    this.above = above;
    this.below = walker.levelsWithin(backward ? walker.stepUp : walker.deepestFall);
  }

  /**
   * Whether a rising, or a falling, body may go on through a position. This only narrows down the moves to look at, so
   * it takes the body at its lowest.
   *
   * @param depth how many positions a fall has passed: one that is deeper than `drop` digs nothing
   */
  passes(x: number, y: number, z: number, isFalling: boolean, depth = 0): boolean {
    const { ground, walker } = this;
    const lowest = ground.layer(x, y, z);
    const body = lowest | ground.layers(x, y + 1, y + walker.layersAt(walker.minLift) - 1, z);
    if (body & Trait.Hard || this.avoided?.touches(x, y, z) || !this.isKnown(body)) return false;
    if (!isFalling) return true;
    if (lowest & Trait.Climbable) return false;
    const isDeep = depth > walker.levelsWithin(walker.drop) + 1;
    return !(isDeep && ground.layer(x, this.backward ? y - 1 : y, z) & Trait.Solid);
  }

  /** The body at another position, if it can be there. */
  stanceAt(x: number, y: number, z: number): Stance | undefined {
    const footing = this.ground.footingAt(x, y, z, this.avoided);
    if (footing === Footing.Unknown) this.visitor.undecided();
    return footing >= Footing.Stands ? this.ground.stanceAt(x, y, z, footing) : undefined;
  }

  /** The two ends of a move between here and there, in the order of travel. */
  from(there: Stance): Stance {
    return this.backward ? there : this.here;
  }

  to(there: Stance): Stance {
    return this.backward ? this.here : there;
  }

  /** Whether the body may change its height by this much on the way into a stance. */
  allows(rise: number, to: Stance): boolean {
    return rise > 0 ? rise <= this.walker.stepUp : -rise <= this.ground.fallLimit(to);
  }

  /** Whether the layers of these traits are loaded and hold no solid. */
  isOpen(traits: Trait): boolean {
    return !(traits & Trait.Solid) && this.isKnown(traits);
  }

  isKnown(traits: Trait): boolean {
    if (traits & Trait.Missing) this.visitor.undecided();
    return !(traits & Trait.Missing);
  }

  /** Whether the body can sweep through a position with its feet and its head this high. */
  isClear(x: number, y: number, z: number, feet: number, head: number): boolean {
    const { ground } = this;
    if (this.walker.isUneven && y * SIXTEENTHS + ground.topUnder(x, y, z) > feet) return false;
    return this.isOpen(ground.layers(x, y, head, z));
  }
}

export function kindOfStep(rise: number): WalkMove {
  return rise > 0 ? WalkMove.StepUp : rise < 0 ? WalkMove.Drop : WalkMove.Walk;
}
