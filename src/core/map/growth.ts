/** A longer copy of a typed array, with 0 in the new places. */
export function lengthened<T extends Uint8Array | Int32Array | Float64Array>(array: T, length: number): T {
  const longer = new (array.constructor as new (length: number) => T)(length);
  longer.set(array);
  return longer;
}

/** The room to make for `needed` items: exactly that after a big jump, and half as much again after a small one. */
export function nextCapacity(capacity: number, needed: number, limit: number): number {
  return Math.min(limit, Math.max(needed, Math.ceil(capacity * 1.5)));
}
