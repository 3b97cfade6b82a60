import type { Place } from '../../moves/moves';
import { MemoryLimitError, WasmUnavailableError, type Engine, type Search, type Task } from '../engine';
import type { Encoding } from './encoding';
import { WasmSearch } from './wasm-search';

/** Searches in the kernel. It holds one encoding at a time, and the garbage collector frees each with its instance. */
export class WasmEngine implements Engine {
  #encoding: Encoding | undefined;

  constructor(private readonly encode: () => Encoding) {}

  /** Starts the kernel, so that a host that refuses it says so now. */
  start(): this {
    this.#usable(false);
    return this;
  }

  catchUp(version: number): boolean {
    const encoding = this.#usable(false);
    try {
      return encoding.catchUp(version);
    } catch (error) {
      const failure = encoding.fail(error);
      throw failure instanceof MemoryLimitError ? new WasmUnavailableError('the map does not fit in 2 GiB') : failure;
    }
  }

  open(task: Task): Search {
    const encoding = this.#encoding as Encoding;
    try {
      return new WasmSearch(encoding, task);
    } catch (error) {
      throw encoding.fail(error);
    }
  }

  connects(start: Place, places: readonly Place[]): boolean | undefined {
    return this.#encoding?.connects?.(start, places);
  }

  prepare(): void {
    const encoding = this.#usable(true);
    while (!this.catchUp(encoding.moves.journal.version));
    try {
      encoding.focus(undefined);
      encoding.prepare();
    } catch (error) {
      throw encoding.fail(error);
    }
  }

  #usable(preparing: boolean): Encoding {
    if (!this.#encoding || this.#encoding.isWornOut(preparing)) this.#encoding = this.encode();
    return this.#encoding;
  }
}
