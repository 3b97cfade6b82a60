// Memory that is given back and used again. Sizes are rounded up to one of four steps in each power of two.

import { CACHE_LINE, take } from '../../../core/memory';

/** For each size, a chain of the blocks that were given back. */
const SPARES = memory.data(32 * 4 * sizeof<usize>());

function stepBits(bytes: usize): usize {
  return 29 - clz(bytes | (4 * CACHE_LINE));
}

function sparesOf(bytes: usize): usize {
  return SPARES + (stepBits(bytes) * 4 + (bytes >> stepBits(bytes)) - 4) * sizeof<usize>();
}

/** A block that starts on a cache line, and holds whatever was last there. */
export function takeBlock(bytes: usize): usize {
  const block = load<usize>(sparesOf(bytes));
  if (block == 0) return take(((bytes >> stepBits(bytes)) + 1) << stepBits(bytes));
  store<usize>(sparesOf(bytes), load<usize>(block));
  return block;
}

/** @param bytes what was asked for */
export function giveBack(block: usize, bytes: usize): void {
  store<usize>(block, load<usize>(sparesOf(bytes)));
  store<usize>(sparesOf(bytes), block);
}
