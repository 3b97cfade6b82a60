import type { Point3 } from '../core/input/points';
import { vectorAt, type Bot, type Result } from './bot-types';
import { doorBetween, isInDoor } from './route/doors';
import type { Route } from './route/route';
import type { Scene } from './route/scene';
import { canOpen } from './world/palette';

/** How long to wait for a door to move before trying it again. */
const DOOR_TICKS = 20;

/** Goes along with the controller on a route of wayvox, and does what that does not: it opens doors, and asks for the next leg. */
export class Escort {
  /** The place that the bot is making for. It outlasts its route for as long as the bot is in the air. */
  heading: Point3 | undefined;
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
    if (this.bot.entity.onGround) this.heading = undefined;
    if (!this.#trip) return;
    // The controller takes each node off this very array as it gets there.
    const { route, result } = this.#trip;
    const index = route.moves.indexOf(result.path[0]);
    if (index >= 0) {
      this.heading = route.places[index + 1];
      return this.#openDoor(route.places[index], this.heading, route.scene);
    }
    this.#trip = undefined;
    // Setting the movements again makes it search again.
    if (result.status === 'unloaded') this.bot.pathfinder.setMovements(this.bot.pathfinder.movements);
  }

  #openDoor(from: Point3, to: Point3, { bot, mirror, movements }: Scene): void {
    if (this.#ticksToWait > 0) return;
    const door = (isInDoor(from, mirror) || isInDoor(to, mirror)) && doorBetween(from, to, bot.world, mirror);
    const block = door && bot.blockAt(vectorAt(bot, door));
    if (!block || !canOpen(mirror.palette.blocks.kindOf(block.stateId), movements)) return;
    this.#ticksToWait = DOOR_TICKS;
    // If it stays shut, the controller finds that it is stuck and says so.
    bot.activateBlock(block).catch(() => undefined);
  }
}
