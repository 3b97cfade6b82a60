import { vectorAt, type Bot, type Move, type Result } from './bot-types';
import { doorBetween, isInDoor } from './route/doors';
import type { Route } from './route/route';
import { canOpen } from './world/palette';

/** How long to wait for a door to move before trying it again. */
const DOOR_TICKS = 20;

/** Goes along with the controller on a route of wayvox, and does what that does not: it opens doors, and asks for the next leg. */
export class Escort {
  #trip: { readonly result: Result; readonly route: Route } | undefined;
  #ticksToWait = 0;

  constructor(
    private readonly bot: Bot,
    routes: WeakMap<Result, Route>,
  ) {
    bot.prependListener('path_update', (result: Result) => {
      const route = routes.get(result);
      this.#trip = route && { result, route };
      // The controller places the nodes of a result that took several ticks, and would put them on top of doors.
      route?.settle();
    });
    for (const event of ['goal_updated', 'goal_reached', 'path_reset', 'path_stop']) {
      bot.prependListener(event, () => (this.#trip = undefined));
    }
    bot.prependListener('physicsTick', () => this.#tick());
  }

  #tick(): void {
    this.#ticksToWait--;
    if (!this.#trip) return;
    // The controller takes each node off this very array as it gets there.
    const { path, status } = this.#trip.result;
    if (path.length > 0) return this.#openDoorBefore(path[0], this.#trip.route);
    this.#trip = undefined;
    // Setting the movements again makes it search again.
    if (status === 'unloaded') this.bot.pathfinder.setMovements(this.bot.pathfinder.movements);
  }

  #openDoorBefore(next: Move, { moves, places, scene: { mirror, movements } }: Route): void {
    const { bot } = this;
    const index = moves.indexOf(next);
    if (index < 0 || this.#ticksToWait > 0) return;
    const [from, to] = [places[index], places[index + 1]];
    const door = (isInDoor(from, mirror) || isInDoor(to, mirror)) && doorBetween(from, to, bot.world, mirror);
    const block = door && bot.blockAt(vectorAt(bot, door));
    if (!block || !canOpen(mirror.palette.blocks.kindOf(block.stateId), movements)) return;
    this.#ticksToWait = DOOR_TICKS;
    // If it stays shut, the controller finds that it is stuck and says so.
    bot.activateBlock(block).catch(() => undefined);
  }
}
