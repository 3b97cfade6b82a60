import { FlyFinder, PathQueue, WalkFinder, type Point3, type VoxelWorld } from 'wayvox';
import { Block } from '../shared/blocks';
import { SKY_LEVEL } from '../shared/light-levels';
import type { MobKind } from '../shared/mob-kinds';
import { costsByBrightness, LIT, terrainsOf } from './terrain';

/** Monsters like the dark, put up with the dusk, and go a long way around a torch. */
const MONSTER_COSTS = costsByBrightness((brightness) => {
  if (brightness > SKY_LEVEL) return 8;
  return brightness >= LIT ? 1.5 : 1;
});

/** What all mobs of one kind share: a finder that holds their rules, and a queue for their searches. */
export class Species {
  readonly finder: WalkFinder | FlyFinder;
  readonly queue: PathQueue<Point3>;

  constructor(
    readonly kind: MobKind,
    map: VoxelWorld,
  ) {
    const { width, height, legs } = kind;
    const body = { width, height, costs: MONSTER_COSTS };
    if (legs) {
      const climb = legs.climbsLadders ? terrainsOf(Block.ladder) : [];
      this.finder = new WalkFinder(map, { ...body, stepUp: legs.stepUp, drop: legs.drop, climb });
    } else {
      this.finder = new FlyFinder(map, body);
    }
    this.queue = new PathQueue(this.finder);
  }
}
