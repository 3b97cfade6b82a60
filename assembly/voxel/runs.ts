// A flyer's straight runs. A canonical way that goes straight turns only at a position beside which something has just
// opened up, so those in between need not be queued (jump point search, Harabor and Grastien 2011).
//
// After its flags, a chunk has 16 bits for each line of positions in each of the 6 directions, set where a run stops.
// The line's last position always is such a stop, so 0 means that the line has not been worked out.

import { ALONG_Y, ALONG_Z, CHUNK_SIDE, FITS, MAY_FIT, Voxels } from './chunks';

/** Flags are read four at a time, so up to one past the last. */
export const STOPS_AT: u32 = CHUNK_SIDE * CHUNK_SIDE * CHUNK_SIDE + 8;
/** The bytes of a chunk's flags and stops. The host zeroes the stops when it writes the flags. */
export const BLOCK_BYTES: u32 = STOPS_AT + 6 * 256 * 2;

@unmanaged
export class Runs {
  /**
   * How many more steps a run makes once it has come to a place. It may end in a solid, and then leads nowhere.
   *
   * @param shift where in a place's number the four bits of the run's axis are
   * @param sign 1 or -1
   */
  @inline static from(place: u32, shift: u32, sign: i32): u32 {
    // The other two axes name the line.
    const line = ((place >> (shift + 4)) << shift) | (place & ((1 << shift) - 1));
    const slot = Voxels.block(place) + STOPS_AT + (((shift << 7) | ((sign & 2) << 7) | (line & 255)) << 1);
    const along = ((place >> shift) ^ (sign >> 1)) & 15;
    if (load<u16>(slot) == 0) store<u16>(slot, stopsOf(place, shift, sign, along));
    return ctz((<u32>load<u16>(slot)) >> along);
  }
}

function stopsOf(place: u32, shift: u32, sign: i32, along: i32): u32 {
  const stride = sign * (shift == 0 ? 1 : shift == 4 ? ALONG_Z : ALONG_Y);
  const first = shift == 0 ? ALONG_Y : 1;
  const second = shift == 4 ? ALONG_Y : ALONG_Z;
  let flags = Voxels.flags(place) - (along + 1) * stride;
  let behind = layerAt(flags, first, second);
  let stops: u32 = 1 << 15;
  for (let index = 0; index < 15; index++) {
    const layer = layerAt((flags += stride), first, second);
    const opens = (layer & ~behind & (FITS * EACH_OF_LAYER)) != 0;
    // A search has to notice each place that borders on a chunk which is not loaded.
    const isUndecided = ((layer | load<u8>(flags + stride)) & (MAY_FIT * EACH_OF_LAYER)) != 0;
    stops |= u32(opens || isUndecided || !(load<u8>(flags) & FITS)) << index;
    behind = layer;
  }
  return stops;
}

/** A layer has three bits for the flags of each of its 3×3 positions. */
const EACH_OF_LAYER: u32 = 0o111_111_111;

function layerAt(flags: usize, first: i32, second: i32): u32 {
  return rowAt(flags - second, first) | (rowAt(flags, first) << 9) | (rowAt(flags + second, first) << 18);
}

function rowAt(flags: usize, stride: i32): u32 {
  return (<u32>load<u8>(flags - stride)) | ((<u32>load<u8>(flags)) << 3) | ((<u32>load<u8>(flags + stride)) << 6);
}
