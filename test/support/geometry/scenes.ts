// Small random maps, open enough for long straight lines, each with a finder and the oracle's reading of its rules.
import { FlyFinder, Grid, GridFinder, VoxelWorld, WalkFinder } from '../../../src/index';
import { flySpace } from '../oracle/fly-space';
import { GridModel } from '../oracle/grid-model';
import { gridSpace, type GridRules } from '../oracle/grid-space';
import { cellsOfBox, lastCell, terrainCost, type Costs, type Space } from '../oracle/space';
import { VoxelModel } from '../oracle/voxel-model';
import { costsWithClimb, walkSpace } from '../oracle/walk-space';
import { times, type Random } from '../seeded';

export const KINDS = ['grid', 'fly', 'walk'] as const;
export type Kind = (typeof KINDS)[number];

const [AIR, STONE, MUD, ROAD, LADDER, LAVA, SAND] = [0, 1, 2, 3, 4, 5, 6];
const FLOOR_COSTS: Costs = { [LAVA]: Infinity, [SAND]: 2.5 };

export interface Scene {
  kind: Kind;
  finder: GridFinder | FlyFinder | WalkFinder;
  space: Space;
  /** Where the agent stands. */
  places: number[][];
  /** The map's corners. */
  min: number[];
  max: number[];
  /** The body's size along each axis. */
  body: number[];
  /** The steps that `setMove` forbids. */
  forbidden: [from: number[], to: number[]][];
  /** What a cell costs; `Infinity` if it is solid or off the map. */
  cellCost(cell: number[]): number;
  /** What the floor multiplies a position's cost by: `Infinity` if a walker has none, and 1 for other agents. */
  floorFactor(position: number[]): number;
}

export function drawScene(kind: Kind, random: Random): Scene {
  for (;;) {
    const scene = kind === 'grid' ? gridScene(random) : voxelScene(kind, random);
    if (scene.places.length > 0) return scene;
  }
}

export function drawCell({ min, max }: Pick<Scene, 'min' | 'max'>, random: Random): number[] {
  return min.map((low, axis) => random.int(low, max[axis]));
}

/** Half of the scenes have one cost everywhere. */
function drawCosts(random: Random): Costs {
  return random.chance(0.5) ? { [MUD]: 1, [ROAD]: 1 } : { [MUD]: random.pick([1.1, 2, 9]), [ROAD]: 0.5 };
}

function drawTerrain(random: Random, solidShare: number): number {
  if (random.chance(solidShare)) return STONE;
  return random.chance(0.15) ? random.pick([MUD, ROAD]) : AIR;
}

function addLinks(random: Random, scene: Pick<Scene, 'min' | 'max'>, maps: Pick<GridModel, 'link'>[]): void {
  for (let count = random.pick([0, 0, 3]); count > 0; count--) {
    const [a, b] = times(2, () => drawCell(scene, random));
    const options = { cost: random.pick([0, 1, 4]), oneWay: random.chance(0.5) };
    if (`${a}` !== `${b}`) for (const map of maps) map.link(a, b, options);
  }
}

function gridScene(random: Random): Scene {
  const [width, height] = times(2, () => random.int(5, 16));
  const [min, max] = [[0, 0], lastCell([0, 0], [width, height])];
  const size = random.pick([1, 1, 2, 3]);
  const diagonal = random.pick(['never', 'no-corners', 'one-corner', 'always'] as const);
  const rules: GridRules = { costs: drawCosts(random), diagonal, size };
  const solidShare = random.pick([0.03, 0.1, 0.2]) / size ** 2;
  const data = times(width * height, () => drawTerrain(random, solidShare));
  const [grid, model] = [Grid.from({ width, height, data }), new GridModel(width, height)];
  model.write(min, [width, height], data);
  addLinks(random, { min, max }, [grid, model]);

  const forbidden: Scene['forbidden'] = [];
  for (let count = random.pick([0, 5, 20]); count > 0; count--) {
    const from = drawCell({ min, max }, random);
    const to = from.map((value) => value + random.int(-1, 1));
    if (`${from}` === `${to}` || !grid.contains(to)) continue;
    forbidden.push([from, to]);
    if (random.chance(0.5)) forbidden.push([to, from]);
  }
  for (const [from, to] of forbidden) for (const map of [grid, model]) map.setMove(from, to, false);

  const space = gridSpace(model, rules, []);
  return {
    kind: 'grid',
    finder: new GridFinder(grid, { ...rules, engine: 'js' }),
    space,
    places: space.places() as number[][],
    min,
    max,
    body: [size, size],
    forbidden,
    cellCost: ([x, y]) => terrainCost(rules.costs, model.terrainAt(x, y) ?? STONE),
    floorFactor: () => 1,
  };
}

function voxelScene(kind: 'fly' | 'walk', random: Random): Scene {
  const size = kind === 'fly' ? times(3, () => random.int(3, 7)) : [random.int(5, 11), 6, random.int(5, 11)];
  const min = times(3, () => random.pick([0, -3, 13]));
  const max = lastCell(min, size);
  const [width, height] = [random.pick([1, 1, 2]), random.pick([1, 2, 2, 3])];
  const solidShare = random.pick([0.02, 0.06, 0.15]) / width ** 2;
  const data = cellsOfBox(min, max).map(([, y]) => {
    if (kind === 'fly') return drawTerrain(random, solidShare);
    if (y === min[1]) return random.chance(0.85) ? STONE : random.pick([AIR, LAVA, SAND]);
    return random.chance(0.03) ? LADDER : drawTerrain(random, solidShare);
  });
  const [world, model] = [new VoxelWorld({ size, origin: min }), new VoxelModel({ size, origin: min })];
  for (const map of [world, model]) map.write(min, size, data);
  addLinks(random, { min, max }, [world, model]);

  const rules = { costs: drawCosts(random), diagonal: random.chance(0.7), width, height, engine: 'js' } as const;
  const walkRules = { ...rules, climb: [LADDER], floorCosts: FLOOR_COSTS };
  const costs = kind === 'fly' ? rules.costs : costsWithClimb(walkRules);
  const space = kind === 'fly' ? flySpace(model, rules, []) : walkSpace(model, walkRules, []);
  const cellCost = (cell: number[]) => terrainCost(costs, model.terrainAt(cell));

  function floorFactor(position: number[]): number {
    const feet = cellsOfBox(position, lastCell(position, [width, 1, width]));
    if (kind === 'fly' || feet.some((voxel) => model.terrainAt(voxel) === LADDER)) return 1;
    const under = feet.map(([x, y, z]) => [x, y - 1, z]);
    const floors = under.filter((voxel) => voxel[1] >= min[1] && cellCost(voxel) === Infinity);
    return Math.min(...floors.map((voxel) => FLOOR_COSTS[model.terrainAt(voxel)] ?? 1));
  }

  return {
    kind,
    finder: kind === 'fly' ? new FlyFinder(world, rules) : new WalkFinder(world, walkRules),
    space,
    places: space.places() as number[][],
    min,
    max,
    body: [width, height, width],
    forbidden: [],
    cellCost,
    floorFactor,
  };
}
