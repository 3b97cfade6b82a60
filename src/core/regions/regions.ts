import { staleBoxes } from '../map/stale-boxes';
import type { Connections, Place } from '../moves/moves';
import { Patches, Way, type Patch } from './patches';

const PATCH_SIZE = 256;
/** Every question earns this much credit, up to an amount that repairs some patches. */
const CREDIT_PER_QUESTION = 16;
const MAX_SAVED = 16_384;
/** The regions are forgotten once their sweeps have visited this many patches in all. */
const MAX_VISITS = 2 ** 19;

/** A breadth-first walk over patches that goes no further than it is asked to. */
class Sweep {
  readonly seen = new Set<Patch>();
  readonly #queue = this.seen.values();
  /** The patch to spread from next; `undefined` once it has seen all that it can. */
  next: Patch | undefined;

  constructor(root: Patch) {
    this.spreadTo([root]);
  }

  spreadTo(patches: readonly Patch[]): void {
    for (const patch of patches) this.seen.add(patch);
    this.next = this.#queue.next().value;
  }
}

/** By `Way`, the sweeps out of one patch and into it. What both have seen is strongly connected, and shares them. */
type Region = readonly [Sweep, Sweep];

/**
 * Tells whether one place can be reached from another, by sweeping over patches without regard to cost. Patches outlive
 * edits elsewhere, and sweeps serve every question until the next edit.
 *
 * It works on credit, counted in expansions, which searches earn for it. So it never costs much more than the searches
 * that it is to replace, and a map that is asked only once pays nothing.
 */
export class Regions {
  credit = 0;
  #patches: Patches;
  #version: number;
  readonly #regions = new Map<Patch, Region>();
  #visits = 0;

  constructor(
    private readonly moves: Connections,
    private readonly patchSize = PATCH_SIZE,
  ) {
    this.#patches = new Patches(moves, patchSize);
    this.#version = moves.journal.version;
  }

  /** Whether a path leads from a start to any of the goals, all places where the agent stands; `undefined` if in doubt. */
  connects(starts: readonly Place[], goals: readonly Place[]): boolean | undefined {
    this.#catchUp();
    const patches = this.#patches;
    let verdict: boolean | undefined = false;
    for (const start of starts) {
      for (const goal of goals) {
        const { work } = patches;
        const from = patches.at(start, this.credit > 0);
        const to = patches.at(goal, this.credit > 0);
        this.credit -= patches.work - work;
        const leads = from && to && this.#leads(from, to);
        if (leads === undefined) verdict = undefined;
        else if (leads) return this.#earn(true);
      }
    }
    return this.#earn(verdict);
  }

  #earn(verdict: boolean | undefined): boolean | undefined {
    if (this.credit < MAX_SAVED) this.credit += CREDIT_PER_QUESTION;
    return verdict;
  }

  #catchUp(): void {
    const { moves } = this;
    const { version } = moves.journal;
    if (version !== this.#version) {
      const edited = staleBoxes(moves.journal, this.#version);
      if (!edited || !this.#patches.drop(edited)) this.#patches = new Patches(moves, this.patchSize);
    } else if (this.#visits < MAX_VISITS) return;
    this.#version = version;
    this.#regions.clear();
    this.#visits = 0;
  }

  /** Sweeping from both ends soon exposes one that is sealed in. */
  #leads(from: Patch, to: Patch): boolean | undefined {
    if (from === to) return true;
    const [home, away] = [this.#regionOf(from), this.#regionOf(to)];
    const [ahead, behind] = [home[Way.Out], away[Way.In]];
    for (let turn = 0; !ahead.seen.has(to) && !behind.seen.has(from); turn++) {
      if (!ahead.next || !behind.next) return false;
      if (this.credit <= 0) return undefined;
      // The sweep into the start's patch finds the other starts that can share its region.
      if (turn % 3 === 2) this.#advance(away, Way.In);
      else this.#advance(home, turn % 3);
    }
    return true;
  }

  #regionOf(patch: Patch): Region {
    let region = this.#regions.get(patch);
    if (!region) this.#regions.set(patch, (region = [new Sweep(patch), new Sweep(patch)]));
    return region;
  }

  #advance(region: Region, way: Way): void {
    const sweep = region[way];
    const patches = this.#patches;
    const { work } = patches;
    const neighbours = sweep.next && patches.beside(sweep.next, way);
    this.credit -= patches.work - work + 1;
    if (!neighbours) return;
    this.#visits++;
    for (const patch of neighbours) {
      if (sweep.seen.has(patch) || !region[1 - way].seen.has(patch)) continue;
      // Of two regions that turn out to be one, that which has seen more takes over.
      const known = this.#regions.get(patch)?.[Way.Out].seen.size ?? 0;
      if (known < region[Way.Out].seen.size) this.#regions.set(patch, region);
    }
    sweep.spreadTo(neighbours);
  }
}
