// A world as a walker feels it: in layers, each of which is the voxels of one y under the body's square. This mirrors
// the host's `Ground`.

import { take } from '../../core/memory';
import { AVOIDED, Cells, LAYER_BYTES, VALUE_SHIFT } from './cells';
import { Footing, layersAt, rules, SIXTEENTHS, Terrain, terrainOf, Trait } from './rules';

/** A body at a position. */
@unmanaged
export class Stance {
  x: i32;
  y: i32;
  z: i32;
  footing: Footing;
  /** The true height, in sixteenths. */
  feet: i32;
  /** The y of the highest layer that it takes up. */
  head: i32;
}

/** What was read of a wide body's layer. A layer has one slot, by the low bits of its coordinates. */
@unmanaged
class Layer {
  x: i32;
  y: i32;
  z: i32;
  stamp: u32;
  traits: u8;
  top: u8;
  dive: i16;
}

const LAYER_SLOTS: usize = 32 * 16 * 32;
let layerSlots: usize = 0;
let layerStamp: u32 = 1;

/** Whether the search in focus avoids any position. */
let avoidsAny = false;
/** How often an avoided position has made a difference. */
export let avoidances: u32 = 0;

export function setAvoidsAny(isOn: bool): void {
  avoidsAny = isOn;
}

export function forgetLayers(): void {
  layerStamp++;
}

export function terrainAt(x: i32, y: i32, z: i32): Terrain {
  return terrainOf(Cells.at(x, y, z) >> VALUE_SHIFT);
}

function wideLayer(x: i32, y: i32, z: i32): Layer {
  if (layerSlots == 0) layerSlots = take(LAYER_SLOTS * offsetof<Layer>());
  const slot = changetype<Layer>(layerSlots + ((x & 31) | ((y & 15) << 5) | ((z & 31) << 9)) * offsetof<Layer>());
  if (slot.stamp == layerStamp && slot.x == x && slot.y == y && slot.z == z) return slot;
  memory.fill(changetype<usize>(slot), 0, offsetof<Layer>());
  for (let k = z; k < z + rules.width; k++) {
    for (let i = x; i < x + rules.width; i++) {
      const terrain = terrainAt(i, y, k);
      slot.traits |= terrain.traits;
      slot.top = max(slot.top, terrain.top);
      slot.dive = max(slot.dive, terrain.dive);
    }
  }
  slot.x = x;
  slot.y = y;
  slot.z = z;
  slot.stamp = layerStamp;
  return slot;
}

/** Each trait that some voxel of a layer has. The bits above the traits mean nothing. */
export function layer(x: i32, y: i32, z: i32): u32 {
  return rules.width == 1 ? Cells.at(x, y, z) : wideLayer(x, y, z).traits;
}

export function layers(x: i32, low: i32, high: i32, z: i32): u32 {
  if (low > high) return 0;
  const cell = Column.at(x, low, z);
  let traits: u32 = 0;
  for (let dy = 0; dy <= high - low; dy++) traits |= Column.layer(cell, x, low, z, dy);
  return traits;
}

function topOf(x: i32, y: i32, z: i32): i32 {
  return rules.width == 1 ? terrainAt(x, y, z).top : wideLayer(x, y, z).top;
}

/** Whether the body at this position would cover an avoided point. */
export function isAvoided(x: i32, y: i32, z: i32): bool {
  return avoidsAny && countAvoidance(x, y, z);
}

function countAvoidance(x: i32, y: i32, z: i32): bool {
  const isMarked = (Cells.at(x, y, z) & AVOIDED) != 0;
  avoidances += u32(isMarked);
  return isMarked;
}

/** How far the solids under a position reach above its bottom. */
export function topUnder(x: i32, y: i32, z: i32): i32 {
  return max(topOf(x, y - 1, z), topOf(x, y - 2, z) - SIXTEENTHS) - SIXTEENTHS;
}

/** How far the feet are above the bottom of their position. */
export function liftAt(x: i32, y: i32, z: i32): i32 {
  if (!rules.isUneven) return 0;
  const isOnFloor = (layer(x, y - 1, z) & Trait.Floor) != 0 && !(layer(x, y, z) & Trait.Climbable);
  const top = topUnder(x, y, z);
  return isOnFloor ? top : max(top, 0);
}

/** The true height of the feet, in sixteenths. */
export function feetAt(x: i32, y: i32, z: i32): i32 {
  return y * SIXTEENTHS + liftAt(x, y, z);
}

