// A passage lists what an arc passes between its ends. It is a count and then the items, each a name or another passage.
// Its handle is its offset, plus 1 to read it from the far end. The handles 0 and 1 pass nothing.

import { List } from '../memory';
import { append, block } from './block';

/** Marks an item that is a passage's handle. */
const NESTED: u32 = 1 << 31;
/** Short passages are copied into longer ones, which spares a cache miss for each when a path is spelled out. */
const MAX_COPIED: u32 = 8;
export const MAX_PASSAGE_BYTES: u32 = (2 * MAX_COPIED + 2) * sizeof<u32>();

function countOf(passage: u32): u32 {
  return passage < 2 ? 0 : load<u32>(block + (passage & ~1));
}

/** A nested passage is read in the direction of the one that holds it. */
function itemOf(passage: u32, count: u32, index: u32): u32 {
  const item = load<u32>(block + (passage & ~1) + (passage & 1 ? count - index : index + 1) * sizeof<u32>());
  return item ^ ((item >> 31) & passage);
}

/** The passage along one, through a name, and along another. */
export function joinPassages(first: u32, name: u32, second: u32): u32 {
  const start = block + append(0);
  const middle = copyPassage(start + sizeof<u32>(), first);
  store<u32>(middle, name);
  const end = copyPassage(middle + sizeof<u32>(), second);
  store<u32>(start, (end - start) / sizeof<u32>() - 1);
  return append(end - start);
}

function copyPassage(to: usize, passage: u32): usize {
  const count = countOf(passage);
  if (count > MAX_COPIED) {
    store<u32>(to, passage | NESTED);
    return to + sizeof<u32>();
  }
  for (let index: u32 = 0; index < count; index++)
    store<u32>(to + index * sizeof<u32>(), itemOf(passage, count, index));
  return to + count * sizeof<u32>();
}

@unmanaged
class Name {
  value: u32;
}

export function addName(names: List, name: u32): void {
  names.add<Name>().value = name;
}

export function spellOut(names: List, passage: u32): void {
  for (let index: u32 = 0, count = countOf(passage); index < count; index++) {
    const item = itemOf(passage, count, index);
    if (item & NESTED) spellOut(names, item ^ NESTED);
    else addName(names, item);
  }
}
