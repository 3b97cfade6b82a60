import type { Point3 } from '../../core/input/points';
import type { World } from '../bot-types';
import type { Mirror } from '../world/mirror';
import { Terrain } from '../world/palette';

/** A door's panel is thinner than this, and a gate's lies further than this from the block's faces. */
const PANEL = 0.25;

/** Whether a body at a position is in a door or a shut gate. */
export function isInDoor([x, y, z]: Point3, mirror: Mirror): boolean {
  const isDoor = (terrain: number): boolean => terrain === Terrain.OpenDoor || terrain === Terrain.ShutDoor;
  return isDoor(mirror.terrainAt(x, y, z)) || isDoor(mirror.terrainAt(x, y + 1, z));
}

/** The door or gate that bars a step along x or z as things stand, if any. An open door bars the way past its side. */
export function doorBetween(from: Point3, to: Point3, world: World, mirror: Mirror): Point3 | undefined {
  const { blocks } = mirror.palette;
  const axis = from[0] === to[0] ? 2 : 0;
  if (from[axis] === to[axis]) return undefined;
  for (const [here, other] of [
    [from, to],
    [to, from],
  ]) {
    const [x, , z] = here;
    for (let y = here[1]; y <= Math.max(from[1], to[1]) + 1; y++) {
      const state = world.getBlockStateId({ x, y, z });
      const [shape] = blocks.shapesOf(state);
      if (!blocks.kindOf(state).door || !shape || !isInDoor([x, y, z], mirror)) continue;
      const isGate = shape[4] > 1;
      const isOnFace = other[axis] > here[axis] ? shape[axis] > 1 - PANEL : shape[axis + 3] < PANEL;
      if (isGate || isOnFace) return [x, y, z];
    }
  }
  return undefined;
}

/**
 * A door's panel is in the way of a diagonal step beside it. Both ways round such a step are legal, so this gives the
 * corner of the one that has no door, if either has none.
 */
export function cornerRoundDoor(from: Point3, to: Point3, mirror: Mirror): Point3 | undefined {
  if (from[0] === to[0] || from[2] === to[2]) return undefined;
  const y = Math.max(from[1], to[1]);
  const corners: Point3[] = [
    [from[0], y, to[2]],
    [to[0], y, from[2]],
  ];
  if (![from, to, ...corners].some((at) => isInDoor(at, mirror))) return undefined;
  return corners.find((at) => !isInDoor(at, mirror)) ?? corners[0];
}
