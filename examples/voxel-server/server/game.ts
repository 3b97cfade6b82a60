import type { Point3, RunBudget } from 'wayvox';
import { isSolid } from '../shared/blocks';
import { MOB_KINDS, type MobKind } from '../shared/mob-kinds';
import type { Update, Welcome } from '../shared/protocol';
import { randomSequence } from '../shared/random';
import { Horde } from './horde';
import { growPlants } from './plants';
import { Player } from './player';
import { useTool } from './tools';
import type { World } from './world';

const PLANT_COLUMNS_PER_TICK = 8;

export interface GameOptions {
  kinds?: readonly MobKind[];
  /** How much each kind may search in a tick. Given in `expansions`, a game repeats exactly. */
  budget?: RunBudget;
}

/** The whole simulation. It knows nothing of sockets. */
export class Game {
  readonly horde: Horde;
  readonly players: Player[] = [];
  readonly #budget: RunBudget;
  readonly #random = randomSequence(1);
  #nextPlayerId = 0;

  constructor(
    readonly world: World,
    { kinds = MOB_KINDS, budget = { ms: 3 } }: GameOptions = {},
  ) {
    this.#budget = budget;
    this.horde = new Horde(world, kinds, this.#random);
    // A head start for the plants. It reaches the clients in the chunks, so its edits are of no use.
    growPlants(world, world.size[0] * world.size[2], this.#random);
    world.takeEdits();
  }

  join(): Player {
    const player = new Player(this.#nextPlayerId++, this.#spawnPoint(), this.world);
    this.players.push(player);
    return player;
  }

  leave(player: Player): void {
    this.players.splice(this.players.indexOf(player), 1);
  }

  welcome(player: Player): Welcome {
    const { mobs } = this.horde;
    return {
      type: 'welcome',
      playerId: player.id,
      size: this.world.size,
      mobs: mobs.map((mob) => mob.species.kind.name),
      routes: mobs.map((mob, id) => [id, mob.route]),
    };
  }

  /** Moves everything on by one tick, and returns what the clients need to know. */
  tick(): Update {
    const began = performance.now();
    const { world, horde, players } = this;
    for (const player of players) {
      player.tick();
      if (player.use && useTool(world, player, player.use, players)) horde.rethink();
      player.use = undefined;
    }
    growPlants(world, PLANT_COLUMNS_PER_TICK, this.#random);
    const routes = horde.tick(players, this.#budget);
    return {
      type: 'update',
      edits: world.takeEdits(),
      players: players.map(({ id, position, timesCaught }) => ({ id, position: shorten(position), timesCaught })),
      mobs: horde.mobs.map((mob) => [...shorten(mob.position), mob.route.length]),
      routes,
      waiting: horde.waiting,
      tickMs: performance.now() - began,
    };
  }

  /** On top of whatever is in the middle of the world. */
  #spawnPoint(): Point3 {
    const [width, height, depth] = this.world.size;
    let y = height - 2;
    while (!isSolid(this.world.blockAt([width / 2, y - 1, depth / 2]))) y--;
    return [width / 2 + 0.5, y, depth / 2 + 0.5];
  }
}

/** Two decimals are enough to draw by, and keep the JSON small. */
function shorten(position: Point3): Point3 {
  return position.map((value) => Math.round(value * 100) / 100) as Point3;
}
