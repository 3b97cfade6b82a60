// A walker's moves, kind by kind. The host lists the same ones in the same order.
//
// A step up rises in the agent's own column and a drop falls in the one beside it. Backward the two swap columns, so
// one piece of code serves both directions.

import { STEPS_X, STEPS_Y } from '../../cells/compass';
import { above, allows, begin, below, emit, from, here, isBackward, isClear, isKnown, isOpen } from './expansion';
import { deeper, look, passes, there, to } from './expansion';
import { hasFloor, layer, layers } from './ground';
import { jumps } from './jumps';
import { Footing, layersAt, rules, SIXTEENTHS, Trait, WalkMove } from './rules';

function stepX(direction: i32): i32 {
  return ((STEPS_X >> (2 * direction)) & 3) - 1;
}

function stepZ(direction: i32): i32 {
  return ((STEPS_Y >> (2 * direction)) & 3) - 1;
}

/** Lists the moves out of a position or, backward, those into it. */
export function generateMoves(x: i32, y: i32, z: i32, backward: bool): void {
  if (!begin(x, y, z, backward)) return;
  let walkable = 0;
  for (let side = 0; side < 8; side += 2) walkable |= i32(straightSteps(x + stepX(side), y, z + stepZ(side))) << side;
  for (let corner = 1; rules.diagonal && corner < 8; corner += 2) {
    const beside = (1 << (corner - 1)) | (1 << ((corner + 1) & 7));
    if ((walkable & beside) == beside) diagonalWalk(x + stepX(corner), y, z + stepZ(corner));
  }
  for (let dy = 1; dy >= -1 && (rules.climbs || rules.builds || rules.digs); dy -= 2) verticalMove(x, y, z, dy);
  for (let corner = 1; rules.diagonalSteps && corner < 8; corner += 2)
    stepsAcrossCorner(x + stepX(corner), y, z + stepZ(corner));
  for (let side = 0; rules.jump > 0 && side < 8; side += 2) jumps(stepX(side), stepZ(side));
}

/** The walk, steps up and drops to one side. Returns whether the agent could stand there, on this level. */
function straightSteps(x: i32, y: i32, z: i32): bool {
  const canEnter = look(x, y, z);
  const stands = canEnter && there.footing == Footing.Stands;
  if (canEnter) straightStep();
  for (let rise = 1; rise <= above; rise++) if (look(x, y + rise, z)) straightStep();
  for (let depth = 1; depth <= below && passes(x, y - depth + 1, z, !isBackward, depth); depth = deeper(x, z, depth)) {
    if (look(x, y - depth, z)) straightStep();
  }
  return stands;
}

function straightStep(): void {
  const rise = to.feet - from.feet;
  if (!allows(rise)) return;
  if (to.footing == Footing.Built && (to.y != from.y || !hasFloor(from))) return;
  if (-rise > rules.drop && layers(to.x, to.y, from.y - 1, to.z) & Trait.Solid) return;
  const traits = overhead();
  if (!(traits & Trait.Hard) && isKnown(traits)) emit(kindOfStep(rise));
}

function kindOfStep(rise: i32): WalkMove {
  return rise > 0 ? WalkMove.StepUp : rise < 0 ? WalkMove.Drop : WalkMove.Walk;
}

/** The traits of what the body passes over either end of a step, which it takes at the height of the higher one. */
function overhead(): u32 {
  if (from.head == to.head) return 0;
  return layers(from.x, from.head + 1, to.head, from.z) | layers(to.x, to.head + 1, from.head, to.z);
}

function diagonalWalk(x: i32, y: i32, z: i32): void {
  const feet = here.feet;
  if (!look(x, y, z) || there.feet != feet || to.footing != Footing.Stands) return;
  if (rules.isUneven && !(isClear(x, y, here.z, feet, here.head) && isClear(here.x, y, z, feet, here.head))) return;
  emit(WalkMove.Walk);
}

/** A climb by one, or else a tower up or a shaft down. */
function verticalMove(x: i32, y: i32, z: i32, dy: i32): void {
  const isRising = dy > 0 != isBackward;
  const climbs = ((layer(x, y, z) | layer(x, y + dy, z)) & Trait.Climbable) != 0;
  const canEdit = isRising ? rules.builds : rules.digs;
  if (!climbs && !canEdit && !(rules.climbs && layers(x, y + dy, y + dy + layersAt(0) - 1, z) & Trait.Missing)) return;
  if (!look(x, y + dy, z)) return;
  if (!isRising && (from.footing == Footing.Built || to.footing == Footing.Built)) return;
  if (climbs && to.footing != Footing.Built) emit(WalkMove.Climb);
  else if (canEdit && !isRising) emit(WalkMove.Drop);
  else if (canEdit && canTower()) emit(WalkMove.StepUp);
}

/** The body hops, and lands on a whole voxel. */
function canTower(): bool {
  return to.feet - from.feet <= max(rules.stepUp, SIXTEENTHS) && to.feet == to.y * SIXTEENTHS && hasFloor(from);
}

/** The steps up and drops to one corner. */
function stepsAcrossCorner(x: i32, y: i32, z: i32): void {
  for (let rise = 0; rise <= above; rise++) {
    // Nothing is dug on a diagonal.
    if ((layer(x, y + rise, here.z) | layer(here.x, y + rise, z)) & Trait.Solid) continue;
    if (!passes(x, y + rise, here.z, false, 0) || !passes(here.x, y + rise, z, false, 0)) continue;
    if ((rise > 0 || rules.isUneven) && look(x, y + rise, z)) diagonalStep();
    if (rise > 0) continue;
    for (
      let depth = 1;
      depth <= below && passes(x, y - depth + 1, z, !isBackward, depth);
      depth = deeper(x, z, depth)
    ) {
      if (!isBackward && layer(x, y - depth + 1, z) & Trait.Solid) break;
      if (look(x, y - depth, z)) diagonalStep();
    }
  }
}

function diagonalStep(): void {
  const rise = to.feet - from.feet;
  if (to.footing != Footing.Stands || (rise == 0 && to.y == from.y) || !allows(rise)) return;
  const y = max(from.y, to.y);
  const feet = max(from.feet, to.feet);
  const head = max(from.head, to.head);
  if (!isClear(from.x, y, to.z, feet, head) || !isClear(to.x, y, from.z, feet, head)) return;
  if (isOpen(overhead())) emit(kindOfStep(rise));
}
