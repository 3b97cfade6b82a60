// Generated from assembly/ by `npm run build:kernel`. The offsets of records are in bytes.
import type { Kernel as Base } from '../../core/generated/bindings';
export const MAX_CHAINS = 15;
export const enum Arc { costBits = 0, far = 4, bytes = 8 }
export const ENTERS = 2;
export const LEAVES = 1;
export const enum Waypoint { firstArc = 0, arcCount = 4, x = 8, y = 16, bytes = 24 }
export interface Kernel extends Base {
  addGate(state: number /* State */, place: number /* u32 */): void;
  allocateChains(places: number /* u32 */): void;
  closeChains(place: number /* u32 */): void;
  openChains(place: number /* u32 */, count: number /* u32 */): void;
  setChain(place: number /* u32 */, index: number /* u32 */, cost: number /* f64 */, far: number /* u32 */, passes: number /* u32 */): number;
  takeChains(state: number /* State */): void;
  graphLinks(state: number /* State */, action: number /* i32 */, argument: number /* u32 */): number;
  inspectWaypoint(place: number /* u32 */): void;
  allocateWaypoints(count: number /* u32 */, bytesEach: number /* usize */): number;
}
