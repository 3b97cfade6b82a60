// Where a jump along a row or a column has to stop: at a closed cell, a mark, a border, or where a cheapest path may
// have to turn. There is a plane of such bits for jumps up a line, toward higher coordinates, and one for jumps down.

import { columnBytes, columns, MARGIN, Plane, planeBytes, rowBytes, rows } from './cells';
import { rule, Rule } from './directions';

/** A load starts on a byte, so up to 7 of its 64 bits lie behind the cell that it is made for. */
export const CELLS_PER_LOAD: i32 = 56;

/**
 * Works the stops out anew, on lines that reach this far beyond a box in which cells have changed. At the edge of the
 * map that takes in the closed line outside it, where a spine that squeezes past a corner comes to its end.
 */
export function refreshStops(minX: i32, minY: i32, maxX: i32, maxY: i32, reach: i32): void {
  for (let y = minY - reach; y <= maxY + reach; y++) {
    refreshLine(rows + y * rowBytes, rowBytes, minX - reach, maxX + reach);
  }
  for (let x = minX - reach; x <= maxX + reach; x++) {
    refreshLine(columns + x * columnBytes, columnBytes, minY - reach, maxY + reach);
  }
}

function refreshLine(line: usize, toNextLine: usize, first: i32, last: i32): void {
  // Where corners may be cut, a path turns one cell sooner.
  const early = u64(rule < Rule.NoCorners);
  for (let at = line + ((first + MARGIN) >> 3), end = line + ((last + MARGIN) >> 3); at <= end; at += 4) {
    // The 32 cells are the middle of each load, so their neighbours on both sides come with them.
    const left = load<u64>(at - 2 - toNextLine);
    const right = load<u64>(at - 2 + toNextLine);
    const special = load<u64>(at - 2 + Plane.Marks * planeBytes) | load<u64>(at - 2 + Plane.Borders * planeBytes);
    const always = ~load<u64>(at - 2) | special;
    // An open cell just past a closed one in the next line is where a cheapest path may turn.
    const turnsUp = ((left & ~(left << 1)) | (right & ~(right << 1))) >> early;
    const turnsDown = ((left & ~(left >> 1)) | (right & ~(right >> 1))) << early;
    store<u32>(at + Plane.StopsUp * planeBytes, <u32>((always | turnsUp) >> 16));
    store<u32>(at + Plane.StopsDown * planeBytes, <u32>((always | turnsDown) >> 16));
  }
}

/**
 * Reads the stops. A cell is given by its bit's address in the plane of open cells, which is 8 times its byte's plus
 * its place in the byte. `step` is 1 or -1, and is a constant wherever these are inlined.
 */
@unmanaged
export class Stops {
  @inline static inRow(x: i32, y: i32): u32 {
    return ((rows + y * rowBytes) << 3) + MARGIN + x;
  }

  @inline static inColumn(x: i32, y: i32): u32 {
    return ((columns + x * columnBytes) << 3) + MARGIN + y;
  }

  /** From a byte of open cells to where the load of its stops begins. */
  @inline static offset(step: i32): usize {
    return step > 0 ? Plane.StopsUp * planeBytes : Plane.StopsDown * planeBytes - 7;
  }

  /** The stops from a cell on, with its own at the end of the word from which they are counted. */
  @inline static from(cell: u32, offset: usize, step: i32): u64 {
    const bits = load<u64>((cell >> 3) + offset);
    return step > 0 ? bits >> (cell & 7) : bits << (~cell & 7);
  }

  /** 1 if the first cell of the stops is one itself. */
  @inline static here(stops: u64, step: i32): u32 {
    return step > 0 ? (<u32>stops) & 1 : <u32>(stops >> 63);
  }

  /** The steps from a cell to the next stop. The closed cells at each end of a line make sure that there is one. */
  @inline static distance(cell: u32, stops: u64, offset: usize, step: i32): i32 {
    let ahead = step > 0 ? stops >> 1 : stops << 1;
    let passed = 1;
    if (ahead == 0) {
      passed = 1 + CELLS_PER_LOAD;
      while ((ahead = Stops.from(cell + step * passed, offset, step)) == 0) passed += CELLS_PER_LOAD;
    }
    return passed + <i32>(step > 0 ? ctz(ahead) : clz(ahead));
  }

  @inline static isMarked(cell: u32): u32 {
    return ((<u32>load<u8>((cell >> 3) + Plane.Marks * planeBytes)) >> (cell & 7)) & 1;
  }

  /** 1 if a cell is open. */
  @inline static isOpen(cell: u32): u32 {
    return ((<u32>load<u8>(cell >> 3)) >> (cell & 7)) & 1;
  }
}
