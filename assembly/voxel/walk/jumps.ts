import { above, allows, below, emit, from, here, isBackward, isClear, isKnown, isOpen } from './expansion';
import { deeper, look, passes, to } from './expansion';
import { isAvoided, layer, layers } from './ground';
import { Footing, levelsWithin, rules, SIXTEENTHS, Trait, WalkMove } from './rules';

/** The jumps to one side. The gap lies on the level of the take-off, which backward may be any of several. */
export function jumps(dx: i32, dz: i32): void {
  const y = here.y;
  const up = levelsWithin(min(rules.stepUp, SIXTEENTHS));
  for (let level = isBackward ? y - up : y; level <= (isBackward ? y + above : y); level++) {
    for (let gap = 1; gap <= rules.jump && isGap(here.x + gap * dx, level, here.z + gap * dz); gap++) {
      const x = here.x + (gap + 1) * dx;
      const z = here.z + (gap + 1) * dz;
      for (let rise = 0; rise <= (isBackward ? 0 : up); rise++) if (look(x, level + rise, z)) jump();
      for (
        let depth = 1;
        !isBackward && depth <= below && passes(x, y - depth + 1, z, true, depth);
        depth = deeper(x, z, depth)
      ) {
        if (look(x, y - depth, z)) jump();
      }
    }
  }
}

/** Whether the body is airborne at a position. */
function isGap(x: i32, y: i32, z: i32): bool {
  const under = layer(x, y - 1, z);
  if (under & Trait.Floor || layer(x, y, z) & Trait.Solid) return false;
  return passes(x, y, z, true, 0) && passes(x, y + 1, z, false, 0) && isKnown(under);
}

function jump(): void {
  const rise = to.feet - from.feet;
  if (to.footing != Footing.Stands || rise > SIXTEENTHS || !allows(rise)) return;
  const head = from.head + 1;
  if (isAvoided(from.x, from.y + 1, from.z) || !isOpen(layer(from.x, head, from.z))) return;
  const dx = i32(to.x > from.x) - i32(to.x < from.x);
  const dz = i32(to.z > from.z) - i32(to.z < from.z);
  for (let x = from.x + dx, z = from.z + dz; x != to.x || z != to.z; x += dx, z += dz) {
    if (!isClear(x, from.y, z, from.feet, head)) return;
  }
  if (rise <= 0 && (isAvoided(to.x, from.y + 1, to.z) || !isOpen(layers(to.x, to.y, head, to.z)))) return;
  emit(WalkMove.Jump);
}
