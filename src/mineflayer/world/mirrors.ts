import { vectorAt, type Block, type BlockClass, type Bot, type Movements, type Position } from '../bot-types';
import { BlockKinds } from './block-kinds';
import { Mirror } from './mirror';
import { Palette, paletteKey } from './palette';

/** Bots commonly switch between a few sets of `Movements`. */
const MAX_KEPT = 4;

/** A bot's mirrors, one for each of its latest palettes, which it keeps up to date. */
export class Mirrors {
  /** The most recently used comes last. */
  readonly #kept = new Map<string, Mirror>();

  constructor(private readonly bot: Bot) {
    // Ahead of the bot's other listeners, which may ask for a path.
    bot.prependListener('blockUpdate', (before: Block | null, after: Block | null) => {
      if (after) this.#kept.forEach((mirror) => mirror.blockChanged(after.position, before?.stateId, after.stateId));
    });
    for (const event of ['chunkColumnLoad', 'chunkColumnUnload']) {
      bot.prependListener(event, (corner: Position) => this.#kept.forEach((mirror) => mirror.columnChanged(corner)));
    }
  }

  /** The mirror for these settings and the tools that the bot has now. */
  take(movements: Movements, blockClass: BlockClass): Mirror {
    const { bot } = this;
    const kept = this.#kept;
    const blocks = BlockKinds.of(bot.registry, blockClass);
    const key = paletteKey(bot, movements, blocks);
    const mirror =
      kept.get(key) ?? new Mirror(bot.world, new Palette(bot, movements, blocks), vectorAt(bot, [0, 0, 0]));
    kept.delete(key);
    kept.set(key, mirror);
    if (kept.size > MAX_KEPT) kept.delete(kept.keys().next().value as string);
    return mirror;
  }

  /** Whether a mirror still follows the world. */
  keeps(mirror: Mirror): boolean {
    return [...this.#kept.values()].includes(mirror);
  }
}
