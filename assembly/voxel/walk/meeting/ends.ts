// What steers the two sides of a meeting: bounds on the way from the start to a place, and from there to the goal.

import { lengthOf } from '../../../cells/metric';
import { feetAt } from '../ground';
import { Places } from '../places';
import { SIXTEENTHS } from '../rules';

/** Both bounds are worked out at once. In every pair of lanes the first is for the goal and the second for the start. */
@unmanaged
export class Ends {
  /** The boxes around the two ends: pairs for x and z, and a pair for the height of the feet. */
  lowest: v128;
  highest: v128;
  lowestFeet: v128;
  highestFeet: v128;
  /** What a straight step, the extra of a diagonal one and a sixteenth of a climb add to each bound, times its share. */
  straight: v128;
  slant: v128;
  climb: v128;
  /** The least that a unit of length costs, along the ground and up or down. */
  weightAcross: f64;
  weightUp: f64;

  /** Begins with the start, and with no goal. */
  begin(start: u32, weightAcross: f64, weightUp: f64): void {
    const row = Places.at(start);
    const feet = feetAt(row.x, row.y, row.z);
    this.lowest = i32x4(i32.MAX_VALUE, row.x, i32.MAX_VALUE, row.z);
    this.highest = i32x4(i32.MIN_VALUE, row.x, i32.MIN_VALUE, row.z);
    this.lowestFeet = i32x4(i32.MAX_VALUE, feet, 0, 0);
    this.highestFeet = i32x4(i32.MIN_VALUE, feet, 0, 0);
    this.weightAcross = weightAcross;
    this.weightUp = weightUp;
  }

  addGoal(place: u32): void {
    const row = Places.at(place);
    const feet = feetAt(row.x, row.y, row.z);
    this.lowest = i32x4.min_s(this.lowest, i32x4(row.x, i32.MAX_VALUE, row.z, i32.MAX_VALUE));
    this.highest = i32x4.max_s(this.highest, i32x4(row.x, i32.MIN_VALUE, row.z, i32.MIN_VALUE));
    this.lowestFeet = i32x4.min_s(this.lowestFeet, i32x4(feet, i32.MAX_VALUE, 0, 0));
    this.highestFeet = i32x4.max_s(this.highestFeet, i32x4(feet, i32.MIN_VALUE, 0, 0));
  }

  /** How many steps the start is from the goal's box, if nothing is in the way. */
  get steps(): i32 {
    const start = v128.shuffle<i32>(this.lowest, this.lowest, 1, 1, 3, 3);
    const across = Ends.distances(start, this.lowest, this.highest);
    return max(i32x4.extract_lane(across, 0), i32x4.extract_lane(across, 2));
  }

  /** Has the bound to the goal count this many times, and the one from the start the rest of 2. */
  share(ofGoal: f64): void {
    const shares = f64x2(ofGoal, 2 - ofGoal);
    this.straight = f64x2.mul(shares, f64x2.splat(lengthOf(0) * this.weightAcross));
    this.slant = f64x2.mul(shares, f64x2.splat((lengthOf(1) - lengthOf(0)) * this.weightAcross));
    this.climb = f64x2.mul(shares, f64x2.splat((lengthOf(0) * this.weightUp) / SIXTEENTHS));
  }

  /** A position's bound to the goal less its bound from the start, each times its share. */
  @inline lead(x: i32, feet: i32, z: i32): f64 {
    const across = Ends.distances(i32x4(x, x, z, z), this.lowest, this.highest);
    const swapped = v128.shuffle<i32>(across, across, 2, 3, 0, 1);
    const up = Ends.distances(i32x4.splat(feet), this.lowestFeet, this.highestFeet);
    const flat = f64x2.add(
      priced(i32x4.max_s(across, swapped), this.straight),
      priced(i32x4.min_s(across, swapped), this.slant),
    );
    const bounds = f64x2.add(flat, priced(up, this.climb));
    return f64x2.extract_lane(bounds, 0) - f64x2.extract_lane(bounds, 1);
  }

  /** How far each lane lies outside its range. */
  @inline static distances(at: v128, lowest: v128, highest: v128): v128 {
    return i32x4.max_s(i32x4.max_s(i32x4.sub(lowest, at), i32x4.sub(at, highest)), i32x4.splat(0));
  }

  leadOf(place: u32): f64 {
    const row = Places.at(place);
    return this.lead(row.x, feetAt(row.x, row.y, row.z), row.z);
  }
}

function priced(counts: v128, prices: v128): v128 {
  return f64x2.mul(f64x2.convert_low_i32x4_s(counts), prices);
}
