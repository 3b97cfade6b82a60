// Works out where a flyer fits, for a box of positions at once: `beginVoxels`, `addVoxels` for each chunk, and then
// `workOutFlags`. In a box, x runs fastest, then y, then z.

import { List } from '../core/memory';
import { FITS, MAY_FIT } from './chunks';
import { STAGE } from './stage';

/** The body fits here at some other cost than the usual one. Searches ignore this flag. */
export const UNUSUAL: u32 = 2 * MAY_FIT;

/** What a set of voxels holds. The traits of a larger set are the OR of those of its parts. */
export const enum FlyerTrait {
  Blocked = 1,
  Unloaded = 2,
  Dear = 4,
}

/** By the 256 terrains, and the two values after them. */
const TRAITS = memory.data(258);
/** The traits of the voxels, and later the flags of the positions. Vectors may reach past the end. */
const box = changetype<List>(memory.data(offsetof<List>()));
const SLACK: usize = 32;
let row: usize = 0;
let slice: usize = 0;
let count: usize = 0;
let isUnusual = false;
let areAlike = false;

export function setFlyerTrait(value: u32, traits: FlyerTrait): void {
  store<u8>(TRAITS + value, traits);
}

/** Takes the size of the voxels that the positions cover. Those that are not added are outside the world. */
export function beginVoxels(sizeX: u32, sizeY: u32, sizeZ: u32): void {
  row = sizeX;
  slice = row * sizeY;
  count = slice * sizeZ;
  box.resize(count + SLACK);
  memory.fill(box.start, <u8>FlyerTrait.Blocked, count);
}

/** Adds part of a chunk that has one value or, for -1, is on the stage. `from` and `to` are the indexes of its corner. */
export function addVoxels(value: i32, from: usize, to: usize, sizeX: usize, sizeY: usize, sizeZ: usize): void {
  for (let z: usize = 0; z < sizeZ; z++) {
    for (let y: usize = 0; y < sizeY; y++) {
      const source = STAGE + from + 16 * y + 256 * z;
      const target = box.start + to + row * y + slice * z;
      if (value >= 0 && sizeX == 16) v128.store(target, i8x16.splat(load<i8>(TRAITS + value)));
      else
        for (let x: usize = 0; x < sizeX; x++)
          store<u8>(target + x, load<u8>(TRAITS + (value >= 0 ? value : <i32>load<u8>(source + x))));
    }
  }
}

/** Leaves the flags of the positions, with no gaps between their rows, at `flagsStart`. */
export function workOutFlags(width: usize, height: usize): void {
  spread(1, width);
  spread(slice, width);
  spread(row, height);
  const start = box.start;
  const sizeX = row - width + 1;
  let end = start + count;
  if (width * height > 1) {
    end = start;
    for (let layer = start; layer + (width - 1) * slice < start + count; layer += slice) {
      for (let at = layer; at + (height - 1) * row < layer + slice; at += row, end += sizeX)
        memory.copy(end, at, sizeX);
    }
  }
  // A vector's lanes past the end repeat the first position, and so tell nothing new.
  v128.store(end, i8x16.splat(load<i8>(start)));
  const first = flagsOf(i8x16.splat(load<i8>(start)));
  let differences = i8x16.splat(0);
  for (let at = start; at < end; at += 16) {
    const flags = flagsOf(v128.load(at));
    v128.store(at, flags);
    differences = v128.or(differences, v128.xor(flags, first));
  }
  areAlike = !v128.any_true(differences);
  isUnusual = v128.any_true(v128.and(v128.or(differences, first), i8x16.splat(<i8>UNUSUAL)));
}

function flagsOf(traits: v128): v128 {
  const byTraits = i8x16(<i8>FITS, 0, <i8>MAY_FIT, 0, <i8>(FITS | UNUSUAL), 0, <i8>MAY_FIT, 0, 0, 0, 0, 0, 0, 0, 0, 0);
  return i8x16.swizzle(byTraits, traits);
}

/** Gives each entry the traits of `length` entries along one axis. Those too near the far end mix in others, and go unread. */
function spread(stride: usize, length: usize): void {
  for (let covered: usize = 1; covered < length;) {
    const more = min(covered, length - covered);
    for (let at = box.start, far = at + more * stride; far < box.start + count; at += 16, far += 16)
      v128.store(at, v128.or(v128.load(at), v128.load(far)));
    covered += more;
  }
}

export function flagsStart(): usize {
  return box.start;
}

export function flagsAreAlike(): bool {
  return areAlike;
}

/** Whether any is. */
export function flagsAreUnusual(): bool {
  return isUnusual;
}
