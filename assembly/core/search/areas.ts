import { List } from '../memory';

/** The positions at which a body is within `radius` of a centre or, with `away`, at least that far from it. */
@unmanaged
export class Area {
  x: f64;
  y: f64;
  z: f64;
  radius: f64;
  /** How far the body reaches past its position along each axis. */
  reachX: f64;
  reachY: f64;
  reachZ: f64;
  /** 1, or -1 for the positions away from the centre. */
  sign: f64;
}

/** The least straight distance left to go to any of the areas, exactly as the js engine computes it. */
export function leastGap(areas: List, x: f64, y: f64, z: f64): f64 {
  let least = Infinity;
  for (let at = areas.start; at < areas.end; at += offsetof<Area>()) {
    const area = changetype<Area>(at);
    const dx = offset(area.x, x, area.reachX);
    const dy = offset(area.y, y, area.reachY);
    const dz = offset(area.z, z, area.reachZ);
    const gap = (sqrt(dx * dx + dy * dy + dz * dz) - area.radius) * area.sign;
    // Unlike `min`, this need not look out for NaN.
    if (gap < least) least = gap;
  }
  return max(least, 0);
}

/** How far a coordinate lies from the nearest of the body's cells along one axis. */
function offset(target: f64, first: f64, reach: f64): f64 {
  return target - (reach == 0 ? first : min(max(nearest(target), first), first + reach));
}

/** The host answers for goals of other shapes, and for long lists. It takes a place as `locate` writes it. */
export declare function isInGoal(x: i32, y: i32, z: i32): bool;

/** The distance left to go, which need be exact only up to `limit`. */
export declare function gapToGoal(x: i32, y: i32, z: i32, limit: f64): f64;
