// A hierarchy of hexagons carries its own copy of the map, so no edit and no other query can upset it. The copy is laid
// out along the axes `q` and `r`, where a step in one direction always moves the same number of bytes.

import { block, Header } from '../../core/hierarchy/block';
import { cellAt, height, isOpen, width } from '../cells';
import { inColumns, qOf, rOf, shiftOf } from '../metric';

export const enum Kind {
  Closed,
  Open,
  /** Plus the number of nodes before it in its group. */
  Node,
}

/** Hexagons are grouped by their address, and each group has the number of nodes before it. */
const GROUP_BITS: u32 = 7;
export const MAX_RUN = 255;

export let lineCount: i32 = 0;
export let lineLength: i32 = 0;
let hexagons: usize = 0;
let groups: usize = 0;
const STRIDES = memory.data(8 * sizeof<i32>(), 4);

@unmanaged
export class Hexagon {
  kind: u8;
  /** For each odd direction, the steps to the next hexagon that is closed or a node, or else `MAX_RUN`. */
  run1: u8;
  run3: u8;
  run5: u8;

  /** A closed rim lets the hexagons around any other be read. */
  @inline static at(q: i32, r: i32): Hexagon {
    return changetype<Hexagon>(hexagons + ((r + 1) * (lineLength + 2) + q + 1) * offsetof<Hexagon>());
  }

  @inline static ofCell(x: i32, y: i32): Hexagon {
    return Hexagon.at(qOf(x, y), rOf(x, y));
  }

  @inline static named(name: u32): Hexagon {
    return Hexagon.at(qOfName(name), rOfName(name));
  }

  /** @param direction from 0 to 7, where 6 and 7 go round again */
  @inline toward(direction: u32, steps: i32 = 1): Hexagon {
    return changetype<Hexagon>(changetype<usize>(this) + steps * load<i32>(STRIDES + direction * sizeof<i32>()));
  }

  /** The address of its run in an odd direction. */
  @inline runAt(direction: u32): usize {
    return changetype<usize>(this) + offsetof<Hexagon>('run1') + (direction >> 1);
  }

  /** The address of the count of the nodes before its group. */
  @inline get group(): usize {
    return groups + (((changetype<usize>(this) - hexagons) / offsetof<Hexagon>()) >> GROUP_BITS) * sizeof<u32>();
  }

  @inline get isNode(): bool {
    return <i32>this.kind >= Kind.Node;
  }

  @inline get node(): u32 {
    return load<u32>(this.group) + this.kind - Kind.Node;
  }
}

function hexagonCount(): u32 {
  return (width + 2) * (height + 2);
}

export function hexSnapshotBytes(): u32 {
  return hexagonCount() * offsetof<Hexagon>() + ((hexagonCount() >> GROUP_BITS) + 1) * sizeof<u32>();
}

export function locateHexSnapshot(): void {
  lineCount = rOf(width, height);
  lineLength = rOf(height, width);
  hexagons = block + offsetof<Header>();
  groups = hexagons + hexagonCount() * offsetof<Hexagon>();
  for (let direction = 0; direction < 8; direction++) {
    const stride = stepQ(direction % 6) + stepR(direction % 6) * (lineLength + 2);
    store<i32>(STRIDES + direction * sizeof<i32>(), stride * offsetof<Hexagon>());
  }
}

/** Each direction's step along an axis, plus 1, is a digit of these. */
export function stepQ(direction: u32): i32 {
  return ((0x210012 >> (4 * direction)) & 3) - 1;
}

export function stepR(direction: u32): i32 {
  return ((0x001221 >> (4 * direction)) & 3) - 1;
}

/** How many cells of a box are of this state now, and of the other in the copy. */
export function countChangedHexes(minX: i32, minY: i32, maxX: i32, maxY: i32, toOpen: bool): u32 {
  let count: u32 = 0;
  for (let y = minY; y <= maxY; y++) {
    for (let x = minX; x <= maxX; x++) {
      count += u32(isOpen(cellAt(x, y)) == toOpen && (Hexagon.ofCell(x, y).kind == Kind.Closed) == toOpen);
    }
  }
  return count;
}

/** A hexagon's name in a hierarchy: its line, and its number in that line. */
export function nameAt(q: i32, r: i32): u32 {
  return (r << 15) | (q + shiftOf(r));
}

export function qOfName(name: u32): i32 {
  return (name & 0x7fff) - shiftOf(rOfName(name));
}

export function rOfName(name: u32): i32 {
  return name >> 15;
}

export function xAt(q: i32, r: i32): i32 {
  return select(r, q + shiftOf(r), inColumns);
}

export function yAt(q: i32, r: i32): i32 {
  return select(q + shiftOf(r), r, inColumns);
}

export function stepsBetween(from: u32, to: u32): i32 {
  const dq = qOfName(to) - qOfName(from);
  const dr = rOfName(to) - rOfName(from);
  return max(max(abs(dq), abs(dr)), abs(dq + dr));
}

/** Stands between the names of the two ends of a link. */
export const LINK: u32 = 1 << 30;
