// As much of a mineflayer bot as a search needs: a real registry, real chunks and mineflayer-pathfinder, but no server.
import { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';
import type {
  Block,
  Bot,
  BotGoal,
  Column,
  Item,
  Movements,
  Position,
  Vec3,
  World,
} from '../../src/mineflayer/bot-types';

type Constructor<Instance> = new (...args: unknown[]) => Instance;
type Named<Entry> = Readonly<Record<string, Entry>>;
type Registry = Bot['registry'] & {
  readonly blocksByName: Named<{ readonly defaultState: number }>;
  readonly itemsByName: Named<{ readonly id: number }>;
};

interface WritableColumn extends Column {
  setBlockStateId(position: Position, state: number): void;
}

interface WritableWorld extends World, EventEmitter {
  getBlock(position: Vec3): Block | null;
  setColumn(x: number, z: number, column: Column): void;
}

/** Loads the libraries of bench/package.json. */
export const requirePeer: NodeJS.Require = createRequire(import.meta.url);
export const { Vec3: Vector } = requirePeer('vec3') as { Vec3: Constructor<Vec3> };
export const pathfinder = requirePeer('mineflayer-pathfinder') as {
  pathfinder(bot: object): void;
  Movements: Constructor<Movements>;
  goals: Named<Constructor<BotGoal>>;
};

/** One version's registry, and a world in it. */
export class Minecraft {
  readonly registry: Registry;
  readonly world: WritableWorld;
  readonly #Column: Constructor<WritableColumn>;

  constructor(version: string) {
    const load = <Loaded>(name: string, from: unknown): Loaded =>
      (requirePeer(name) as (from: unknown) => Loaded)(from);
    this.registry = load('prismarine-registry', version);
    this.#Column = load('prismarine-chunk', this.registry);
    this.world = new (load<Constructor<{ sync: WritableWorld }>>('prismarine-world', this.registry))().sync;
    this.world.setMaxListeners(0);
  }

  /** Loads a column whose layers from 0 up to `height` hold these states, at coordinates of the world. */
  loadColumn(cx: number, cz: number, height: number, stateAt: (x: number, y: number, z: number) => number): void {
    const column = new this.#Column();
    for (let y = 0; y < height; y++) {
      for (let z = 0; z < 16; z++) {
        for (let x = 0; x < 16; x++) {
          const state = stateAt(16 * cx + x, y, 16 * cz + z);
          if (state !== 0) column.setBlockStateId(new Vector(x, y, z), state);
        }
      }
    }
    this.world.setColumn(cx, cz, column);
  }
}

export class OfflineBot extends EventEmitter {
  declare readonly pathfinder: Bot['pathfinder'];
  readonly registry: Registry;
  readonly world: WritableWorld;
  readonly game = { minY: 0 };
  readonly entities = {};
  readonly entity = { position: new Vector(0, 0, 0), onGround: true, effects: {} };
  readonly inventory: Bot['inventory'];

  /** @param items how many it has of each, by name */
  constructor({ registry, world }: Minecraft, items: Named<number> = {}) {
    super();
    this.registry = registry;
    this.world = world;
    const held: Item[] = Object.entries(items).map(([name, count]) => ({ type: registry.itemsByName[name].id, count }));
    this.inventory = { items: (): Item[] => held };
    pathfinder.pathfinder(this);
  }

  /** Passes the world's events on, as mineflayer does. */
  watchWorld(): void {
    for (const event of ['blockUpdate', 'chunkColumnLoad', 'chunkColumnUnload']) {
      this.world.on(event, (...args: unknown[]) => this.emit(event, ...args));
    }
  }

  blockAt(position: Vec3): Block | null {
    return this.world.getBlock(position);
  }
}
