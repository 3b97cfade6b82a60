// What travels over the socket. Chunks are binary, and everything else is JSON.
import type { Point3 } from 'wayvox';
import type { MobName } from './mob-kinds';

export const TICKS_PER_SECOND = 20;
export const CHUNK_SIDE = 16;
/** How far from a player a tool works, in voxels. */
export const REACH = 24;

export const TOOLS = ['dig', 'brick', 'ladder', 'torch'] as const;
export type Tool = (typeof TOOLS)[number];

/** Holds until the next one, and for at least one tick. `x` and `z` are a direction, each from -1 to 1, and `rise` jumps or climbs. */
export interface MoveCommand {
  type: 'move';
  x: number;
  z: number;
  rise: boolean;
}

export interface UseCommand {
  type: 'use';
  tool: Tool;
  at: Point3;
}

/** All that a client may say. The server decides what comes of it. */
export type Command = MoveCommand | UseCommand;

/** A voxel whose block or light has changed. */
export type Edit = [x: number, y: number, z: number, block: number, light: number];
/** The middle of a mob's feet, and how many points of its route are still ahead. */
export type MobState = [x: number, y: number, z: number, pointsLeft: number];
export type Route = [mob: number, points: Point3[]];

/** Why a player's tool did nothing, in words for that player. */
export type Refusal = [player: number, reason: string];

export interface PlayerState {
  id: number;
  position: Point3;
  timesCaught: number;
}

/** The first message. The chunks follow it. */
export interface Welcome {
  type: 'welcome';
  playerId: number;
  size: Point3;
  /** A mob's id is its index here. */
  mobs: MobName[];
  routes: Route[];
}

export interface Update {
  type: 'update';
  edits: Edit[];
  refusals: Refusal[];
  players: PlayerState[];
  mobs: MobState[];
  /** Only those that were planned in this tick. */
  routes: Route[];
  /** Searches that are still in a queue. */
  waiting: number;
  tickMs: number;
}

/** `blocks` and `light` run x fastest, then y, then z. */
export interface Chunk {
  /** In chunks, not voxels. */
  at: Point3;
  blocks: Uint8Array;
  light: Uint8Array;
}

export function encodeChunk({ at, blocks, light }: Chunk): Uint8Array {
  const bytes = new Uint8Array(3 + blocks.length + light.length);
  bytes.set(at);
  bytes.set(blocks, 3);
  bytes.set(light, 3 + blocks.length);
  return bytes;
}

export function decodeChunk(bytes: Uint8Array): Chunk {
  const middle = 3 + CHUNK_SIDE ** 3;
  return { at: [bytes[0], bytes[1], bytes[2]], blocks: bytes.subarray(3, middle), light: bytes.subarray(middle) };
}
