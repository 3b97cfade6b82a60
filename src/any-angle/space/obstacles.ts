import type { Point2 } from '../../core/input/points';
import { TERRAIN_COUNT } from '../../core/input/rules';
import type { GridStore } from '../../grid/map/grid-store';
import type { Body } from './body';

/** One piece of the work of taking in the map covers about this many words. */
const WORDS_PER_PIECE = 1024;

/** Keeps a copy of the bits. */
export interface Follower {
  /** @param avoided 0 for an edit; 1 where a query begins to avoid cells in this word, and -1 where it ceases to */
  setWord(column: number, row: number, word: number, avoided: number): void;
}

/**
 * One bit for each inner cell, set where the body's block does not fit, with a blocked rim all round. Inner cell n keeps
 * the agent's centre from between n - radius and n + 1 + radius.
 */
export class Obstacles {
  readonly radius: number;
  /** The words of a row. */
  readonly stride: number;
  readonly width: number;
  readonly height: number;
  readonly words: Int32Array;
  follower: Follower | undefined = undefined;
  readonly #isSolid = new Uint8Array(TERRAIN_COUNT);
  /** The journal version that is taken in, or being taken in; -1 before the first. */
  #version = -1;
  #work: Iterator<void> | undefined;

  constructor(
    private readonly store: GridStore,
    readonly body: Body,
    solid: readonly number[],
  ) {
    this.radius = body.radius;
    this.stride = Math.ceil((store.width + 2) / 32);
    this.width = 32 * this.stride;
    this.height = store.height + 2;
    this.words = new Int32Array(this.stride * this.height);
    for (const terrain of solid) this.#isSolid[terrain] = 1;
  }

  blocks(x: number, y: number): boolean {
    return ((this.words[y * this.stride + (x >> 5)] >> x) & 1) !== 0;
  }

  /** The first cell from `x` on that either row blocks, or with `flip` -1 that neither does; at most `limit`. */
  next(row: number, other: number, x: number, limit: number, flip: 0 | -1 = 0): number {
    const { words, stride } = this;
    for (; x < limit; x = (x | 31) + 1) {
      const found = ((words[row * stride + (x >> 5)] | words[other * stride + (x >> 5)]) ^ flip) >>> x;
      if (found !== 0) return Math.min(x + 31 - Math.clz32(found & -found), limit);
    }
    return limit;
  }

  /** As `next`, but to the left, and at least `limit`. */
  previous(row: number, other: number, x: number, limit: number, flip: 0 | -1 = 0): number {
    const { words, stride } = this;
    for (; x > limit; x = (x & ~31) - 1) {
      const found = ((words[row * stride + (x >> 5)] | words[other * stride + (x >> 5)]) ^ flip) << ~x;
      if (found !== 0) return Math.max(x - Math.clz32(found), limit);
    }
    return limit;
  }

  /** Whether the body overlaps nothing. A point on an edge needs only one of the cells that meet there. */
  fits(point: Point2): boolean {
    const { radius } = this;
    const x = point[0];
    const y = point[1];
    if (!(x >= 1 && y >= 1 && x <= this.width - 1 && y <= this.height - 1)) return false;
    const left = Math.floor(x - radius);
    const right = Math.ceil(x + radius) - 1;
    const top = Math.floor(y - radius);
    const bottom = Math.ceil(y + radius) - 1;
    const blocked = +this.blocks(left, top) + +this.blocks(right, top);
    return blocked + +this.blocks(left, bottom) + +this.blocks(right, bottom) < (radius === 0 ? 4 : 1);
  }

  /** Does a short piece of the work of taking in the map as of this journal version. True once none is left. */
  catchUp(version: number): boolean {
    if (!this.#work) {
      if (this.#version >= version) return true;
      this.#work = this.#takeIn(this.#version);
      this.#version = this.store.journal.version;
    }
    if (this.#work.next().done) this.#work = undefined;
    return !this.#work && this.#version >= version;
  }

  *#takeIn(since: number): Iterator<void> {
    const { span } = this.body;
    const boxes: [left: number, top: number, right: number, bottom: number][] = [];
    const add = (minX: number, minY: number, _minZ: number, maxX: number, maxY: number): void =>
      void boxes.push([Math.max(minX + 2 - span, 0) >> 5, Math.max(minY + 2 - span, 0), (maxX + 1) >> 5, maxY + 1]);
    const replayed = since >= 0 && this.store.journal.replay(since, add);
    const area = boxes.reduce((sum, [left, top, right, bottom]) => sum + (right - left + 1) * (bottom - top + 1), 0);
    if (!replayed || area > this.words.length) boxes.splice(0, Infinity, [0, 0, this.stride - 1, this.height - 1]);
    let done = 0;
    for (const [left, top, right, bottom] of boxes) {
      const rows = Math.max(Math.ceil(WORDS_PER_PIECE / (right - left + 1)), 2 * span);
      for (let y = top; y <= bottom; y += rows) {
        if (done >= WORDS_PER_PIECE) yield void (done = 0);
        const last = Math.min(y + rows - 1, bottom);
        for (let column = left; column <= right; column++) this.#encode(column, y, last);
        done += (right - left + 1) * (last - y + 1);
      }
    }
  }

  /** Works out one column of words, from the bottom up. */
  #encode(column: number, top: number, bottom: number): void {
    const { span } = this.body;
    const below = new Int32Array(span);
    for (let y = bottom + span - 1; y >= top; y--) {
      const x = 32 * column - 1;
      const own = this.#solids(x, y - 1, 32);
      const beyond = this.#solids(x + 32, y - 1, span - 1);
      let word = own;
      for (let shift = 1; shift < span; shift++) word |= (own >>> shift) | (beyond << (32 - shift));
      below[y % span] = word;
      if (y > bottom) continue;
      for (let row = 0; row < span; row++) word |= below[row];
      this.#set(y * this.stride + column, word, 0);
    }
  }

  /** A bit for each of so many of the grid's own cells from this one on, set if it is solid or off the grid. */
  #solids(x: number, y: number, count: number): number {
    const { cells, width, height } = this.store;
    if (y < 0 || y >= height) return -1;
    const isSolid = this.#isSolid;
    const at = y * width + x;
    let open = 0;
    for (let bit = Math.max(-x, 0), end = Math.min(count, width - x); bit < end; bit++) {
      open |= (isSolid[cells[at + bit]] ^ 1) << bit;
    }
    return ~open;
  }

  #set(index: number, word: number, avoided: number): void {
    if (this.words[index] === word) return;
    this.words[index] = word;
    this.follower?.setWord(index % this.stride, Math.floor(index / this.stride), word, avoided);
  }

  /** Does some work on a map where these cells of the grid are solid too. */
  avoiding<Result>(cells: readonly (readonly number[])[], work: () => Result): Result {
    const { span } = this.body;
    const { words, stride } = this;
    const undo: number[] = [];
    try {
      for (const [cellX, cellY] of cells) {
        for (let y = Math.max(cellY + 2 - span, 0); y <= cellY + 1; y++) {
          for (let x = Math.max(cellX + 2 - span, 0); x <= cellX + 1; x++) {
            if (this.blocks(x, y)) continue;
            const index = y * stride + (x >> 5);
            undo.push(index, words[index]);
            this.#set(index, words[index] | (1 << x), 1);
          }
        }
      }
      return work();
    } finally {
      for (let at = undo.length - 2; at >= 0; at -= 2) this.#set(undo[at], undo[at + 1], -1);
    }
  }
}
