const PRIME_1 = 0x9e3779b1 | 0;
const PRIME_2 = 0x85ebca77 | 0;
const PRIME_3 = 0xc2b2ae3d | 0;
const PRIME_4 = 0x27d4eb2f;
const PRIME_5 = 0x165667b1;
const STRIPE = 16;

/**
 * XXH32 with seed 0. Its four lanes do not wait for each other, so plain JavaScript runs it at gigabytes a second, which
 * no CRC does. It needs neither Wasm nor a promise.
 */
export function checksum(bytes: Uint8Array): number {
  const { length } = bytes;
  const view = viewOf(bytes);
  let at = length - (length % STRIPE);
  let hash = ((at > 0 ? mixStripes(view, at) : PRIME_5) + length) | 0;
  for (; at + 4 <= length; at += 4) hash = mix(hash, view.getInt32(at, true), PRIME_3, 17, PRIME_4);
  for (; at < length; at++) hash = mix(hash, bytes[at], PRIME_5, 11, PRIME_1);
  hash = Math.imul(hash ^ (hash >>> 15), PRIME_2);
  hash = Math.imul(hash ^ (hash >>> 13), PRIME_3);
  return (hash ^ (hash >>> 16)) >>> 0;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function mixStripes(view: DataView, end: number): number {
  const lanes = Int32Array.of(PRIME_1 + PRIME_2, PRIME_2, 0, -PRIME_1);
  // Many short calls get the loop fully optimised early on, where one long call would run in a slower tier.
  for (let at = 0; at < end; at += 256 * STRIPE) mixLanes(lanes, view, at, Math.min(end, at + 256 * STRIPE));
  return rotate(lanes[0], 1) + rotate(lanes[1], 7) + rotate(lanes[2], 12) + rotate(lanes[3], 18);
}

function mixLanes(lanes: Int32Array, view: DataView, start: number, end: number): void {
  let a = lanes[0];
  let b = lanes[1];
  let c = lanes[2];
  let d = lanes[3];
  for (let at = start; at < end; at += STRIPE) {
    a = mix(a, view.getInt32(at, true), PRIME_2, 13, PRIME_1);
    b = mix(b, view.getInt32(at + 4, true), PRIME_2, 13, PRIME_1);
    c = mix(c, view.getInt32(at + 8, true), PRIME_2, 13, PRIME_1);
    d = mix(d, view.getInt32(at + 12, true), PRIME_2, 13, PRIME_1);
  }
  lanes[0] = a;
  lanes[1] = b;
  lanes[2] = c;
  lanes[3] = d;
}

function mix(hash: number, input: number, before: number, turn: number, after: number): number {
  return Math.imul(rotate((hash + Math.imul(input, before)) | 0, turn), after);
}

function rotate(value: number, bits: number): number {
  return (value << bits) | (value >>> (32 - bits));
}
