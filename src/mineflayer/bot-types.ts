// The parts of mineflayer and mineflayer-pathfinder that the plug-in uses. It imports neither: it works with the copies
// that the bot has.

export interface Position {
  x: number;
  y: number;
  z: number;
}

export interface Vec3 extends Position {
  constructor: new (x: number, y: number, z: number) => Vec3;
}

/** A collision box within a block. */
export type Shape = readonly [minX: number, minY: number, minZ: number, maxX: number, maxY: number, maxZ: number];

export interface BlockType {
  readonly id: number;
  readonly name: string;
  readonly minStateId: number;
  readonly maxStateId: number;
  readonly diggable: boolean;
  readonly hardness: number | null;
  readonly material?: string;
  readonly harvestTools?: Readonly<Record<number, boolean>>;
  /** From Minecraft 1.13 on. The last property changes fastest from one state to the next. */
  readonly states?: readonly { readonly name: string; readonly num_values: number }[];
  readonly shapes?: readonly Shape[];
  readonly stateShapes?: readonly (readonly Shape[])[];
}

export interface Registry {
  readonly blocksArray: readonly BlockType[];
  /** For each material, the tools that dig it faster. */
  readonly materials: Readonly<Record<string, Readonly<Record<number, number>>>>;
}

export interface Block {
  readonly constructor: BlockClass;
  readonly stateId: number;
  readonly shapes?: readonly Shape[];
  readonly position: Vec3;
  digTime(
    tool: number | null,
    creative: false,
    inWater: false,
    inAir: false,
    enchants: unknown[],
    effects: object,
  ): number;
}

export interface BlockClass {
  fromStateId(state: number, biome: number): Block;
}

export interface Item {
  readonly type: number;
  readonly enchants?: unknown;
}

/** 16 blocks square, from the bottom of the world to its top. */
export interface Column {
  readonly minY?: number;
  readonly worldHeight?: number;
  readonly sections?: readonly unknown[];
  getBlockStateId(position: Position): number;
}

export interface World {
  getColumn(x: number, z: number): Column | null | undefined;
  getColumns(): readonly { readonly chunkX: number | string; readonly chunkZ: number | string }[];
  getBlockStateId(position: Position): number;
}

export interface Movements {
  readonly canDig: boolean;
  readonly digCost: number;
  readonly placeCost: number;
  readonly liquidCost: number;
  readonly entityCost: number;
  readonly maxDropDown: number;
  readonly infiniteLiquidDropdownDistance: boolean;
  readonly dontCreateFlow: boolean;
  readonly dontMineUnderFallingBlock: boolean;
  readonly allow1by1towers: boolean;
  readonly allowParkour: boolean;
  readonly allowSprinting: boolean;
  readonly allowEntityDetection: boolean;
  readonly canOpenDoors: boolean;
  readonly blocksCantBreak: ReadonlySet<number>;
  readonly blocksToAvoid: ReadonlySet<number>;
  readonly liquids: ReadonlySet<number>;
  readonly gravityBlocks: ReadonlySet<number>;
  readonly climbables: ReadonlySet<number>;
  readonly replaceables: ReadonlySet<number>;
  readonly fences: ReadonlySet<number>;
  readonly openable: ReadonlySet<number>;
  readonly exclusionAreasStep: readonly unknown[];
  readonly exclusionAreasBreak: readonly unknown[];
  readonly exclusionAreasPlace: readonly unknown[];
  /** By `"x,y,z"`, the weight of the entities in a block. */
  entityIntersections: Record<string, number>;
  updateCollisionIndex(): void;
  countScaffoldingItems(): number;
  getBlock(position: Position, dx: number, dy: number, dz: number): Block;
  safeToBreak(block: Block): boolean;
  exclusionStep(block: Block): number;
  exclusionBreak(block: Block): number;
  exclusionPlace(block: Block): number;
}

export interface BotGoal {
  heuristic(node: Position): number;
  isEnd(node: Position): boolean;
}

/** A block to place against the face `dx`, `dy`, `dz` of the one at `x`, `y`, `z`. */
export interface Placement extends Position {
  dx: number;
  dy: number;
  dz: number;
  jump?: boolean;
}

/** One node of a path: the edits to make, and then the position to go to. */
export interface Move extends Vec3 {
  remainingBlocks: number;
  cost: number;
  toBreak: Vec3[];
  toPlace: Placement[];
  parkour: boolean;
  hash: string;
}

export interface Result {
  status: string;
  cost: number;
  time: number;
  visitedNodes: number;
  generatedNodes: number;
  path: Move[];
  context: Context;
}

/** A search under way. While its results are `'partial'`, the controller calls `compute` at every tick. */
export interface Context {
  /** The columns, as `"x,z"`, beside which a newly loaded one makes the controller ask again. */
  readonly visitedChunks: ReadonlySet<string>;
  compute(): Result;
}

export interface SearchOptions {
  optimizePath?: boolean;
  resetEntityIntersects?: boolean;
  timeout?: number;
  tickTimeout?: number;
  searchRadius?: number;
  startMove?: Position & { remainingBlocks: number };
}

export type Search = Iterator<{ result: Result; astarContext: Context }, void>;
export type GetPathFromTo = (
  movements: Movements,
  start: Vec3 | null,
  goal: BotGoal,
  options?: SearchOptions,
) => Search;

export interface Pathfinder {
  readonly thinkTimeout: number;
  readonly tickTimeout: number;
  readonly searchRadius: number;
  readonly enablePathShortcut: boolean;
  readonly movements: Movements;
  getPathFromTo: GetPathFromTo;
  bestHarvestTool(block: Block): Item | null;
  setMovements(movements: Movements): void;
}

export interface Bot {
  readonly registry: Registry;
  readonly world: World;
  readonly entity: { readonly position: Vec3; readonly onGround: boolean; readonly effects: object };
  readonly inventory: { items(): Item[] };
  readonly pathfinder: Pathfinder;
  blockAt(position: Vec3, extraInfos?: boolean): Block | null;
  activateBlock(block: Block): Promise<void>;
  prependListener(event: string, listener: (...args: never[]) => void): unknown;
}

/** A vector of the bot's own class. */
export function vectorAt(bot: Bot, [x, y, z]: readonly number[]): Vec3 {
  return new bot.entity.position.constructor(x, y, z);
}
