// Generated from assembly/ by `npm run build:kernel`. The offsets of records are in bytes.
export const enum Shortage { None = 0, OverLimit = 1, HostRefused = 2 }
export const enum Action { AddSource = 0, Run = 1, Trace = 2 }
export const enum FloodEntry { cost = 0, x = 8, y = 12, z = 16, move = 20, bytes = 24 }
export const enum Keep { Path = 0, Closest = 1, Flood = 2 }
export const enum Move { Step = 0, Link = 1 }
export const MOVE_BITS = 4;
export const enum Outcome { Running = 0, Found = 1, Limit = 2, Exhausted = 3 }
export const enum Stop { x = 0, y = 4, z = 8, move = 12, bytes = 16 }
export const enum SearchFlag { Backward = 1, Canonical = 2, Landmarks = 4 }
export const enum AreaUse { Goal = 0, Bound = 1, ClosestTo = 2 }
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  bytesTaken(): number;
  shortage(): number;
  take(bytes: number /* usize */): number;
  columnCost(place: number /* u32 */, column: number /* i32 */): number;
  finishColumn(state: number /* State */): void;
  nextUnreached(state: number /* State */, place: number /* u32 */, end: number /* u32 */): number;
  setColumn(state: number /* State */, column: number /* i32 */): void;
  resetLandmarks(places: number /* u32 */, columns: number /* u32 */, fixedPointScale: number /* f64 */, bothWays: boolean /* bool */): void;
  createSearch(): number;
  reserveNodes(state: number /* State */, count: number /* u32 */): void;
  beginSearch(state: number /* State */, keep: number /* i32 */, flags: number /* i32 */, maxCost: number /* f64 */, weight: number /* f64 */, scale: number /* f64 */): void;
  addGoal(state: number /* State */, place: number /* u32 */): void;
  exclude(state: number /* State */, place: number /* u32 */): void;
  setBoundScale(state: number /* State */, leastWeight: number /* f64 */, perLength: number /* f64 */): void;
  addBox(state: number /* State */, minX: number /* i32 */, minY: number /* i32 */, minZ: number /* i32 */, maxX: number /* i32 */, maxY: number /* i32 */, maxZ: number /* i32 */, extra: number /* f64 */): void;
  addArea(state: number /* State */, use: number /* i32 */, x: number /* f64 */, y: number /* f64 */, z: number /* f64 */, radius: number /* f64 */, away: boolean /* bool */, width: number /* i32 */, height: number /* i32 */, depth: number /* i32 */): void;
  outputStart(state: number /* State */): number;
  outputBytes(state: number /* State */): number;
  expandedBy(state: number /* State */): number;
  estimateOf(state: number /* State */): number;
  currentOf(state: number /* State */): number;
  isUndecided(state: number /* State */): number;
}
