import { lengthOf } from '../../../cells/metric';
import { Ends } from '../meeting/ends';
import { SIXTEENTHS } from '../rules';
import { patchScale } from './build';
import { FAR } from './patch';
import { Visit } from './visit';

/** Each port's distance to the goal's box. Each part is cut short where it could overflow, which leaves it a bound. */
export function writeBounds(visit: Visit, ends: Ends): void {
  const laneBytes = visit.laneBytes;
  const straight = <i32>min<f64>(lengthOf(0) * ends.weightAcross * patchScale, FAR >> 2);
  const slant = <i32>min<f64>((lengthOf(1) - lengthOf(0)) * ends.weightAcross * patchScale, straight);
  const climb = f32x4.splat(<f32>((lengthOf(0) * ends.weightUp * patchScale) / SIXTEENTHS));
  const most = i32x4.splat((FAR >> 2) / max(straight, 1));
  for (let at = visit.patch.positions, bound = visit.bounds; bound < visit.givers; at += 16, bound += 16) {
    const dx = Ends.distances(v128.load(at), laneOf(ends.lowest, 0), laneOf(ends.highest, 0));
    const dz = Ends.distances(v128.load(at + laneBytes), laneOf(ends.lowest, 2), laneOf(ends.highest, 2));
    const dy = Ends.distances(v128.load(at + 2 * laneBytes), laneOf(ends.lowestFeet, 0), laneOf(ends.highestFeet, 0));
    const flat = i32x4.add(
      i32x4.mul(i32x4.min_s(i32x4.max_s(dx, dz), most), i32x4.splat(straight)),
      i32x4.mul(i32x4.min_s(i32x4.min_s(dx, dz), most), i32x4.splat(slant)),
    );
    // Up to 2^24 a float holds a whole number exactly.
    const up = f32x4.pmin(f32x4.mul(f32x4.convert_i32x4_s(dy), climb), f32x4.splat(<f32>(1 << 24)));
    v128.store(bound, i32x4.add(flat, i32x4.trunc_sat_f32x4_s(up)));
  }
  visit.hasBounds = true;
}

function laneOf(vector: v128, lane: i32): v128 {
  return lane == 0 ? v128.shuffle<i32>(vector, vector, 0, 0, 0, 0) : v128.shuffle<i32>(vector, vector, 2, 2, 2, 2);
}
