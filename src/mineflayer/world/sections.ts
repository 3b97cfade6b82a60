// Reads a section, 16 blocks each way, out of a column of prismarine-chunk without making an object for any block.

import { CHUNK_VOLUME, indexInChunk, type Chunk } from '../../voxel/map/chunks';
import type { Column, Position } from '../bot-types';

/** From Minecraft 1.16 on: 64-bit words, each as two halves with the low one first. No value spans two words. */
interface PackedValues {
  readonly data: Uint32Array;
  readonly bitsPerValue: number;
  readonly valuesPerLong: number;
}

/** A section, up to 1.17. From 1.18 on a section's `data` is one, and may be a single `value`. */
interface Container {
  readonly data?: Container | PackedValues;
  readonly palette?: readonly number[] | null;
  readonly value?: number;
}

/** The lowest y of a column, and the first above it. */
export function rangeOf({ minY = 0, worldHeight = 256 }: Column): [bottom: number, top: number] {
  return [minY, minY + worldHeight];
}

/** The states that a section may hold, or `undefined` if it keeps no list of them. */
export function statesIn(column: Column, cy: number): readonly number[] | undefined {
  if (!column.sections) return undefined;
  const container = containerOf(column, cy);
  if (!container) return [0];
  return container.value === undefined ? (container.palette ?? undefined) : [container.value];
}

/**
 * @param terrains by state
 * @param cursor a vector of the bot's own class, which the oldest columns need; it is overwritten
 */
export function readSection(column: Column, cy: number, terrains: Uint8Array, cursor: Position): Chunk {
  const states = statesIn(column, cy);
  const table = states ? new Uint8Array(states.map((state) => terrains[state])) : terrains;
  if (states && table.every((terrain) => terrain === table[0])) return table[0];
  const values = column.sections && containerOf(column, cy)?.data;
  if (!isPacked(values)) return readBlockByBlock(column, cy, terrains, cursor);
  return values.bitsPerValue === 4 ? unpackNibbles(values.data, table) : unpack(values, table);
}

function containerOf(column: Column, cy: number): Container | undefined {
  const section = column.sections?.[cy - (rangeOf(column)[0] >> 4)] as Container | null | undefined;
  if (!section) return undefined;
  return 'get' in section ? (section.data as Container) : section;
}

function isPacked(values: object | undefined): values is PackedValues {
  return values !== undefined && 'valuesPerLong' in values && (values as PackedValues).data instanceof Uint32Array;
}

/** Minecraft runs x, z, y where a chunk runs x, y, z. */
function placeOf(index: number): number {
  return (index & 15) | ((index >> 4) & 0xf0) | ((index & 0xf0) << 4);
}

/** The usual case, of up to 16 states. Half a word is half a row, and is often the same as the one before. */
function unpackNibbles(halves: Uint32Array, table: Uint8Array): Uint8Array {
  const fours = new Int32Array(CHUNK_VOLUME / 4);
  const fourOf = (bits: number): number =>
    table[bits & 15] |
    (table[(bits >> 4) & 15] << 8) |
    (table[(bits >> 8) & 15] << 16) |
    (table[(bits >> 12) & 15] << 24);
  for (let at = 0, last = ~halves[0], low = 0, high = 0; at < CHUNK_VOLUME / 8; at++) {
    const half = halves[at] | 0;
    if (half !== last) {
      low = fourOf((last = half));
      high = fourOf(half >> 16);
    }
    const to = placeOf(at * 8) / 4;
    fours[to] = low;
    fours[to + 1] = high;
  }
  return new Uint8Array(fours.buffer);
}

function unpack({ data, bitsPerValue, valuesPerLong }: PackedValues, table: Uint8Array): Uint8Array {
  const voxels = new Uint8Array(CHUNK_VOLUME);
  const mask = (1 << bitsPerValue) - 1;
  for (let index = 0, at = 0; index < CHUNK_VOLUME; at += 2) {
    let low = data[at] | 0;
    let high = data[at + 1] | 0;
    for (const end = Math.min(index + valuesPerLong, CHUNK_VOLUME); index < end; index++) {
      voxels[placeOf(index)] = table[low & mask];
      low = (low >>> bitsPerValue) | (high << (32 - bitsPerValue));
      high >>>= bitsPerValue;
    }
  }
  return voxels;
}

/** Any other layout, through the column's public method. */
function readBlockByBlock(column: Column, cy: number, terrains: Uint8Array, at: Position): Uint8Array {
  const voxels = new Uint8Array(CHUNK_VOLUME);
  for (at.y = 16 * cy; at.y < 16 * cy + 16; at.y++) {
    for (at.z = 0; at.z < 16; at.z++) {
      for (at.x = 0; at.x < 16; at.x++) voxels[indexInChunk(at.x, at.y, at.z)] = terrains[column.getBlockStateId(at)];
    }
  }
  return voxels;
}
