import type { Kernel } from '../generated/bindings';
import type { Handle } from '../wasm/kernel';

/** The instance of the kernel that a preparation serves. */
export interface KernelHost<Exports extends Kernel = Kernel> {
  readonly module: WebAssembly.Module;
  readonly kernel: Exports;
  readonly bytes: Uint8Array;
  readonly integers: Int32Array;
  landmarkVersion: number;
  borrowHandle(): Handle;
  returnHandle(handle: Handle): void;
}

/** A piece of the work of preparing takes about as long as this many expansions: 0.1 ms. */
export const PIECE_EXPANSIONS = 512;

/** Stands in place of the share that is done, when all that is left is not worth beginning yet. */
export const DEFERRED = -1;

/** How much a caller will spend on preparing. */
export interface Effort {
  /** Whether nothing else runs until it is done. */
  readonly isBlocking: boolean;
  /** The most work, in expansions, that is worth beginning if the next edit may spoil it. */
  readonly worth: number;
}

/** One pass over what is left to prepare. After each piece it yields the share that is done, or ends with `DEFERRED`. */
export type Pass = Generator<number, void, void>;

/** Makes a pass the part of a longer one that lies between two shares. */
export function* between<Result>(
  first: number,
  last: number,
  pass: Iterable<number | void, Result>,
): Generator<number, Result, void> {
  for (const steps = pass[Symbol.iterator](); ;) {
    const { done, value } = steps.next();
    if (done) return value;
    yield value === DEFERRED ? value : first + (last - first) * (value ?? 0);
  }
}
