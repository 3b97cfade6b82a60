// Most jumps from a spine end at a wall, and find nothing. A cell has a lead in a direction unless its jump is one of those,
// so a spine can pass all other cells at the cost of two bits each. JPS+ (Rabin and Silva) keeps whole distances for this.

import { columnBytes, columns, Plane, planeBytes, rowBytes, rows } from '../map/cells';
import { shift } from './snapshot';

/** Works out the leads of one row or column of the snapshot. Those just outside the map count too. */
export function markLeads(index: i32, isColumn: bool): void {
  const bytes = isColumn ? columnBytes : rowBytes;
  const line = (isColumn ? columns : rows) + index * bytes + shift;
  // A line's last word may reach from its own margin into the next line's, which is just as closed.
  const lastWord = line + ((bytes - 1) & ~7);
  let carry: u64 = 0;
  for (let at = lastWord; at >= line; at -= sizeof<u64>()) carry = Leads.write(at, 1, carry);
  carry = 0;
  for (let at = line; at <= lastWord; at += sizeof<u64>()) carry = Leads.write(at, -1, carry);
}

/** What one word tells the next about its nearest cell. */
const MEETS_NODE: u64 = 1;
const IS_CLOSED: u64 = 2;

/** Two planes after the snapshot's copies: for jumps up a line, and down it. */
@unmanaged
export class Leads {
  /** From a byte of any copy of the open cells to its leads. */
  @inline static offset(step: i32): usize {
    return (Plane.Count + i32(step < 0)) * planeBytes;
  }

  /** A cell's lead is the lowest bit. */
  @inline static at(cell: u32, offset: usize): u32 {
    return (<u32>load<u8>((cell >> 3) + offset)) >> (cell & 7);
  }

  /** Gives each cell the bit of the one that lies this far ahead. */
  @inline private static from(bits: u64, distance: u64, step: i32): u64 {
    return step > 0 ? bits >> distance : bits << distance;
  }

  /** Writes one word. The words of a line are written against the direction of its jumps. */
  @inline static write(at: usize, step: i32, carry: u64): u64 {
    const closed = ~load<u64>(at);
    const stops = load<u64>(at + (step > 0 ? Plane.StopsUp : Plane.StopsDown) * planeBytes) | closed;
    const farthest: u64 = step > 0 ? (<u64>1) << 63 : 1;
    // Each open stop is smeared back to the stop before it, by doubling (Kogge and Stone).
    let meetsNode = (stops & ~closed) | (~stops & ((carry & MEETS_NODE) * farthest));
    let passes = ~stops;
    for (let distance: u64 = 1; distance < 64; distance <<= 1) {
      meetsNode |= passes & Leads.from(meetsNode, distance, step);
      passes &= Leads.from(passes, distance, step);
    }
    // A spine may also end at a wall just ahead, and does at a node or a closed cell.
    const ahead = Leads.from(meetsNode | closed, 1, step) | (u64(carry != 0) * farthest);
    store<u64>(at + Leads.offset(step), ahead | load<u64>(at + Plane.Borders * planeBytes));
    const nearest: u64 = step > 0 ? 0 : 63;
    return (((meetsNode >> nearest) & 1) * MEETS_NODE) | (((closed >> nearest) & 1) * IS_CLOSED);
  }
}
