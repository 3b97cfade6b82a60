import { WasmUnavailableError } from '../core/search/engine';
import type { Address } from '../core/wasm/kernel';
import { compile, instantiate } from '../core/wasm/load';
import { Shortage, type Imports, type Kernel } from './generated/bindings';
import { KERNEL } from './generated/kernel';
import { instantiateTwin } from './generated/twin';

/** One instance of the crowd's kernel: in Wasm or, for the js engine, its translation. */
export class CrowdEngine {
  readonly kernel: Kernel;
  readonly name: 'wasm' | 'js' = 'js';
  #integers = new Int32Array(0);
  #floats = new Float32Array(0);
  #failure: Error | undefined;

  constructor(choice: 'auto' | 'wasm' | 'js', host: Imports) {
    try {
      if (choice !== 'js') {
        this.kernel = instantiate(compile(KERNEL), host);
        this.name = 'wasm';
        return;
      }
    } catch (error) {
      if (choice === 'wasm' || !(error instanceof WasmUnavailableError)) throw error;
    }
    this.kernel = instantiateTwin({ host }) as Kernel;
  }

  /** The kernel's memory, until it is next called. */
  get integers(): Int32Array<ArrayBuffer> {
    // Growing empties the views of a Wasm memory, but leaves those of the translation's as they were.
    const isStale = this.name === 'js' ? this.#integers.buffer !== this.kernel.memory.buffer : !this.#integers.length;
    return isStale ? (this.#integers = new Int32Array(this.kernel.memory.buffer)) : this.#integers;
  }

  get floats(): Float32Array {
    const { buffer } = this.integers;
    return this.#floats.buffer === buffer ? this.#floats : (this.#floats = new Float32Array(buffer));
  }

  integerAt(address: Address): number {
    return this.integers[address >> 2];
  }

  /** Does work that may run out of memory, after which the crowd can only be read. */
  guard<Result>(work: () => Result): Result {
    if (this.#failure) throw this.#failure;
    try {
      return work();
    } catch (error) {
      const shortage = this.kernel.shortage();
      if (shortage === Shortage.None) throw error;
      const limit = shortage === Shortage.OverLimit ? 'the 2 GiB that it may hold' : 'this host gives it';
      throw (this.#failure = new RangeError(`the crowd needs more memory than ${limit}; use fewer different goals`));
    }
  }
}
