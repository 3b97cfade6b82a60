import type { Point3, RunBudget } from 'wayvox';
import { MOB_KINDS, type MobKind } from '../shared/mob-kinds';
import type { Refusal, Update, Welcome } from '../shared/protocol';
import { randomSequence } from '../shared/random';
import { Horde } from './horde';
import { growPlants } from './plants';
import { Player } from './player';
import { spawnPoint } from './spawn';
import { refusalOf, useTool } from './tools';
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
    const player = new Player(this.#nextPlayerId++, spawnPoint(this.world, this.players), this.world);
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
    for (const player of players) player.tick();
    const refusals = this.#useTools();
    growPlants(world, PLANT_COLUMNS_PER_TICK, this.#random);
    const routes = horde.tick(players, this.#budget);
    return {
      type: 'update',
      edits: world.takeEdits(),
      refusals,
      players: players.map(({ id, position, timesCaught }) => ({ id, position: shorten(position), timesCaught })),
      mobs: horde.mobs.map((mob) => [...shorten(mob.position), mob.route.length]),
      routes,
      waiting: horde.waiting,
      tickMs: performance.now() - began,
    };
  }

  #useTools(): Refusal[] {
    const refusals: Refusal[] = [];
    for (const player of this.players) {
      const { use } = player;
      if (!use) continue;
      player.use = undefined;
      const reason = refusalOf(this.world, player, use, this.players);
      if (reason) {
        refusals.push([player.id, reason]);
      } else {
        useTool(this.world, use);
        this.horde.rethink(this.players);
      }
    }
    return refusals;
  }
}

/** Two decimals are enough to draw by, and keep the JSON small. */
function shorten(position: Point3): Point3 {
  return position.map((value) => Math.round(value * 100) / 100) as Point3;
}
