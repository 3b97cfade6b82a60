import { suppliedKernel } from '../core/wasm/load';
import type { Solver } from '../core/query/solver';
import type { Setup, Update } from './messages';
import { STORE } from '../core/map/store';
import { kindOfMap } from '../kinds';

/** Remembers what one worker knows of a finder and its map, and gives what it lacks. */
export class UpdateFeed {
  /** The journal's version at the last update. */
  #version: number | undefined;
  #preparations = 0;

  constructor(private readonly solver: Solver) {}

  /** Gives `undefined` if the worker is up to date. */
  next(): Update | undefined {
    const { map, preparations } = this.solver;
    const { journal } = map[STORE];
    const since = this.#version;
    const prepare = preparations > this.#preparations;
    this.#version = journal.version;
    this.#preparations = preparations;

    if (since === this.#version) return prepare ? { prepare } : undefined;
    const kind = kindOfMap(map);
    const patch = since !== undefined && journal.holds(since) ? kind.patch(map, since) : undefined;
    return patch ? { patch, prepare } : { setup: this.#setup(), patch: kind.copy(map), prepare };
  }

  #setup(): Setup {
    const { recipe } = this.solver;
    return { ...recipe, kernel: recipe.rules.engine === 'js' ? undefined : suppliedKernel() };
  }
}
