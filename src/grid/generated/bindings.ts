// Generated from assembly/ by `npm run build:kernel`. The offsets of records are in bytes.
import type { Kernel as Base } from '../../cells/generated/bindings';
export const enum Rule { Always = 0, OneCorner = 1, NoCorners = 2, Never = 3 }
export interface Kernel extends Base {
  inspectCells(minX: number /* i32 */, minY: number /* i32 */, maxX: number /* i32 */, maxY: number /* i32 */): void;
  nextUnreachedCell(state: number /* State */, place: number /* u32 */, end: number /* u32 */): number;
  setTolls(): void;
  keepBorders(solidTerrain: number /* i32 */): void;
  barredAddress(): number;
  placeAt(x: number /* i32 */, y: number /* i32 */): number;
  placeCount(): number;
  pricesAddress(): number;
  rowStride(): number;
  setAnyBarred(any: boolean /* bool */): void;
  setEvenTerrain(terrain: number /* i32 */): void;
  terrainsAddress(): number;
  cornersPerCell(): number;
  encode(minX: number /* i32 */, minY: number /* i32 */, maxX: number /* i32 */, maxY: number /* i32 */): void;
  mark(x: number /* i32 */, y: number /* i32 */, marked: boolean /* bool */): void;
  markGoals(state: number /* State */, marked: boolean /* bool */): void;
  setAvoided(minX: number /* i32 */, minY: number /* i32 */, maxX: number /* i32 */, maxY: number /* i32 */, avoided: boolean /* bool */): void;
  fillRegion(x: number /* i32 */, y: number /* i32 */, maxCells: number /* i32 */): void;
  fillRegions(): void;
  regionAt(x: number /* i32 */, y: number /* i32 */): number;
  gridJumps(state: number /* State */, action: number /* i32 */, argument: number /* u32 */): number;
  gridSteps(state: number /* State */, action: number /* i32 */, argument: number /* u32 */): number;
  gridTurns(state: number /* State */, action: number /* i32 */, argument: number /* u32 */): number;
  setUpGrid(width: number /* i32 */, height: number /* i32 */, rule: number /* i32 */, turnCost: number /* f64 */): number;
}
