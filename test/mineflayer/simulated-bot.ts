// A bot without a server whose body obeys mineflayer's own physics, as fast as it can be worked out.
import { setImmediate } from 'node:timers/promises';
import { wayvox } from 'wayvox/mineflayer';
import { Minecraft, OfflineBot, pathfinder, requirePeer, Vector } from '../../bench/solvers/offline-bot';
import { courseOf, LANE, stateOf, toggled } from './course';

const { Physics, PlayerState } = requirePeer('prismarine-physics');
const CONTROLS = ['forward', 'back', 'left', 'right', 'jump', 'sprint', 'sneak'];
const SAFE_FALL = 3;
/** The controller gives a node as long, by the clock. */
const PATIENCE_TICKS = 70;

export const { goals } = pathfinder;

export class SimulatedBot extends OfflineBot {
  controlState = Object.fromEntries(CONTROLS.map((name) => [name, false]));
  jumpTicks = 0;
  jumpQueued = false;
  fireworkRocketDuration = 0;
  /** Every result that the controller was given. */
  results = [];
  /** What it dug, placed and opened, and what hurt it. */
  log: string[] = [];

  constructor(game: Minecraft, [x, y, z], items = {}, settings = {}) {
    super(game, items);
    this.version = game.registry.version.minecraftVersion;
    this.inventory.slots = [];
    this.physics = Physics(game.registry, game.world);
    Object.assign(this.entity, {
      position: new Vector(x + 0.5, y, z + 0.5),
      velocity: new Vector(0, 0, 0),
      yaw: 0,
      pitch: 0,
    });
    this.watchWorld();
    wayvox(this);
    // No answer is to depend on how busy the machine is.
    Object.assign(this.pathfinder, { thinkTimeout: Infinity, tickTimeout: Infinity });
    Object.assign(this.pathfinder.movements, settings);
    this.on('path_update', (result) => this.results.push(result));
  }

  /** Changes a block, as a server would. */
  put(at, name: string) {
    this.world.setBlockStateId(new Vector(...at), stateOf(this.registry, name));
  }

  /** The first result for a goal. */
  plan(goal, options = {}) {
    return this.pathfinder.getPathFromTo(this.pathfinder.movements, this.entity.position, goal, options).next().value
      .result;
  }

  /** Lets the controller go to a goal. Returns `'arrived'`, or how it failed. */
  async travel(goal, eachTick = () => {}) {
    let outcome;
    this.once('goal_reached', () => (outcome = 'arrived'));
    this.pathfinder.setGoal(goal);
    for (let tick = 0, idle = 0, last, peak = -Infinity; !outcome; tick++) {
      const { entity } = this;
      this.physics.simulatePlayer(new PlayerState(this, this.controlState), this.world).apply(this);
      if (entity.onGround && !entity.isInWater && peak - entity.position.y > SAFE_FALL + 0.5) this.log.push('fall');
      if (entity.isInLava) return 'burnt';
      const isHeld = entity.onGround || entity.isInWater || this.blockAt(entity.position)?.name === 'ladder';
      peak = isHeld ? entity.position.y : Math.max(peak, entity.position.y);
      this.emit('physicsTick');
      eachTick();
      await setImmediate();
      const result = this.results.at(-1);
      if (result && /noPath|timeout/.test(result.status)) return result.status;
      idle = result?.path[0] === last ? idle + 1 : 0;
      last = result?.path[0];
      if (idle > PATIENCE_TICKS || tick > 5000) return `stuck at ${entity.position} before ${last}`;
    }
    return outcome;
  }

  setControlState(name, value) {
    this.controlState[name] = value;
    if (name === 'jump' && value) this.jumpQueued = true;
  }

  clearControlStates() {
    for (const name of CONTROLS) this.controlState[name] = false;
  }

  async look(yaw, pitch) {
    Object.assign(this.entity, { yaw, pitch });
  }

  async lookAt(point) {
    const { x, z } = point.minus(this.entity.position);
    await this.look(Math.atan2(-x, -z), 0);
  }

  async equip() {}

  stopDigging() {}

  async dig(block) {
    await null;
    this.log.push(`dig ${block.name}`);
    this.world.setBlockStateId(block.position, 0);
    // The controller stops its own digging at a reset, and waits for this.
    this.emit('diggingCompleted');
  }

  async placeBlock(reference, face) {
    const at = reference.position.plus(face);
    // A server places no block in a player, who by then is at the top of the hop.
    while (face.y > 0 && this.entity.position.y < at.y + 1 && this.entity.velocity.y > 0) await setImmediate();
    if (this.entity.position.floored().equals(at)) throw new Error('refused');
    if (reference.shapes.length === 0 || !/air|water/.test(this.blockAt(at).name)) throw new Error('refused');
    const item = this.pathfinder.movements.getScaffoldingItem();
    if (--item.count === 0) this.inventory.items().splice(this.inventory.items().indexOf(item), 1);
    this.log.push('place');
    this.world.setBlockStateId(at, this.registry.blocksByName.dirt.defaultState);
  }

  async activateBlock({ position, name }) {
    this.log.push(`use ${name}`);
    for (const dy of [-1, 0, 1]) {
      const block = this.blockAt(position.offset(0, dy, 0));
      if (block.name === name) this.world.setBlockStateId(block.position, toggled(this.registry, block));
    }
  }
}

/** A bot at the start of a drawing, and the goal of that. */
export function botOn(rows: string[], { version = '1.21.4', items = {}, ...settings } = {}) {
  const game = new Minecraft(version);
  const course = courseOf(game.registry, rows);
  for (let cx = 0; cx < course.length / 16; cx++) game.loadColumn(cx, LANE >> 4, course.height, course.stateAt);
  const bot = new SimulatedBot(game, course.start, items, settings);
  return { bot, game, course, goal: new goals.GoalBlock(...course.goal) };
}

/** A bot in the middle of a level floor of stone at y 3, with this many columns to each side. */
export function botOnPlain(radius = 1, { version = '1.21.4', items = {}, ...settings } = {}) {
  const game = new Minecraft(version);
  const stone = game.registry.blocksByName.stone.defaultState;
  const load = (cx, cz) => game.loadColumn(cx, cz, 4, () => stone);
  for (let cx = -radius; cx <= radius; cx++) for (let cz = -radius; cz <= radius; cz++) load(cx, cz);
  return { bot: new SimulatedBot(game, [8, 4, 8], items, settings), game, load };
}
