import type { Point3 } from '../../../core/input/points';
import { ChunkTable } from '../../../core/map/chunk-table';
import { MOVE, STOP_SIZE, type Route } from '../../../core/moves/route';
import { WalkMove } from '../../generated/bindings';
import type { Ground, Stance } from '../moves/ground';
import { buildsFloor, forEachDug } from '../moves/move-price';

/** Voxels to remove, and then one to place. */
export interface Edits {
  readonly dig: readonly Point3[];
  readonly build: Point3 | undefined;
}

/** A move, with the edits that it takes on the unedited world. */
export interface Hop extends Edits {
  readonly from: Stance;
  readonly to: Stance;
  readonly move: WalkMove;
}

export function hopOf(ground: Ground, from: Stance, to: Stance, move: WalkMove): Hop {
  const dig: Point3[] = [];
  if (move === WalkMove.Link || move === WalkMove.Jump) return { from, to, move, dig, build: undefined };
  forEachDug(ground, from, to, (x, y, z) => dig.push([x, y, z]));
  return { from, to, move, dig, build: buildsFloor(from, to, move) ? [to.x, to.y - 1, to.z] : undefined };
}

export function hopsOf(ground: Ground, route: Route): Hop[] {
  const stanceAt = (at: number): Stance => ground.stanceAt(route[at], route[at + 1], route[at + 2]);
  const hops: Hop[] = [];
  for (let at = STOP_SIZE; at < route.length; at += STOP_SIZE) {
    hops.push(hopOf(ground, hops.at(-1)?.to ?? stanceAt(0), stanceAt(at), route[at + MOVE]));
  }
  return hops;
}

/** The route of at least one hop, with their edits. A voxel that is in the way of several is dug by the first. */
export function routeOf(hops: readonly Hop[]): Route {
  const { x, y, z } = hops[0].from;
  const stops = [x, y, z, WalkMove.Walk];
  const dug = new ChunkTable<true>();
  for (const { to, move, dig, build } of hops) {
    for (const voxel of dig) {
      if (!dug.get(...voxel)) stops.push(...voxel, WalkMove.Dig);
      dug.set(...voxel, true);
    }
    if (build) stops.push(...build, WalkMove.Build);
    stops.push(to.x, to.y, to.z, move);
  }
  return Int32Array.from(stops);
}
