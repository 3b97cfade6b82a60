import type { Place } from '../moves/moves';
import { PIECE_EXPANSIONS, type Effort } from '../prepare/preparing';
import type { Answer } from '../query/path';
import { MemoryLimitError, WasmUnavailableError, type Engine, type Search, type Task } from '../search/engine';
import type { Encoding } from './encoding';
import { compile, type EmbeddedKernel } from './load';
import { WasmSearch } from './wasm-search';

// A browser that has run out of Wasm memories collects its garbage several times before it refuses another. After such
// a slow refusal, finders that can fall back do so without asking, for many times as long as it took.
const SLOW_REFUSAL_MS = 20;
const QUIET_TIMES = 20;
let refusal: { readonly error?: unknown; readonly until: number } = { until: 0 };

/** Searches in the kernel. It holds one encoding at a time, and the garbage collector frees each with its instance. */
export class WasmEngine implements Engine {
  lastSearch: Search | undefined = undefined;
  #encoding: Encoding | undefined;
  #hasRunOut = false;

  constructor(
    private readonly kernel: EmbeddedKernel,
    private readonly encode: (module: WebAssembly.Module) => Encoding,
  ) {}

  /**
   * Starts the kernel, so that a host that refuses it says so now.
   *
   * @param insists whether to ask even a host that has only just refused
   */
  start(insists: boolean): this {
    if (this.#encoding) return this;
    compile(this.kernel);
    const began = Date.now();
    if (!insists && began < refusal.until) throw refusal.error;
    try {
      this.#usable(false);
    } catch (error) {
      const ms = Date.now() - began;
      if (ms >= SLOW_REFUSAL_MS) refusal = { error, until: Date.now() + QUIET_TIMES * ms };
      throw error;
    }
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
    const encoding = this.settled();
    try {
      return (this.lastSearch = new WasmSearch(encoding, task));
    } catch (error) {
      throw encoding.fail(error);
    }
  }

  connects(start: Place, places: readonly Place[]): boolean | undefined {
    return this.settled().connects?.(start, places);
  }

  lookUp(start: Place, goal: Place): Answer | undefined {
    const encoding = this.upToDate;
    if (!encoding?.hierarchy) return undefined;
    try {
      encoding.focus(undefined);
      return encoding.hierarchy.lookUp(start, goal);
    } catch (error) {
      // A search will begin on a new encoding, and knows what to do if that fails too.
      if (encoding.fail(error) === error) throw error;
    }
  }

  prepare(expansions: number, effort: Effort): number {
    // What was begun in slices before the host ran out of memory would only run out again.
    if (this.#hasRunOut && !effort.isBlocking) return 1;
    const encoding = this.#usable(effort.isBlocking);
    let share = 0;
    for (let left = expansions; share >= 0 && share < 1; left -= PIECE_EXPANSIONS) {
      if (this.catchUp(encoding.moves.journal.version)) {
        this.#hasRunOut = true;
        share = guarded(encoding, () => encoding.prepareMore(effort));
        this.#hasRunOut = false;
      }
      if (left <= PIECE_EXPANSIONS) break;
    }
    return share;
  }

  preparation(): Uint8Array[] | undefined {
    return this.withEncoding((encoding) => encoding.preparation());
  }

  /** Works on its encoding, between searches. */
  withEncoding<Result>(work: (encoding: Encoding) => Result): Result {
    const encoding = this.settled();
    return guarded(encoding, () => work(encoding));
  }

  adopt(parts: readonly Uint8Array[]): void {
    // What is half built is given up with its encoding.
    if (this.#encoding?.isPreparing) this.#encoding = undefined;
    this.withEncoding((encoding) => encoding.adopt(parts));
  }

  protected get upToDate(): Encoding | undefined {
    return this.#encoding?.isUpToDate ? this.#encoding : undefined;
  }

  /** An encoding with no work half done. Since a query last caught up, others may have begun some during its pauses. */
  protected settled(): Encoding {
    while (!this.catchUp(0));
    return this.#encoding as Encoding;
  }

  #usable(preparing: boolean): Encoding {
    if (!this.#encoding || this.#encoding.isWornOut(preparing)) {
      // The old instance's memory may be what the new one needs.
      this.#encoding = this.lastSearch = undefined;
      this.#encoding = this.encode(compile(this.kernel));
    }
    return this.#encoding;
  }
}

/** Works on the map as it really is. */
function guarded<Result>(encoding: Encoding, work: () => Result): Result {
  try {
    encoding.focus(undefined);
    return work();
  } catch (error) {
    throw encoding.fail(error);
  }
}
