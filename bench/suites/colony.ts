import { hasRelease, onRelease, wayvox } from '../built-package';
import { Random } from '../generators/random';
import { overRelease } from '../harness/release';
import { printFigures, printNote, printTargets } from '../harness/report';
import { timed } from '../harness/stopwatch';

const SIDE = 250;
const FLOORS = 3;
const ITEMS = 2000;
const BATCHES = 20;
/** The release takes seconds for a batch, so it is asked about every hundredth item, a different one each time. */
const SAMPLE_STEP = 100;
const ROOM = 10;
const [FLOOR, WALL, RUBBLE, MUD] = [0, 1, 2, 3];
const COSTS = { [FLOOR]: 1, [RUBBLE]: 2, [MUD]: 4 };

type Spot = readonly [x: number, y: number, floor: number];

/** The floors of a colony on some kind of map, and a pawn's finder. */
interface Colony {
  set(spot: Spot, terrain: number): void;
  link(a: Spot, b: Spot): void;
  pointAt(spot: Spot): number[];
  readonly finder: { isReachable(start: number[], goal: number[]): boolean };
}

const COLONIES: Record<string, () => Colony> = {
  'one grid': () => {
    const grid = new wayvox.Grid(SIDE, FLOORS * (SIDE + 1));
    const pointAt = ([x, y, floor]: Spot): number[] => [x, y + floor * (SIDE + 1)];
    for (let floor = 0; floor < FLOORS; floor++)
      grid.fill(pointAt([0, SIDE, floor]), pointAt([SIDE - 1, SIDE, floor]), WALL);
    return {
      pointAt,
      set: (spot, terrain) => grid.set(pointAt(spot), terrain),
      link: (a, b) => grid.link(pointAt(a), pointAt(b), { cost: 3 }),
      finder: new wayvox.GridFinder(grid, { costs: COSTS }),
    };
  },
  voxels: () => {
    const world = new wayvox.VoxelWorld({ size: [SIDE, 2 * FLOORS, SIDE] });
    const pointAt = ([x, z, floor]: Spot): number[] => [x, 2 * floor + 1, z];
    for (let floor = 0; floor < FLOORS; floor++) world.fill([0, 2 * floor, 0], [SIDE - 1, 2 * floor, SIDE - 1], WALL);
    return {
      pointAt,
      set: (spot, terrain) => world.set(pointAt(spot), terrain),
      link: (a, b) => world.link(pointAt(a), pointAt(b), { cost: 3 }),
      finder: new wayvox.WalkFinder(world, { costs: COSTS, height: 1 }),
    };
  },
};

export function run(): void {
  printNote(
    `${ITEMS} items on ${FLOORS} linked floors of ${SIDE}², for one pawn. A wall is mined or built before each batch.`,
  );
  const names = Object.keys(COLONIES);
  const results = names.map((name) => measure(COLONIES[name]));
  printFigures('ms a batch', names, {
    'the first': results.map(({ first }) => first),
    'mean of the later': results.map(({ tree }) => tree),
    'the release': results.map(({ release }) => release),
  });
  printTargets(names, [overRelease('isReachable', results, { atLeast: 1000 })]);
}

function measure(makeColony: () => Colony): { first: number; tree: number; release: number } {
  const colony = furnished(makeColony());
  const old = hasRelease ? onRelease(() => furnished(makeColony())) : undefined;
  const random = new Random(2);
  const items = Array.from({ length: ITEMS }, () => colony.pointAt(spotInRoom(random)));
  const times: number[] = [];
  let sampledMs = 0;
  for (let batch = 0; batch <= BATCHES; batch++) {
    const pawn = colony.pointAt(spotInRoom(random));
    const [x, y, floor] = spotInRoom(random);
    const wall: Spot =
      batch % 2 === 0 ? [x - (x % ROOM), y, floor] : [x - (x % ROOM), y - (y % ROOM) + ROOM / 2, floor];
    for (const each of [colony, old]) each?.set(wall, batch % 2 === 0 ? FLOOR : WALL);
    const { ms, result } = timed(() => items.map((item) => colony.finder.isReachable(pawn, item)));
    times.push(ms);
    for (let item = batch; old && batch > 0 && item < ITEMS; item += SAMPLE_STEP) {
      const sample = timed(() => old.finder.isReachable(pawn, items[item]));
      if (sample.result !== result[item]) throw new Error(`the release disagrees about ${String(items[item])}`);
      sampledMs += sample.ms;
    }
  }
  const [first, ...later] = times;
  const tree = later.reduce((sum, ms) => sum + ms) / BATCHES;
  return { first, tree, release: old ? (sampledMs * SAMPLE_STEP) / BATCHES : NaN };
}

/** Rooms with a door in most walls, patches of rough ground, and four stairs between each two floors. */
function furnished(colony: Colony): Colony {
  const random = new Random(1);
  for (let floor = 0; floor < FLOORS; floor++) {
    for (let y = 0; y < SIDE; y++) {
      for (let x = 0; x < SIDE; x++) {
        const isWall = x % ROOM === 0 || y % ROOM === 0;
        const isDoor = isWall && (x + y) % ROOM === ROOM / 2 && random.below(10) < 7;
        const ground = [FLOOR, FLOOR, RUBBLE, MUD][((x >> 2) * 7 + (y >> 2) * 13 + ((x * y) >> 7)) & 3];
        colony.set([x, y, floor], isDoor ? FLOOR : isWall ? WALL : ground);
      }
    }
    for (let stair = 0; floor > 0 && stair < 4; stair++) {
      const [x, y] = spotInRoom(random);
      colony.link([x, y, floor - 1], [x, y, floor]);
    }
  }
  return colony;
}

function spotInRoom(random: Random): Spot {
  const along = (): number => ROOM * random.below(SIDE / ROOM) + 1 + random.below(ROOM - 1);
  return [along(), along(), random.below(FLOORS)];
}
