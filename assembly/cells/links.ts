// The links of a grid or a voxel world, in a hash table by the cell that a search leaves.

import { List } from '../core/memory';

@unmanaged
export class Link {
  cost: f64;
  fromX: i32;
  fromY: i32;
  fromZ: i32;
  x: i32;
  y: i32;
  z: i32;
  /** Whether it is listed for searches that run backward, with its ends swapped. */
  backward: bool;
  next: usize;
}

const table = changetype<List>(memory.data(offsetof<List>()));
let bucketMask: u32 = 0;
let linkCount: u32 = 0;
/** The first record that was never used, and a chain of those that were given back. */
let nextRecord: usize = 0;
let freeRecords: usize = 0;

export function hasLinks(): bool {
  return linkCount != 0;
}

/** Empties the table and makes room for this many links at a time. */
export function clearLinks(count: u32): void {
  const buckets: u32 = count == 0 ? 1 : 4 << (31 - clz(count));
  bucketMask = buckets - 1;
  table.resize(buckets * sizeof<usize>() + count * offsetof<Link>());
  memory.fill(table.start, 0, buckets * sizeof<usize>());
  linkCount = 0;
  freeRecords = 0;
  nextRecord = table.start + buckets * sizeof<usize>();
}

/** A search takes a cell's links in the reverse of the order in which they were added. */
export function addLink(fromX: i32, fromY: i32, fromZ: i32, x: i32, y: i32, z: i32, cost: f64, backward: bool): void {
  const link = changetype<Link>(freeRecords != 0 ? freeRecords : nextRecord);
  if (freeRecords != 0) freeRecords = link.next;
  else nextRecord += offsetof<Link>();
  linkCount++;
  link.cost = cost;
  link.fromX = fromX;
  link.fromY = fromY;
  link.fromZ = fromZ;
  link.x = x;
  link.y = y;
  link.z = z;
  link.backward = backward;
  link.next = load<usize>(bucketOf(fromX, fromY, fromZ));
  store<Link>(bucketOf(fromX, fromY, fromZ), link);
}

/** Removes the links that are listed for a cell, for searches in both directions. */
export function removeLinks(x: i32, y: i32, z: i32): void {
  for (let pointer = bucketOf(x, y, z), at: usize; (at = load<usize>(pointer)) != 0;) {
    const link = changetype<Link>(at);
    if (link.fromX == x && link.fromY == y && link.fromZ == z) {
      store<usize>(pointer, link.next);
      link.next = freeRecords;
      freeRecords = at;
      linkCount--;
    } else {
      pointer = at + offsetof<Link>('next');
    }
  }
}

/** The address of a cell's next link after this one, or of its first after 0. It is 0 when there are no more. */
export function nextLink(after: usize, x: i32, y: i32, z: i32, backward: bool): usize {
  let at = after == 0 ? load<usize>(bucketOf(x, y, z)) : changetype<Link>(after).next;
  for (; at != 0; at = changetype<Link>(at).next) {
    const link = changetype<Link>(at);
    if (link.fromX == x && link.fromY == y && link.fromZ == z && link.backward == backward) break;
  }
  return at;
}

function bucketOf(x: i32, y: i32, z: i32): usize {
  const hash = <u32>(x * 0x1e3779b1 + y * 0x45ebca77 + z * 0x32b2ae3d);
  return table.start + ((hash ^ (hash >> 15)) & bucketMask) * sizeof<usize>();
}
