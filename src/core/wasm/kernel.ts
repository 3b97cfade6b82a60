/** An address in the kernel's memory. The 2 GiB limit keeps it from reaching JavaScript as a negative number. */
export type Address = number;
/** A search in the kernel's memory. */
export type Handle = number;
/** The kernel's number for a place. */
export type PlaceNumber = number;
type Flag = boolean | number;

// These mirror the enums of assembly/tasks.ts and assembly/search/state.ts.
export const Space = { gridSteps: 0, gridTurns: 1, gridJumps: 2, flight: 3, walk: 4, graph: 5 } as const;
export const Keep = { path: 0, closest: 1, flood: 2 } as const;
export const SearchFlag = { backward: 1, canonical: 2, landmarks: 4 } as const;
export const AreaUse = { goal: 0, bound: 1, lure: 2 } as const;
export const Shortage = { none: 0, overLimit: 1, hostRefused: 2 } as const;

/** The exports of assembly/index.ts, which are documented where they are defined. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  take(bytes: number): Address;
  bytesTaken(): number;
  shortage(): number;

  createSearch(): Handle;
  reserveNodes(search: Handle, count: number): void;
  beginSearch(
    search: Handle,
    space: number,
    keep: number,
    flags: number,
    maxCost: number,
    weight: number,
    scale: number,
  ): void;
  addGoal(search: Handle, place: PlaceNumber): void;
  exclude(search: Handle, place: PlaceNumber): void;
  setBoundScale(search: Handle, leastWeight: number, perLength: number): void;
  addBox(search: Handle, ...cornersAndExtra: number[]): void;
  addArea(
    search: Handle,
    use: number,
    x: number,
    y: number,
    z: number,
    radius: number,
    away: Flag,
    ...body: number[]
  ): void;
  addSource(search: Handle, place: PlaceNumber): void;
  runSearch(search: Handle, expansions: number): number;
  traceRoute(search: Handle): void;
  outputStart(search: Handle): Address;
  outputBytes(search: Handle): number;
  expandedBy(search: Handle): number;
  estimateOf(search: Handle): number;
  currentOf(search: Handle): PlaceNumber;
  isUndecided(search: Handle): number;

  resetLandmarks(places: number, columns: number, scale: number, bothWays: Flag): void;
  nextUnreached(search: Handle, from: PlaceNumber, end: PlaceNumber): PlaceNumber;
  setColumn(search: Handle, column: number): void;
  finishColumn(search: Handle): void;
  columnCost(place: PlaceNumber, column: number): number;

  setLengths(straight: number, acrossTwo: number, acrossThree: number, walks: Flag): void;
  clearLinks(count: number): void;
  addLink(...endsCostAndBackward: Flag[]): void;

  setUpGrid(width: number, height: number, routesNeeded: number, turnCost: number): number;
  terrainsAddress(): Address;
  pricesAddress(): Address;
  barredAddress(): Address;
  placeCount(): number;
  placeAt(x: number, y: number): PlaceNumber;
  encode(minX: number, minY: number, maxX: number, maxY: number): void;
  setTolls(): void;
  inspectCells(minX: number, minY: number, maxX: number, maxY: number): void;
  setAvoided(minX: number, minY: number, maxX: number, maxY: number, avoided: Flag): void;
  setAnyBarred(any: Flag): void;
  cornersPerCell(): number;
  keepBorders(solidTerrain: number): void;
  setEvenTerrain(terrain: number): void;
  mark(x: number, y: number, marked: Flag): void;
  markGoals(search: Handle, marked: Flag): void;
  regionAt(x: number, y: number): number;
  fillRegion(x: number, y: number, maxCells: number): void;
  fillRegions(): void;

  setUpFlight(diagonal: Flag): void;
  setUpWalk(diagonal: Flag, stepUp: number, drop: number): void;
  setUsualWeight(weight: number): void;
  setChunk(number: number, x: number, y: number, z: number, flags: Address, weights: Address): void;
  voxelPlaceAt(x: number, y: number, z: number): PlaceNumber;

  allocateWaypoints(count: number, bytesEach: number): Address;
  allocateChains(places: number): void;
  openChains(place: PlaceNumber, count: number): void;
  setChain(place: PlaceNumber, index: number, cost: number, far: number, passes: number): Address;
  closeChains(place: PlaceNumber): void;
  takeChains(search: Handle): void;
  addGate(search: Handle, place: PlaceNumber): void;
  inspectWaypoint(place: PlaceNumber): void;
}

/** The kernel's one import: the number of a chunk, which is encoded first if need be. */
export type ChunkSource = (chunkX: number, chunkY: number, chunkZ: number) => number;
