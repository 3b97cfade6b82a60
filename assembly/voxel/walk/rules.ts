// A walker's rules, as the host's `Walker` has worked them out. Heights are in sixteenths of a voxel.

export const SIXTEENTHS: i32 = 16;

/** What a voxel is to a walker. The traits of several voxels are the OR of their own. */
export const enum Trait {
  Solid = 1,
  /** A solid that cannot be dug. */
  Hard = 2,
  Floor = 4,
  Climbable = 8,
  /** Its chunk is not loaded. */
  Missing = 16,
}

/** Whether the body can be at a position, and what that takes. */
export const enum Footing {
  None,
  /** Only a chunk that is not loaded could tell. */
  Unknown,
  Stands,
  /** It stands once the solids in its way are removed. */
  Dug,
  /** It has to place its floor, and perhaps to dig as well. */
  Built,
}

/** The kinds of move. The last two are no moves, but mark the stops of a route that name a voxel to edit. */
export const enum WalkMove {
  Walk,
  Link,
  StepUp,
  Drop,
  Climb,
  Jump,
  Dig,
  Build,
}

/** The 256 terrains, and then these two. */
export const OUTSIDE: u32 = 256;
export const VALUES: u32 = 258;

@unmanaged
export class Terrain {
  cost: f64;
  floorCost: f64;
  digPrice: f64;
  top: u8;
  traits: u8;
  /** The deepest fall that may end in it. */
  dive: i16;
}

@unmanaged
class Rules {
  weightPerCost: f64;
  /** The weight of every place, or 0 if they differ. */
  onlyWeight: f64;
  builtFloorCost: f64;
  buildPrice: f64;
  width: i32;
  height: i32;
  minLift: i32;
  maxLift: i32;
  stepUp: i32;
  drop: i32;
  deepestFall: i32;
  jump: i32;
  diagonal: bool;
  diagonalSteps: bool;
  isUneven: bool;
  climbs: bool;
  digs: bool;
  builds: bool;
  hasWholeWeights: bool;
}

const TERRAIN_BYTES: usize = 32;
const TERRAINS = memory.data(VALUES * TERRAIN_BYTES);
const MOVE_PRICES = memory.data(WalkMove.Dig * sizeof<f64>());
export const rules = changetype<Rules>(memory.data(offsetof<Rules>()));

export function terrainOf(value: u32): Terrain {
  return changetype<Terrain>(TERRAINS + value * TERRAIN_BYTES);
}

export function movePriceOf(move: WalkMove): f64 {
  return load<f64>(MOVE_PRICES + move * sizeof<f64>());
}

/** How many layers of voxels the body takes up, from its position on. */
export function layersAt(lift: i32): i32 {
  return max((lift + rules.height + SIXTEENTHS - 1) >> 4, 1);
}

/** How many positions apart two places can lie whose feet are at most this far apart. */
export function levelsWithin(height: i32): i32 {
  return (height + rules.maxLift - rules.minLift) >> 4;
}

export function setWalkerBody(width: i32, height: i32, minLift: i32, maxLift: i32): void {
  rules.width = width;
  rules.height = height;
  rules.minLift = minLift;
  rules.maxLift = maxLift;
  rules.isUneven = minLift < maxLift;
}

export function setWalkerMoves(stepUp: i32, drop: i32, jump: i32, diagonal: bool, diagonalSteps: bool): void {
  rules.stepUp = stepUp;
  rules.drop = drop;
  rules.deepestFall = max(rules.deepestFall, drop);
  rules.jump = jump;
  rules.diagonal = diagonal;
  rules.diagonalSteps = diagonalSteps;
}

export function setWalkerWeights(weightPerCost: f64, areWhole: bool, onlyWeight: f64): void {
  rules.weightPerCost = weightPerCost;
  rules.hasWholeWeights = areWhole;
  rules.onlyWeight = onlyWeight;
}

export function setWalkerBuilding(price: f64, floorCost: f64): void {
  rules.builds = true;
  rules.buildPrice = price;
  rules.builtFloorCost = floorCost;
}

export function setMovePrice(move: WalkMove, price: f64): void {
  store<f64>(MOVE_PRICES + move * sizeof<f64>(), price);
}

export function setWalkerTerrain(
  value: u32,
  traits: Trait,
  cost: f64,
  floorCost: f64,
  digPrice: f64,
  top: i32,
  dive: i32,
): void {
  const terrain = terrainOf(value);
  terrain.traits = <u8>traits;
  terrain.cost = cost;
  terrain.floorCost = floorCost;
  terrain.digPrice = digPrice;
  terrain.top = <u8>top;
  terrain.dive = <i16>dive;
  rules.deepestFall = max(rules.deepestFall, dive);
  if (traits & Trait.Climbable) rules.climbs = true;
  if ((traits & (Trait.Solid | Trait.Hard)) == Trait.Solid) rules.digs = true;
}
