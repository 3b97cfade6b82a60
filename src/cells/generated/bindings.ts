// Generated from assembly/ by `npm run build:kernel`. The offsets of records are in bytes.
import type { Kernel as Base } from '../../core/generated/bindings';
export const STEPS_X = 36890;
export const STEPS_Y = 425;
export interface Kernel extends Base {
  addLink(fromX: number /* i32 */, fromY: number /* i32 */, fromZ: number /* i32 */, x: number /* i32 */, y: number /* i32 */, z: number /* i32 */, cost: number /* f64 */, backward: boolean /* bool */): void;
  clearLinks(count: number /* u32 */): void;
  removeLinks(x: number /* i32 */, y: number /* i32 */, z: number /* i32 */): void;
  setLengths(straight: number /* f64 */, acrossTwo: number /* f64 */, acrossThree: number /* f64 */): void;
}
