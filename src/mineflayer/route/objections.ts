// A walker has a few moves that the controller cannot make, and `Movements` have settings that no rule expresses. They
// only ever forbid a move or make it dearer, so a cheapest path that meets none of them is still the cheapest.

import type { Point3 } from '../../core/input/points';
import type { PathStep } from '../../core/query/path';
import { vectorAt } from '../bot-types';
import { HandOver } from '../hand-over';
import { canOpen, Terrain } from '../world/palette';
import { cornerRoundDoor, doorBetween, isInDoor } from './doors';
import { mustClear, type Scene } from './scene';

/** How to search again so as not to make some move. */
export type Objection =
  | { readonly to: 'jump'; readonly widest: number }
  | { readonly to: 'building' | 'entities' }
  | { readonly to: 'place'; readonly place: Point3 };

/** The controller often misses a jump over a wider gap to a higher floor. */
const WIDEST_RISING_GAP = 2;
/** A jump adds its own height to the fall, so one to a lower floor than this hurts. */
const DEEPEST_JUMP = 1;

/** @throws HandOver if searching again would not help. */
export function objectionTo(from: Point3, step: PathStep<Point3>, scene: Scene): Objection | undefined {
  const { to } = step;
  checkExclusions(step, scene);
  if (to[1] < from[1] && scene.mirror.terrainAt(...to) === Terrain.Depths)
    throw new HandOver('the way leads under water');
  if (step.kind === 'jump' && !canJump(from, to, scene)) {
    return { to: 'jump', widest: Math.abs(to[0] - from[0]) + Math.abs(to[2] - from[2]) - 2 };
  }
  const isTower = step.build.length > 0 && to[0] === from[0] && to[2] === from[2];
  if (isTower && !scene.movements.allow1by1towers) return { to: 'building' };
  if (!canEdit(from, step, isTower, scene) || !canPassDoors(from, step, scene)) return { to: 'place', place: to };
  return undefined;
}

export function meetsEntity({ to: [x, y, z] }: PathStep<Point3>, { entities }: Scene): boolean {
  return entities.areAt(x, y, z) || entities.areAt(x, y + 1, z);
}

function checkExclusions({ to, dig, build }: PathStep<Point3>, { bot, movements }: Scene): void {
  const check = (kind: 'Step' | 'Break' | 'Place', blocks: () => Point3[]): void => {
    if (movements[`exclusionAreas${kind}`].length === 0) return;
    const isExcluded = (at: Point3): boolean =>
      movements[`exclusion${kind}`](movements.getBlock(vectorAt(bot, at), 0, 0, 0)) !== 0;
    if (blocks().some(isExcluded)) throw new HandOver(`the way meets one of exclusionAreas${kind}`);
  };
  check('Step', () => [to, [to[0], to[1] + 1, to[2]], ...dig]);
  check('Break', () => dig);
  check('Place', () => (build.length > 0 ? [...build, to] : []));
}

function canJump(from: Point3, to: Point3, { mirror, finder }: Scene): boolean {
  const [dx, dz] = [to[0] - from[0], to[2] - from[2]];
  const run = Math.abs(dx + dz);
  const rise = finder.feetAt(to) - finder.feetAt(from);
  if (rise < -DEEPEST_JUMP || (rise > 0 && run - 1 > WIDEST_RISING_GAP) || isHeldUp(mirror.terrainAt(...from)))
    return false;
  for (let i = 0; i < run; i++) {
    if (isInDoor([from[0] + i * Math.sign(dx), from[1], from[2] + i * Math.sign(dz)], mirror)) return false;
  }
  return !isInDoor(to, mirror);
}

function isHeldUp(terrain: number): boolean {
  return terrain === Terrain.Water || terrain === Terrain.Depths || terrain === Terrain.Ladder;
}

function canEdit(from: Point3, { dig, build }: PathStep<Point3>, isTower: boolean, scene: Scene): boolean {
  if (dig.length + build.length === 0) return true;
  const { bot, mirror, movements, entities } = scene;
  const terrain = mirror.terrainAt(...from);
  // The controller digs only with its feet on the ground, and cannot hop out of water.
  const isAfloat = isHeldUp(terrain) && !mirror.palette.isFloor(mirror.terrainAt(from[0], from[1] - 1, from[2]));
  if (isAfloat || (isTower && (terrain === Terrain.Water || terrain === Terrain.Depths))) return false;
  if (movements.dontMineUnderFallingBlock && dig.some(([x, y, z]) => entities.areAt(x, y + 1, z))) return false;
  return build.every((at) => {
    if (entities.areAt(...at) || at[1] >= scene.top) return false;
    return !mustClear(at, scene) || movements.safeToBreak(movements.getBlock(vectorAt(bot, at), 0, 0, 0));
  });
}

function canPassDoors(from: Point3, { to, kind }: PathStep<Point3>, { bot, mirror, movements }: Scene): boolean {
  const passes = (a: Point3, b: Point3): boolean => {
    const door = isInDoor(a, mirror) || isInDoor(b, mirror) ? doorBetween(a, b, bot.world, mirror) : undefined;
    return !door || canOpen(mirror.palette.blocks.kindOf(bot.world.getBlockStateId(vectorAt(bot, door))), movements);
  };
  const corner = cornerRoundDoor(from, to, mirror);
  return corner ? kind === 'walk' && passes(from, corner) && passes(corner, to) : passes(from, to);
}
