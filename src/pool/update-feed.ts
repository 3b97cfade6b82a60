import { slicesOf } from '../core/prepare/in-slices';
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
  #mendedVersion = -1;

  constructor(private readonly solver: Solver) {}

  /** Gives `undefined` if the worker is up to date. */
  next(): Update | undefined {
    const edits = this.#edits();
    const prepare = this.#preparation(edits?.setup !== undefined);
    return prepare ? { ...edits, prepare } : edits;
  }

  #edits(): Update | undefined {
    const { map } = this.solver;
    const { journal } = map[STORE];
    const since = this.#version;
    this.#version = journal.version;
    if (since === this.#version) return undefined;
    const kind = kindOfMap(map);
    const patch = since !== undefined && journal.holds(since) ? kind.patch(map, since) : undefined;
    return patch ? { patch } : { setup: this.#setup(), patch: kind.copy(map) };
  }

  /** A game may finish a repair in every frame, and a copy of the whole preparation each time would stall it. */
  #preparation(isAfresh: boolean): Update['prepare'] {
    const { repairs, doneVersion } = slicesOf(this.solver);
    const preparations = this.solver.preparations - repairs;
    const isNew = preparations > this.#preparations;
    const isMended = doneVersion > this.#mendedVersion;
    this.#preparations = preparations;
    this.#mendedVersion = doneVersion;

    const parts = isNew || (isAfresh && preparations > 0) ? this.solver.preparation?.() : undefined;
    // The parts are views of the kernel's memory, all of which a message would carry.
    if (parts) return parts.map((part) => part.slice());
    if (isNew) return 'all';
    return isMended ? 'mend' : undefined;
  }

  #setup(): Setup {
    const { recipe } = this.solver;
    return { ...recipe, kernel: recipe.rules.engine === 'js' ? undefined : suppliedKernel() };
  }
}
