// The corners that the map has, row by row. Their order depends on the map alone, as their numbers do not.
import { List } from '../../core/memory';
import { cornerAt, cornerOf } from '../corners';
import { LEFTWARD, rowAt, rowBytes, UPWARD } from '../obstacles';

let listed: List = changetype<List>(0);

export function setUpListing(): void {
  listed = List.create();
}

export function clearListing(): void {
  listed.bytes = 0;
}

export function listedCount(): u32 {
  return <u32>(listed.bytes >> 2);
}

export function listedAt(index: u32): u32 {
  return load<u32>(listed.start + 4 * index);
}

/** Lists the vertices between this row and the one before that have one blocked cell among the four around them. */
export function listRow(y: i32): void {
  for (let x = 0; x < 8 * rowBytes; x += 32) {
    const above = rowAt(y - 1).cellsFrom(x);
    const below = rowAt(y).cellsFrom(x);
    const one = above ^ below;
    const any = above | below;
    // Bit i stands for the vertex after cell x + i. The last cell of a row is rim, in both rows.
    for (let found = <u32>((one & ~(any >> 1)) | (~any & (one >> 1))); found != 0; found &= found - 1) {
      const bit = ctz(found);
      const obstacle = ((any >> bit) & 1 ? LEFTWARD : 0) | ((above >> bit) & 3 ? UPWARD : 0);
      const corner = cornerOf(x + bit + 1, y, obstacle);
      cornerAt(corner).component = 0;
      listed.resize(listed.bytes + 4);
      store<u32>(listed.end - 4, corner);
    }
  }
}