/**
 * Reads the layers above and below a position with one look-up of its chunk. `cell` is the address of the position's
 * own cell, or 0 for a wide body.
 */
@unmanaged
export class Column {
  @inline static at(x: i32, y: i32, z: i32): usize {
    return rules.width == 1 ? Cells.addressOf(x, y, z) : 0;
  }

  @inline static layer(cell: usize, x: i32, y: i32, z: i32, dy: i32): u32 {
    return cell != 0 ? Cells.above(cell, x, y, z, dy) : wideLayer(x, y + dy, z).traits;
  }

  /** `liftAt`, given the layer of the position and the one below. */
  @inline static lift(cell: usize, x: i32, y: i32, z: i32, lowest: u32, below: u32): i32 {
    if (cell == 0) return liftAt(x, y, z);
    const deeper = <i32>terrainOf(Cells.above(cell, x, y, z, -2) >> VALUE_SHIFT).top - SIXTEENTHS;
    const top = max(<i32>terrainOf(below >> VALUE_SHIFT).top, deeper) - SIXTEENTHS;
    return below & Trait.Floor && !(lowest & Trait.Climbable) ? top : max(top, 0);
  }
}

/** How many voxels from this one down, up to `most`, have no trait and no mark. It says 0 for a wide body. */
export function emptiesFrom(x: i32, y: i32, z: i32, most: i32): i32 {
  let count = 0;
  for (let cell: usize = 0; count < most && rules.width == 1; count++) {
    const isNewChunk = count == 0 || ((y - count) & 15) == 15;
    cell = isNewChunk ? Cells.addressOf(x, y - count, z) : cell - LAYER_BYTES;
    if (load<u16>(cell) & ((1 << VALUE_SHIFT) - 1)) break;
  }
  return count;
}

/** Puts the body at a position, whether or not that is avoided, and returns its footing. */
export function pose(stance: Stance, x: i32, y: i32, z: i32): Footing {
  const cell = Column.at(x, y, z);
  const lowest = Column.layer(cell, x, y, z, 0);
  if (lowest & Trait.Hard) return Footing.None;
  const below = Column.layer(cell, x, y, z, -1);
  const isHeld = ((lowest & Trait.Climbable) | (below & Trait.Floor)) != 0;
  const canBuild = !isHeld && rules.builds && !(below & (Trait.Solid | Trait.Missing));
  const mayBeHeld = (below & Trait.Missing) != 0 || ((lowest & Trait.Missing) != 0 && rules.climbs);
  if (!isHeld && !canBuild && !mayBeHeld) return Footing.None;
  const lift = rules.isUneven ? Column.lift(cell, x, y, z, lowest, below) : 0;
  const head = y + layersAt(lift) - 1;
  let body = lowest;
  for (let dy = head - y; dy > 0; dy--) body |= Column.layer(cell, x, y, z, dy);
  if (body & Trait.Hard) return Footing.None;
  if (body & Trait.Missing || !(isHeld || canBuild)) return Footing.Unknown;
  stance.x = x;
  stance.y = y;
  stance.z = z;
  stance.feet = y * SIXTEENTHS + lift;
  stance.head = head;
  return (stance.footing = canBuild ? Footing.Built : body & Trait.Solid ? Footing.Dug : Footing.Stands);
}

/** For the host, which spares itself a look at its own copy of the world. */
export function footingAt(x: i32, y: i32, z: i32): Footing {
  return pose(changetype<Stance>(memory.data(offsetof<Stance>())), x, y, z);
}

/** `pose`, for a position that a move enters. */
export function enter(stance: Stance, x: i32, y: i32, z: i32): Footing {
  const footing = pose(stance, x, y, z);
  if (footing == Footing.None || !avoidsAny) return footing;
  return isAvoided(x, y, z) || (footing == Footing.Built && isAvoided(x, y - 1, z)) ? Footing.None : footing;
}

/** The deepest fall that may end in a stance. */
export function fallLimit(stance: Stance): i32 {
  const x = stance.x;
  const y = stance.y;
  const z = stance.z;
  if (!rules.climbs || !(layer(x, y, z) & Trait.Climbable)) return rules.drop;
  return rules.width == 1 ? terrainAt(x, y, z).dive : wideLayer(x, y, z).dive;
}

/** Whether there is something to build out from, or on. */
export function hasFloor(stance: Stance): bool {
  return stance.footing == Footing.Built || (layer(stance.x, stance.y - 1, stance.z) & Trait.Floor) != 0;
}
