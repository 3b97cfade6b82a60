import type { Bot, Search } from './bot-types';
import { Escort } from './escort';
import { Thought, type Mind } from './thought';
import { Mirrors } from './world/mirrors';

/**
 * A mineflayer plug-in that replaces the search of mineflayer-pathfinder, and keeps its goals, `Movements`, events and
 * controller. What wayvox cannot express goes to the original search. Each result is also a `SearchReport`.
 *
 * @example
 * bot.loadPlugin(pathfinder);
 * bot.loadPlugin(wayvox);
 *
 * @throws TypeError unless mineflayer-pathfinder was loaded first.
 */
export function wayvox(target: object): void {
  const bot = target as Bot;
  const { pathfinder } = (bot ?? {}) as Partial<Bot>;
  if (typeof pathfinder?.getPathFromTo !== 'function') {
    throw new TypeError(
      'wayvox needs a bot with mineflayer-pathfinder 2.4: call bot.loadPlugin(pathfinder) before bot.loadPlugin(wayvox)',
    );
  }
  const routes: Mind['routes'] = new WeakMap();
  const mind: Mind = {
    bot,
    mirrors: new Mirrors(bot),
    original: pathfinder.getPathFromTo.bind(pathfinder),
    routes,
    escort: new Escort(bot, routes),
    paused: new Map(),
  };
  // `getPathTo`, and through it the controller, call this.
  pathfinder.getPathFromTo = function* (movements, start, goal, options = {}): Search {
    const thought = new Thought(mind, movements, start, goal, options);
    for (let isDone = false; !isDone;) {
      const result = thought.next(options.optimizePath ?? true);
      isDone = result.status !== 'partial';
      yield { result, astarContext: thought };
    }
  };
}
