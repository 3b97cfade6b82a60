import { Footing, SIXTEENTHS, Trait, WalkMove } from '../../generated/bindings';
import type { Expansion } from './expansion';
import type { Stance } from './ground';

/** The jumps to one side. The gap lies on the level of the take-off, which backward may be any of several. */
export function jumps(at: Expansion, dx: number, dz: number): void {
  const { walker, backward } = at;
  const { x, y, z } = at.here;
  const up = walker.levelsWithin(Math.min(walker.stepUp, SIXTEENTHS));
  for (let level = backward ? y - up : y; level <= (backward ? y + at.above : y); level++) {
    for (let gap = 1; gap <= walker.rules.jump && isGap(at, x + gap * dx, level, z + gap * dz); gap++) {
      const i = x + (gap + 1) * dx;
      const k = z + (gap + 1) * dz;
      for (let rise = 0; rise <= (backward ? 0 : up); rise++) jump(at, at.stanceAt(i, level + rise, k));
      for (let depth = 1; !backward && depth <= at.below && at.passes(i, y - depth + 1, k, true, depth); depth++) {
        jump(at, at.stanceAt(i, y - depth, k));
      }
    }
  }
}

/** Whether the body is airborne at a position. */
function isGap(at: Expansion, x: number, y: number, z: number): boolean {
  const below = at.ground.layer(x, y - 1, z);
  if (below & Trait.Floor || at.ground.layer(x, y, z) & Trait.Solid) return false;
  return at.passes(x, y, z, true) && at.passes(x, y + 1, z, false) && at.isKnown(below);
}

function jump(at: Expansion, there: Stance | undefined): void {
  if (!there) return;
  const { ground, avoided } = at;
  const from = at.from(there);
  const to = at.to(there);
  const rise = to.feet - from.feet;
  if (to.footing !== Footing.Stands || rise > SIXTEENTHS || !at.allows(rise, to)) return;
  const head = from.head + 1;
  if (avoided?.touches(from.x, from.y + 1, from.z) || !at.isOpen(ground.layer(from.x, head, from.z))) return;
  const dx = Math.sign(to.x - from.x);
  const dz = Math.sign(to.z - from.z);
  for (let x = from.x + dx, z = from.z + dz; x !== to.x || z !== to.z; x += dx, z += dz) {
    if (!at.isClear(x, from.y, z, from.feet, head)) return;
  }
  if (rise <= 0 && (avoided?.touches(to.x, from.y + 1, to.z) || !at.isOpen(ground.layers(to.x, to.y, head, to.z))))
    return;
  at.visitor.move(from, to, WalkMove.Jump);
}
