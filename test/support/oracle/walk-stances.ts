import { cellsOfBox, keyOf, NO, perPoint, terrainCost, UNKNOWN, YES, type Costs, type Truth } from './space';
import { shifted } from './voxel-body';
import { OUTSIDE, UNLOADED, type VoxelModel } from './voxel-model';

export interface WalkRules {
  costs?: Costs;
  diagonal?: boolean;
  width?: number;
  height?: number;
  stepUp?: number;
  drop?: number;
  climb?: number[];
  floorCosts?: Costs;
  jump?: number;
  heights?: Costs;
  dive?: Costs;
  diagonalSteps?: boolean;
  moveCosts?: Record<string, number>;
  dig?: Costs;
  build?: { cost: number; terrain: number };
}

export type Terrains = Pick<VoxelModel, 'terrainAt'>;

/** A body at a position. Heights are in voxels. */
export interface Stance {
  place: number[];
  /** Whether it can be there, with whatever edits the rules allow. */
  holds: Truth;
  /** Whether it is there with no edit. */
  stands: Truth;
  climbing: Truth;
  hasFloor: boolean;
  needsFloor: boolean;
  feet: number;
  /** The y of its highest voxel. */
  head: number;
  /** The top of the solids beneath it. */
  ground: number;
  deepestFall: number;
  cost: number;
}

/** A walker's `climb` terrains cost 1 unless `costs` says otherwise. */
export function costsWithClimb({ costs, climb = [] }: Pick<WalkRules, 'costs' | 'climb'>): Costs {
  return { ...Object.fromEntries(climb.map((terrain) => [terrain, 1])), ...costs };
}

/** Where a walker can be, and what is in its way. */
export function walkStances(model: Terrains, rules: WalkRules, avoid: number[][]) {
  const { width = 1, height = 2, drop = 3, climb = [], floorCosts = {}, heights = {}, dive = {}, dig = {} } = rules;
  const costs = costsWithClimb(rules);
  const avoided = new Set(avoid.map(keyOf));
  const isSolid = (terrain: number) => terrain >= 0 && terrainCost(costs, terrain) === Infinity;
  const isHard = (terrain: number) =>
    terrain === OUTSIDE || (isSolid(terrain) && (dig[terrain] ?? Infinity) === Infinity);

  /** The voxels under the body's square, from one y to another. */
  const column = ([x, , z]: number[], low: number, high: number) =>
    cellsOfBox([x, low, z], [x + width - 1, high, z + width - 1]);
  const layer = perPoint((place: number[]) => column(place, place[1], place[1]).map((v) => model.terrainAt(v)));

  function clearance(voxels: number[][], mayDig: boolean): Truth {
    const terrains = voxels.map((voxel) => model.terrainAt(voxel));
    if (terrains.some((terrain) => isHard(terrain) || (!mayDig && isSolid(terrain)))) return NO;
    return terrains.includes(UNLOADED) ? UNKNOWN : YES;
  }

  const isAvoided = (place: number[]) =>
    avoided.size > 0 && column(place, place[1], place[1] + Math.ceil(height) - 1).some((v) => avoided.has(keyOf(v)));

  const tops = (terrains: number[], bottom: number) => terrains.filter(isSolid).map((t) => bottom + (heights[t] ?? 1));

  /** A quick test that spares most stances from being worked out. */
  const mayHold = (place: number[]) =>
    !layer(place).some(isHard) &&
    (!!rules.build ||
      [...layer(place), ...layer(shifted(place, 0, -1, 0))].some((t) => t !== 0 || isSolid(0) || climb.includes(0)));

  const at = perPoint((place: number[]): Stance => {
    const y = place[1];
    const [lowest, under, deeper] = [0, -1, -2].map((dy) => layer(shifted(place, 0, dy, 0)));
    const holders = lowest.filter((terrain) => climb.includes(terrain) && !isSolid(terrain));
    const climbing = holders.length > 0 ? YES : climb.length > 0 && lowest.includes(UNLOADED) ? UNKNOWN : NO;
    const floorCost = Math.min(...under.filter(isSolid).map((terrain) => floorCosts[terrain] ?? 1));
    const hasFloor = floorCost < Infinity;
    const held = Math.max(climbing, hasFloor ? YES : under.includes(UNLOADED) ? UNKNOWN : NO);
    const needsFloor = !!rules.build && held !== YES && under.every((terrain) => terrain >= 0 && !isSolid(terrain));

    const ground = Math.max(...tops(under, y - 1), ...tops(deeper, y - 2));
    const feet = hasFloor && climbing !== YES ? ground : Math.max(ground, y);
    const head = Math.max(Math.ceil(feet + height) - 1, y);
    const body = column(place, y, head);
    const isBarred = isAvoided(place) || (needsFloor && isAvoided(shifted(place, 0, -1, 0)));
    const terrains = body.map((voxel) => model.terrainAt(voxel));
    const factor = climbing === YES ? 1 : needsFloor ? (floorCosts[rules.build!.terrain] ?? 1) : floorCost;
    return {
      place,
      climbing,
      hasFloor,
      needsFloor,
      feet,
      head,
      ground,
      holds: isBarred ? NO : Math.min(clearance(body, true), needsFloor ? YES : held),
      stands: isBarred ? NO : Math.min(clearance(body, false), held),
      deepestFall: climbing === YES ? Math.max(...holders.map((terrain) => dive[terrain] ?? drop)) : drop,
      cost: factor * Math.max(...terrains.map((terrain) => terrainCost(costs, isSolid(terrain) ? 0 : terrain))),
    };
  });

  return { at, mayHold, column, layer, clearance, isAvoided, isSolid, isHard };
}
