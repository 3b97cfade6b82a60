import { hasRelease, onRelease, wayvox, type Wayvox } from '../built-package';
import { AIR, STONE, type Blocks } from '../generators/blocks';
import { Random } from '../generators/random';
import { checkCost, type Query, type Voxel } from '../harness/query';
import { released } from '../harness/race';
import { overRelease } from '../harness/release';
import { printColumns, printTargets } from '../harness/report';
import type { Settings } from '../harness/settings';
import { median, quantile } from '../harness/statistics';
import { timed } from '../harness/stopwatch';
import { largeHills, walkingTrips } from '../inputs/walk-maps';
import { read, toWorld, walkFinder } from '../solvers/wayvox';

const MOBS = 300;
const TRIP_LENGTH = 30;
const EDITS_A_TICK = 50;

interface Edit {
  readonly voxel: Voxel;
  readonly terrain: number;
}

/** A game server: one world, one finder, and the times of its ticks so far. */
class Server {
  readonly tickMs: number[] = [];
  private readonly world: Wayvox.VoxelWorld;
  readonly finder: Wayvox.WalkFinder;

  constructor(blocks: Blocks, rules: Wayvox.WalkRules = {}) {
    this.world = toWorld(blocks);
    this.finder = new wayvox.WalkFinder(this.world, rules);
  }

  /** Makes the edits, replans every trip, and returns the costs. */
  tick(edits: readonly Edit[], trips: readonly Query<Voxel>[]): number[] {
    const { ms, result } = timed(() => {
      for (const { voxel, terrain } of edits) this.world.set(voxel, terrain);
      return trips.map(({ start, goal }) => read(this.finder.findPath(start, goal)).cost);
    });
    this.tickMs.push(ms);
    return result;
  }
}

const SET_UPS = {
  default: (blocks: Blocks): Server => new Server(blocks),
  prepared(blocks: Blocks): Server {
    const server = new Server(blocks);
    server.finder.prepare();
    return server;
  },
};

export function run(settings: Settings): void {
  const { name: mapName, blocks } = largeHills();
  const trips = walkingTrips(blocks, new Array<number>(MOBS).fill(TRIP_LENGTH));
  const reference = new Server(blocks, { engine: 'js' });
  const servers: Record<string, Server> = {};
  for (const [name, setUp] of Object.entries(SET_UPS)) {
    servers[name] = setUp(blocks);
    if (hasRelease) servers[released(name)] = onRelease(() => setUp(blocks));
  }

  const random = new Random(3);
  const planner = walkFinder(blocks, { engine: 'js' });
  const ways = trips.flatMap(({ start, goal }) => planner.findPath(start, goal).points.slice(1, -1));
  for (let tick = 0; tick < settings.some; tick++) {
    const edits = Array.from({ length: EDITS_A_TICK }, () => digOrBuild(random.pick(ways), random));
    const expected = reference.tick(edits, trips);
    for (const [name, server] of Object.entries(servers)) {
      const costs = server.tick(edits, trips);
      trips.forEach((trip, mob) => checkCost(`${name} in tick ${tick}`, { ...trip, cost: expected[mob] }, costs[mob]));
    }
  }

  const columns = Object.entries({ ...servers, 'js engine': reference }).map(([name, { tickMs }]) => {
    const [first, ...later] = tickMs;
    return [name, { 'median tick': median(later), 'slowest tick': quantile(later, 1), 'first tick': first }] as const;
  });
  printColumns(`ms on ${mapName}`, new Map(columns));

  if (!hasRelease) return;
  const medianTick = (name: string): number => median(servers[name].tickMs.slice(1));
  const gains = Object.keys(SET_UPS).map((name) =>
    overRelease(name, [{ tree: medianTick(name), release: medianTick(released(name)) }], { atLeast: 3 }),
  );
  printTargets(['median tick'], gains);
}

/** Digs under a place that some mob means to pass, or builds on it. */
function digOrBuild([x, y, z]: Voxel, random: Random): Edit {
  return random.chance(0.5) ? { voxel: [x, y - 1, z], terrain: AIR } : { voxel: [x, y, z], terrain: STONE };
}
