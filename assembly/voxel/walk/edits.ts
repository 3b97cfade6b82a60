// Takes in what has changed in a walker's world, and forgets the moves that may have depended on it.

import { STAGE } from '../stage';
import { AVOIDED, Cells, CHUNK_VOXELS, findChunk, indexInChunk, isUniform, ownCells, shareCells } from './cells';
import { WalkChunk } from './cells';
import { forgetLayers, setAvoidsAny } from './ground';
import { dropPatchesOf } from './patches/patch';
import { Places } from './places';
import { layersAt, levelsWithin, OUTSIDE, rules, SIXTEENTHS } from './rules';

/** Up to this many changed voxels of a chunk are dealt with one by one, and any more as one box. */
const MAX_SINGLE_CHANGES = 16;

@unmanaged
class Span {
  minX: i32;
  minY: i32;
  minZ: i32;
  maxX: i32;
  maxY: i32;
  maxZ: i32;

  set(minX: i32, minY: i32, minZ: i32, maxX: i32, maxY: i32, maxZ: i32): void {
    this.minX = minX;
    this.minY = minY;
    this.minZ = minZ;
    this.maxX = maxX;
    this.maxY = maxY;
    this.maxZ = maxZ;
  }

  include(x: i32, y: i32, z: i32): void {
    this.set(
      min(this.minX, x),
      min(this.minY, y),
      min(this.minZ, z),
      max(this.maxX, x),
      max(this.maxY, y),
      max(this.maxZ, z),
    );
  }

  @inline holds(x: i32, y: i32, z: i32): bool {
    return x >= this.minX && x <= this.maxX && y >= this.minY && y <= this.maxY && z >= this.minZ && z <= this.maxZ;
  }
}

const world = changetype<Span>(memory.data(offsetof<Span>()));
const changed = changetype<Span>(memory.data(offsetof<Span>()));

/** Whether the moves that are being forgotten have changed for good, and not just for one query. */
let isForGood = true;

export function setWorldBox(minX: i32, minY: i32, minZ: i32, maxX: i32, maxY: i32, maxZ: i32): void {
  world.set(minX, minY, minZ, maxX, maxY, maxZ);
}

function isInside(chunk: WalkChunk): bool {
  return (
    world.holds(chunk.lastX, chunk.lastY, chunk.lastZ) &&
    world.holds(chunk.lastX - 15, chunk.lastY - 15, chunk.lastZ - 15)
  );
}

/** Fills a new chunk with one value or, for -1, from the stage. */
export function setChunkVoxels(chunk: WalkChunk, value: i32): void {
  const isWhole = isInside(chunk);
  if (value == OUTSIDE || (value >= 0 && isWhole)) return shareCells(chunk, value);
  ownCells(chunk);
  const cells = chunk.cells;
  for (let index: u32 = 0; index < CHUNK_VOXELS; index++) {
    store<u16>(cells + index * sizeof<u16>(), Cells.of(value >= 0 ? value : load<u8>(STAGE + index)));
  }
  for (let index = 0; index < <i32>CHUNK_VOXELS && !isWhole; index++) {
    if (
      !world.holds(chunk.lastX - (~index & 15), chunk.lastY - ((~index >> 4) & 15), chunk.lastZ - ((~index >> 8) & 15))
    )
      store<u16>(cells + index * sizeof<u16>(), Cells.of(OUTSIDE));
  }
}

/** Like `setChunkVoxels`, for a box of the world in a chunk that was filled before. Only what differs costs anything more. */
export function updateChunkVoxels(
  chunk: WalkChunk,
  value: i32,
  minX: i32,
  minY: i32,
  minZ: i32,
  maxX: i32,
  maxY: i32,
  maxZ: i32,
): void {
  if (value >= 0 && isUniform(chunk, value)) return;
  forgetLayers();
  let changes = 0;
  for (let z = minZ; z <= maxZ; z++) {
    for (let y = minY; y <= maxY; y++) {
      for (let x = minX; x <= maxX; x++) {
        const cell = Cells.of(value >= 0 ? value : load<u8>(STAGE + indexInChunk(x, y, z)));
        if (cell == load<u16>(chunk.cell(x, y, z))) continue;
        ownCells(chunk);
        store<u16>(chunk.cell(x, y, z), cell);
        if (++changes <= MAX_SINGLE_CHANGES) forgetAround(x, y, z, x, y, z);
        else if (changes == MAX_SINGLE_CHANGES + 1) changed.set(x, y, z, x, y, z);
        else changed.include(x, y, z);
      }
    }
  }
  if (changes > MAX_SINGLE_CHANGES)
    forgetAround(changed.minX, changed.minY, changed.minZ, changed.maxX, changed.maxY, changed.maxZ);
  if (value >= 0 && maxX - minX + maxY - minY + maxZ - minZ == 3 * 15) shareCells(chunk, value);
}

/** Marks the positions at which the body would cover a point, or clears them. `height` is in whole voxels. */
export function setWalkerAvoided(pointX: i32, pointY: i32, pointZ: i32, height: i32, isOn: bool): void {
  setAvoidsAny(isOn);
  for (let z = pointZ - rules.width + 1; z <= pointZ; z++) {
    for (let y = pointY - height + 1; y <= pointY; y++) {
      for (let x = pointX - rules.width + 1; x <= pointX; x++) {
        const chunk = Cells.chunkAt(x, y, z);
        ownCells(chunk);
        store<u16>(chunk.cell(x, y, z), (load<u16>(chunk.cell(x, y, z)) & ~AVOIDED) | (isOn ? AVOIDED : 0));
      }
    }
  }
  // No row is kept that a mark has changed, so clearing them leaves none stale.
  isForGood = false;
  if (isOn) forgetAround(pointX, pointY, pointZ, pointX, pointY, pointZ);
  isForGood = true;
}

/** Forgets the moves, in both directions, of each place that could look at a voxel of this box. */
function forgetAround(minX: i32, minY: i32, minZ: i32, maxX: i32, maxY: i32, maxZ: i32): void {
  const across = rules.jump + 1;
  const behind = across + rules.width - 1;
  const levels = levelsWithin(max(max(rules.deepestFall, rules.stepUp), SIXTEENTHS));
  // A body looks two layers under its feet, for fences, and a jump one over its head.
  const lowest = minY - levels - layersAt(rules.maxLift) - 1;
  const highest = maxY + levels + 2;
  for (let z = (minZ - behind) & ~15; z <= maxZ + across; z += 16) {
    for (let y = lowest & ~15; y <= highest; y += 16) {
      for (let x = (minX - behind) & ~15; x <= maxX + across; x += 16) {
        // The zeroes at address 0 read as a chunk without places.
        const chunk = changetype<WalkChunk>(findChunk(x, y, z));
        if (chunk.bricks == 0) continue;
        for (let k = max(z, minZ - behind); k <= min(z + 15, maxZ + across); k++) {
          for (let i = max(x, minX - behind); i <= min(x + 15, maxX + across); i++)
            forgetColumn(chunk, i, max(y, lowest), min(y + 15, highest), k);
        }
      }
    }
  }
}

function forgetColumn(chunk: WalkChunk, x: i32, low: i32, high: i32, z: i32): void {
  for (let y = low; y <= high; y++) {
    const brick = load<usize>(Places.brickSlot(chunk, x, y, z));
    if (brick == 0) y |= 3;
    const place = load<u32>(Places.numberSlot(brick, x, y, z));
    if (place == 0) continue;
    Places.forget(place);
    if (isForGood) dropPatchesOf(place);
  }
}
