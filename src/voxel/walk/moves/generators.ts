// A walker's moves, kind by kind. The kernel lists the same ones in the same order.
//
// A step up rises in the agent's own column and a drop falls in the one beside it. Backward the two swap columns, so
// one piece of code serves both directions.

import { DX, DY as DZ } from '../../../cells/map/directions';
import { Footing, SIXTEENTHS, Trait, WalkMove } from '../../generated/bindings';
import { kindOfStep, type Expansion } from './expansion';
import type { Stance } from './ground';
import { jumps } from './jumps';

export function generateMoves(at: Expansion): void {
  const { diagonal, diagonalSteps, jump } = at.walker.rules;
  let walkable = 0;
  for (let side = 0; side < 8; side += 2) if (straightSteps(at, DX[side], DZ[side])) walkable |= 1 << side;
  for (let corner = 1; diagonal && corner < 8; corner += 2) {
    const beside = (1 << (corner - 1)) | (1 << ((corner + 1) & 7));
    if ((walkable & beside) === beside) diagonalWalk(at, DX[corner], DZ[corner]);
  }
  verticalMove(at, 1);
  verticalMove(at, -1);
  for (let corner = 1; diagonalSteps && corner < 8; corner += 2) stepsAcrossCorner(at, DX[corner], DZ[corner]);
  for (let side = 0; jump > 0 && side < 8; side += 2) jumps(at, DX[side], DZ[side]);
}

/** The walk, steps up and drops to one side. Returns whether the agent could stand there, on this level. */
function straightSteps(at: Expansion, dx: number, dz: number): boolean {
  const { y } = at.here;
  const x = at.here.x + dx;
  const z = at.here.z + dz;
  const beside = at.stanceAt(x, y, z);
  straightStep(at, beside);
  for (let rise = 1; rise <= at.above; rise++) straightStep(at, at.stanceAt(x, y + rise, z));
  for (let depth = 1; depth <= at.below && at.passes(x, y - depth + 1, z, !at.backward, depth); depth++) {
    straightStep(at, at.stanceAt(x, y - depth, z));
  }
  return beside?.footing === Footing.Stands;
}

function straightStep(at: Expansion, there: Stance | undefined): void {
  if (!there) return;
  const { ground } = at;
  const from = at.from(there);
  const to = at.to(there);
  const rise = to.feet - from.feet;
  if (!at.allows(rise, to)) return;
  if (to.footing === Footing.Built && (to.y !== from.y || !ground.hasFloor(from))) return;
  if (-rise > at.walker.drop && ground.layers(to.x, to.y, from.y - 1, to.z) & Trait.Solid) return;
  const overhead = overheadOf(at, from, to);
  if (!(overhead & Trait.Hard) && at.isKnown(overhead)) at.visitor.move(from, to, kindOfStep(rise));
}

/** The traits of what the body passes over either end of a step, which it takes at the height of the higher one. */
function overheadOf({ ground }: Expansion, from: Stance, to: Stance): Trait {
  return ground.layers(from.x, from.head + 1, to.head, from.z) | ground.layers(to.x, to.head + 1, from.head, to.z);
}

function diagonalWalk(at: Expansion, dx: number, dz: number): void {
  const { x, y, z, feet, head } = at.here;
  const there = at.stanceAt(x + dx, y, z + dz);
  if (there?.feet !== feet || at.to(there).footing !== Footing.Stands) return;
  if (at.walker.isUneven && !(at.isClear(x + dx, y, z, feet, head) && at.isClear(x, y, z + dz, feet, head))) return;
  at.visitor.move(at.from(there), at.to(there), WalkMove.Walk);
}

/** A climb by one, or else a tower up or a shaft down. */
function verticalMove(at: Expansion, dy: number): void {
  const { ground, walker } = at;
  const { x, y, z } = at.here;
  const isRising = dy > 0 !== at.backward;
  const climbs = ((ground.layer(x, y, z) | ground.layer(x, y + dy, z)) & Trait.Climbable) !== 0;
  const canEdit = isRising ? walker.builds : walker.digs;
  const mayClimb = walker.climbs && ground.layers(x, y + dy, y + dy + walker.layersAt(0) - 1, z) & Trait.Missing;
  const there = climbs || canEdit || mayClimb ? at.stanceAt(x, y + dy, z) : undefined;
  if (!there) return;
  const from = at.from(there);
  const to = at.to(there);
  if (!isRising && (from.footing === Footing.Built || to.footing === Footing.Built)) return;
  if (climbs && to.footing !== Footing.Built) at.visitor.move(from, to, WalkMove.Climb);
  else if (canEdit && !isRising) at.visitor.move(from, to, WalkMove.Drop);
  else if (canEdit && canTower(at, from, to)) at.visitor.move(from, to, WalkMove.StepUp);
}

/** The body hops, and lands on a whole voxel. */
function canTower({ ground, walker }: Expansion, from: Stance, to: Stance): boolean {
  const isInReach = to.feet - from.feet <= Math.max(walker.stepUp, SIXTEENTHS);
  return isInReach && to.feet === to.y * SIXTEENTHS && ground.hasFloor(from);
}

/** The steps up and drops to one corner. */
function stepsAcrossCorner(at: Expansion, dx: number, dz: number): void {
  const { x, y, z } = at.here;
  for (let rise = 0; rise <= at.above; rise++) {
    // Nothing is dug on a diagonal.
    if ((at.ground.layer(x + dx, y + rise, z) | at.ground.layer(x, y + rise, z + dz)) & Trait.Solid) continue;
    if (!at.passes(x + dx, y + rise, z, false) || !at.passes(x, y + rise, z + dz, false)) continue;
    if (rise > 0 || at.walker.isUneven) diagonalStep(at, at.stanceAt(x + dx, y + rise, z + dz));
    if (rise > 0) continue;
    for (let depth = 1; depth <= at.below && at.passes(x + dx, y - depth + 1, z + dz, !at.backward, depth); depth++) {
      if (!at.backward && at.ground.layer(x + dx, y - depth + 1, z + dz) & Trait.Solid) break;
      diagonalStep(at, at.stanceAt(x + dx, y - depth, z + dz));
    }
  }
}

function diagonalStep(at: Expansion, there: Stance | undefined): void {
  if (!there) return;
  const from = at.from(there);
  const to = at.to(there);
  const rise = to.feet - from.feet;
  if (to.footing !== Footing.Stands || (rise === 0 && to.y === from.y) || !at.allows(rise, to)) return;
  const y = Math.max(from.y, to.y);
  const feet = Math.max(from.feet, to.feet);
  const head = Math.max(from.head, to.head);
  if (!at.isClear(from.x, y, to.z, feet, head) || !at.isClear(to.x, y, from.z, feet, head)) return;
  if (at.isOpen(overheadOf(at, from, to))) at.visitor.move(from, to, kindOfStep(rise));
}
