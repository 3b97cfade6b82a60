import { compiledKernel } from '../core/wasm/load';
import type { Solver } from '../core/query/solver';
import type { Setup, Update } from './messages';
import { copyMap, patchMap } from './map-patch';

/** Remembers what one worker knows of a finder and its map, and gives what it lacks. */
export class UpdateFeed {
  /** The journal's version at the last update. */
  #version: number | undefined;
  #preparations = 0;

  constructor(private readonly solver: Solver) {}

  /** Gives `undefined` if the worker is up to date. */
  next(): Update | undefined {
    const { engines, moves, preparations } = this.solver;
    const since = this.#version;
    const prepare = preparations > this.#preparations;
    this.#version = moves.journal.version;
    this.#preparations = preparations;

    if (since === this.#version) return prepare ? { prepare } : undefined;
    const patch = since === undefined ? undefined : patchMap(engines, since);
    return patch ? { patch, prepare } : { setup: this.#setup(), patch: copyMap(engines), prepare };
  }

  #setup(): Setup {
    const { engines, method } = this.solver;
    return {
      kind: engines.kind,
      agent: engines.agent,
      method,
      kernel: method.engine === 'js' ? undefined : compiledKernel(),
    };
  }
}
