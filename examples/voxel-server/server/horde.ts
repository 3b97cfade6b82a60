import type { Point3, RunBudget } from 'wayvox';
import { isSolid } from '../shared/blocks';
import type { MobKind } from '../shared/mob-kinds';
import { TICKS_PER_SECOND, type Route } from '../shared/protocol';
import { randomBelow, type Random } from '../shared/random';
import { distance, voxelOf } from '../shared/vectors';
import { Mob } from './mob';
import type { Player } from './player';
import { Species } from './species';
import type { World } from './world';

/** A mob that has been stuck for this long starts again somewhere else. */
const PATIENCE_TICKS = 15 * TICKS_PER_SECOND;

/** All the mobs. Each chases the nearest player, and starts again from afar once it has caught one. */
export class Horde {
  readonly mobs: readonly Mob[];
  readonly #species: readonly Species[];

  constructor(
    private readonly world: World,
    kinds: readonly MobKind[],
    private readonly random: Random,
  ) {
    this.#species = kinds.map((kind) => new Species(kind, world));
    this.mobs = this.#species.flatMap((species) =>
      Array.from({ length: species.kind.count }, () => new Mob(species, this.#findLair(species, []) ?? [0, 0, 0])),
    );
  }

  /** The searches that are still in a queue. */
  get waiting(): number {
    return this.#species.reduce((sum, { queue }) => sum + queue.size, 0);
  }

  /** After an edit any route may be blocked, lit, or no longer the short way. */
  rethink(players: readonly Player[]): void {
    for (const mob of this.mobs) {
      // Were a mob that is built over merely pushed aside, that could be into the shelter that the block closes.
      if (mob.body.some((voxel) => isSolid(this.world.blockAt(voxel)))) this.#sendAway(mob, players);
      mob.rethink();
    }
  }

  /**
   * Returns the new routes.
   *
   * @param budget for each kind's queue. What does not fit waits for the next tick, so no crowd can stall the server.
   */
  tick(players: readonly Player[], budget: RunBudget): Route[] {
    if (players.length === 0) return [];
    for (const mob of this.mobs) this.#hunt(mob, players);
    for (const { queue } of this.#species) queue.run(budget);
    const routes: Route[] = [];
    this.mobs.forEach((mob, id) => {
      if (mob.collectPath()) routes.push([id, [...mob.route]]);
      mob.advance();
    });
    return routes;
  }

  #hunt(mob: Mob, players: readonly Player[]): void {
    const gap = (player: Player): number => distance(player.position, mob.voxel);
    const prey = players.reduce((nearest, player) => (gap(player) < gap(nearest) ? player : nearest));
    const target = voxelOf(prey.position);
    const bites = mob.canBite(target);
    if (bites) prey.timesCaught++;
    if (bites || mob.idleTicks > PATIENCE_TICKS) this.#sendAway(mob, players);
    mob.chase(target);
  }

  #sendAway(mob: Mob, players: readonly Player[]): void {
    mob.moveTo(this.#findLair(mob.species, players) ?? mob.voxel);
  }

  /** A random place where the body fits, well away from the players. */
  #findLair({ finder }: Species, players: readonly Player[]): Point3 | undefined {
    const { size } = this.world;
    for (let tries = 0; tries < 50; tries++) {
      const anywhere = size.map((side) => randomBelow(side, this.random));
      const lair = finder.nearest(anywhere, { within: 3 });
      if (lair && players.every(({ position }) => distance(position, lair) > size[0] / 3)) return lair;
    }
    return undefined;
  }
}
