import { wayvox, type Wayvox } from '../built-package';
import { Random } from './random';

export const SIDE = 250;
export const FLOORS = 3;
export const ROOM = 10;
export const FLOOR = 0;
export const WALL = 1;
const [RUBBLE, MUD] = [2, 3];
const COSTS = { [FLOOR]: 1, [RUBBLE]: 2, [MUD]: 4 };
const STAIRS_COST = 3;

export type Spot = readonly [x: number, y: number, floor: number];
export type Place = number[] | number;

/** The floors of a colony on some kind of map, and a pawn's finder. */
export interface Colony {
  set(spot: Spot, terrain: number): void;
  link(a: Spot, b: Spot): void;
  pointAt(spot: Spot): Place;
  readonly finder: Wayvox.Finder<unknown, Place>;
}

/** Each makes an empty colony with the build that is in use. The release has no hexagons. */
export const COLONIES: Record<string, () => Colony> = {
  'one grid': () => onGrid((grid) => new wayvox.GridFinder(grid, { costs: COSTS })),
  hexagons: () => onGrid((grid) => new wayvox.HexFinder(grid, { costs: COSTS, layout: 'odd-r' })),
  walker: () => inVoxels((world) => new wayvox.WalkFinder(world, { costs: COSTS, height: 1 })),
  flyer: () => inVoxels((world) => new wayvox.FlyFinder(world, { costs: COSTS })),
  graph: onGraph,
};

function onGrid(makeFinder: (grid: Wayvox.Grid) => object): Colony {
  const grid = new wayvox.Grid(SIDE, FLOORS * (SIDE + 1));
  const pointAt = ([x, y, floor]: Spot): number[] => [x, y + floor * (SIDE + 1)];
  for (let floor = 0; floor < FLOORS; floor++)
    grid.fill(pointAt([0, SIDE, floor]), pointAt([SIDE - 1, SIDE, floor]), WALL);
  return {
    pointAt,
    set: (spot, terrain) => grid.set(pointAt(spot), terrain),
    link: (a, b) => grid.link(pointAt(a), pointAt(b), { cost: STAIRS_COST }),
    finder: makeFinder(grid) as Colony['finder'],
  };
}

function inVoxels(makeFinder: (world: Wayvox.VoxelWorld) => object): Colony {
  const world = new wayvox.VoxelWorld({ size: [SIDE, 2 * FLOORS, SIDE] });
  const pointAt = ([x, z, floor]: Spot): number[] => [x, 2 * floor + 1, z];
  for (let floor = 0; floor < FLOORS; floor++) world.fill([0, 2 * floor, 0], [SIDE - 1, 2 * floor, SIDE - 1], WALL);
  return {
    pointAt,
    set: (spot, terrain) => world.set(pointAt(spot), terrain),
    link: (a, b) => world.link(pointAt(a), pointAt(b), { cost: STAIRS_COST }),
    finder: makeFinder(world) as Colony['finder'],
  };
}

/** A waypoint for each cell, linked to the four beside it. A link has the terrain of its worse end. */
function onGraph(): Colony {
  const graph = new wayvox.WaypointGraph();
  const pointAt = ([x, y, floor]: Spot): number => x + SIDE * (y + SIDE * floor);
  const terrains = new Uint8Array(FLOORS * SIDE * SIDE);
  const linksOf = (id: number): number[] => graph.neighbors(id).filter((far) => Math.abs(far - id) <= SIDE);
  for (let id = 0; id < terrains.length; id++) {
    const [x, y] = [id % SIDE, Math.floor(id / SIDE) % SIDE];
    graph.add([x, y, STAIRS_COST * Math.floor(id / SIDE ** 2)]);
    if (x > 0) graph.link(id - 1, id);
    if (y > 0) graph.link(id - SIDE, id);
  }
  return {
    pointAt,
    set(spot, terrain): void {
      const id = pointAt(spot);
      terrains[id] = terrain;
      for (const far of linksOf(id)) {
        const isBlocked = terrain === WALL || terrains[far] === WALL;
        graph.setTerrain(id, far, isBlocked ? WALL : Math.max(terrain, terrains[far]));
      }
    },
    link: (a, b) => graph.link(pointAt(a), pointAt(b)),
    finder: new wayvox.GraphFinder(graph, { costs: COSTS }) as unknown as Colony['finder'],
  };
}

/** Rooms with a door in most walls, patches of rough ground, and four stairs between each two floors. */
export function furnished(colony: Colony): Colony {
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

export function spotInRoom(random: Random): Spot {
  const along = (): number => ROOM * random.below(SIDE / ROOM) + 1 + random.below(ROOM - 1);
  return [along(), along(), random.below(FLOORS)];
}
