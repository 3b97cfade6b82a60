import { FlyFinder, PathQueue, WalkFinder, type NearGoal, type PathRequest, type Point3 } from 'wayvox';
import { Block, OPEN_BLOCKS } from '../shared/blocks';
import type { MobKind } from '../shared/mob-kinds';
import type { World } from './world';

/** Mobs need a good path soon, not the best one. Failing that, they come as close as a bounded search can get. */
const SEARCH = { weight: 2, maxExpansions: 8000, closest: true };

/** What all mobs of one kind share: a finder that holds their rules, and a queue for their searches. */
export class Species {
  readonly finder: WalkFinder | FlyFinder;
  readonly queue: PathQueue<Point3>;

  constructor(
    readonly kind: MobKind,
    private readonly world: World,
  ) {
    const { width, height, legs } = kind;
    const body = { width, height, costs: OPEN_BLOCKS };
    if (legs) {
      const { stepUp, drop, jump, climbsLadders } = legs;
      const climb = climbsLadders ? [Block.ladder] : [];
      this.finder = new WalkFinder(world.map, { ...body, stepUp, drop, jump, climb });
    } else {
      this.finder = new FlyFinder(world.map, body);
    }
    this.queue = new PathQueue(this.finder);
  }

  /** Queues a search for a way that keeps out of the light. */
  requestPath(start: Point3, goal: NearGoal<Point3>): PathRequest<Point3> {
    return this.queue.add(start, goal, { ...SEARCH, extra: this.world.glare });
  }
}
