// Generated from assembly/ by `npm run build:kernel`. The offsets of records are in bytes.
import type { Kernel as Base } from '../../cells/generated/bindings';
export const CHUNK_SIDE = 18;
export const CLIMBS = 4;
export const FITS = 1;
export const MAY_FIT = 8;
export const MAY_STAND = 16;
export const STANDS = 2;
export interface Kernel extends Base {
  setChunk(number: number /* u32 */, x: number /* i32 */, y: number /* i32 */, z: number /* i32 */, flags: number /* usize */, weights: number /* usize */): void;
  setUsualWeight(weight: number /* f64 */): void;
  voxelPlaceAt(x: number /* i32 */, y: number /* i32 */, z: number /* i32 */): number;
  flight(state: number /* State */, action: number /* i32 */, argument: number /* u32 */): number;
  setUpFlight(diagonal: boolean /* bool */): void;
  setUpWalk(diagonal: boolean /* bool */, highestStep: number /* i32 */, deepestDrop: number /* i32 */): void;
  walk(state: number /* State */, action: number /* i32 */, argument: number /* u32 */): number;
}
export interface Imports {
  chunkAt(chunkX: number /* i32 */, chunkY: number /* i32 */, chunkZ: number /* i32 */): number;
}
