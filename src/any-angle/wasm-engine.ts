import { MemoryLimitError, WasmUnavailableError } from '../core/search/engine';
import { compile, instantiate } from '../core/wasm/load';
import type { CornerEngine, CornerSearch, Line, Trip } from './engine';
import { Report, Shortage, type Kernel, type Progress } from './generated/bindings';
import { KERNEL } from './generated/kernel';
import { packPreparation, unpackPreparation } from './preparation';
import type { Follower, Obstacles } from './space/obstacles';

const MAX_EXPANSIONS = 2 ** 30;

/** One instance of the kernel, with a copy of the obstacles in its memory. */
class Instance implements Follower {
  readonly kernel: Kernel = instantiate(compile(KERNEL), {});
  readonly idleHandles: number[] = [];
  isBroken = false;
  #doubles = new Float64Array(0);

  constructor({ stride, height, radius, words }: Obstacles) {
    this.guard(() => this.kernel.setUpAnyAngle(stride, height, radius));
    for (let index = 0; index < words.length; index++) {
      if (words[index] !== 0) this.setWord(index % stride, Math.floor(index / stride), words[index], 0);
    }
  }

  setWord(column: number, row: number, word: number, avoided: number): void {
    this.kernel.setObstacles(column, row, word, avoided);
  }

  /** Growing the memory empties every view of it, so this is good only until the kernel is next called. */
  get doubles(): Float64Array {
    return this.#doubles.length > 0 ? this.#doubles : (this.#doubles = new Float64Array(this.kernel.memory.buffer));
  }

  /** Does work that may run out of memory, after which the instance is only fit to be dropped. */
  guard<Result>(work: () => Result): Result {
    if (this.isBroken) throw new MemoryLimitError();
    try {
      return work();
    } catch (error) {
      this.isBroken = true;
      const shortage = this.kernel.shortage();
      if (shortage === Shortage.None) throw error;
      throw shortage === Shortage.OverLimit
        ? new MemoryLimitError()
        : new WasmUnavailableError('its memory cannot grow');
    }
  }
}

class KernelSearch implements CornerSearch {
  progress: Progress;
  readonly #handle: number;

  constructor(
    private readonly instance: Instance,
    private readonly obstacles: Obstacles,
    private readonly trip: Trip,
  ) {
    const { start, goal, maxCost, plain } = trip;
    const { kernel, idleHandles } = instance;
    const handle = (this.#handle = idleHandles.pop() ?? instance.guard(kernel.createCornerSearch));
    this.progress = instance.guard(() =>
      kernel.beginCornerSearch(handle, start[0], start[1], goal[0], goal[1], maxCost, plain),
    );
  }

  run(expansions: number): void {
    const { instance } = this;
    // An instance that was replaced hears of no edit and of no avoided cell.
    if (this.obstacles.follower !== instance) throw new MemoryLimitError();
    this.progress = instance.guard(() =>
      instance.kernel.runCornerSearch(this.#handle, Math.min(expansions, MAX_EXPANSIONS)),
    );
  }

  get expanded(): number {
    return this.instance.doubles[(this.#handle + Report.expanded) >> 3];
  }

  line(): Line {
    const { doubles } = this.instance;
    const { start, goal } = this.trip;
    const first = doubles[(this.#handle + Report.bends) >> 3] >> 3;
    const count = 2 * doubles[(this.#handle + Report.bendCount) >> 3];
    const line = new Array<number>(count + 4);
    line[0] = start[0];
    line[1] = start[1];
    for (let at = 2; at <= count; at += 2) {
      line[at] = doubles[first + count - at];
      line[at + 1] = doubles[first + count - at + 1];
    }
    line[count + 2] = goal[0];
    line[count + 3] = goal[1];
    return line;
  }

  close(): void {
    this.instance.idleHandles.push(this.#handle);
  }
}

/** Searches in the kernel. The garbage collector frees each instance with its memory. */
export class WasmCornerEngine implements CornerEngine {
  #instance: Instance | undefined;

  constructor(readonly obstacles: Obstacles) {}

  /** Starts an instance, unless the last is fit to go on. No cell may be avoided meanwhile. */
  start(): this {
    if (this.#instance && !this.#instance.isBroken && !this.#instance.kernel.areViewsWornOut()) return this;
    // The old instance's memory may be what the new one needs.
    this.obstacles.follower = this.#instance = undefined;
    this.obstacles.follower = this.#instance = new Instance(this.obstacles);
    return this;
  }

  open(trip: Trip): CornerSearch {
    if (!this.#instance) throw new MemoryLimitError();
    return new KernelSearch(this.#instance, this.obstacles, trip);
  }

  /** Prepares for about as long as this many expansions take. Returns the share that is done. */
  prepare(expansions: number): number {
    const instance = this.#instance as Instance;
    return instance.guard(() => instance.kernel.prepareCorners(Math.min(expansions, MAX_EXPANSIONS)));
  }

  preparation(): Uint8Array[] | undefined {
    const instance = this.#instance as Instance;
    return instance.guard(() => packPreparation(instance.kernel));
  }

  /** A preparation brings its own numbers for the corners, so it needs a new instance. */
  adopt(parts: readonly Uint8Array[]): void {
    this.#instance = undefined;
    const instance = this.start().#instance as Instance;
    instance.guard(() => unpackPreparation(instance.kernel, parts));
  }
}
