/** Gives the next number from 0 up to 1. */
export type Random = () => number;

/** A number from 0 up to 1 that looks random but depends only on the three whole numbers. */
export function hash(a: number, b: number, c: number): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b, 0x165667b1) ^ Math.imul(c + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export function randomSequence(seed: number): Random {
  let count = 0;
  return () => hash(seed, count++, 0);
}

/** A whole number from 0 to `limit - 1`. */
export function randomBelow(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}
