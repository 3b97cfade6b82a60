/** A number from 0 up to 1 that looks random, but is always the same for the same whole numbers. */
export function hash(x: number, y: number, seed: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits >>> 8) / 0x1000000;
}

/** Rolling heights from 0 to 1, with hills about one unit apart and finer bumps on them. */
export function noise(x: number, y: number, seed: number): number {
  // The finer layers are turned, which hides the lattice.
  const bumps = blend(1.7 * x + 1.2 * y, 1.7 * y - 1.2 * x, seed + 101);
  const grain = blend(4.1 * x - 3.3 * y, 4.1 * y + 3.3 * x, seed + 202);
  return 0.6 * blend(x, y, seed) + 0.28 * bumps + 0.12 * grain;
}

/** Blends the hashes of the four nearest whole points. */
function blend(x: number, y: number, seed: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const upper = ease(hash(left, top, seed), hash(left + 1, top, seed), x - left);
  const lower = ease(hash(left, top + 1, seed), hash(left + 1, top + 1, seed), x - left);
  return ease(upper, lower, y - top);
}

function ease(from: number, to: number, share: number): number {
  return from + (to - from) * share * share * (3 - 2 * share);
}
