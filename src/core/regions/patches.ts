import type { Point3 } from '../input/points';
import { forEachCell, volumeOf, type Box } from '../map/boxes';
import type { Connections, Place, PlaceVisitor } from '../moves/moves';
import { PlaceNumbers } from './place-numbers';

/** No more places than this are numbered: 64 MiB of labels. */
const MAX_NUMBERS = 2 ** 23;
/** What a place takes to label, in expansions: of a graph, of a grid, and of a voxel world. */
const EXPANSIONS_PER_PLACE = [3, 1, 8];
/** Labelling a place anew takes longer than looking up this many. */
const LOOK_UPS_PER_PLACE = 16;
/** Pages are never given back one by one. Past this many numbers for each labelled place, they all are. */
const MAX_NUMBERS_PER_PLACE = 64;
/** Both of those allow for this many more places than are labelled. */
const SLACK = 4096;

export const enum Way {
  Out,
  In,
}

/** A few places, with a path between any two. */
export interface Patch {
  /** 0 once it is dropped. */
  size: number;
  /** By `Way`, the numbers of the places that are one move outside it. */
  rims: number[][];
  /** By `Way`, the patches that those were last found in. */
  readonly neighbours: (Patch[] | undefined)[];
}

/** The places of a map, gathered into patches as they are asked for. An edit drops only the patches that it touches. */
export class Patches {
  /** The time that it has spent, in a search's expansions. */
  work = 0;
  #labelled = 0;
  readonly #numbers: PlaceNumbers;
  /** By a place's number. A dropped patch stays in here until its places are labelled again. */
  readonly #labels: (Patch | undefined)[] = [];

  constructor(
    private readonly moves: Connections,
    private readonly maxSize: number,
  ) {
    this.#numbers = new PlaceNumbers(moves.store.axes);
  }

  /** The patch of a place where the agent stands. Unless it `mayGrow` one, there may be none. */
  at(place: Place, mayGrow: boolean): Patch | undefined {
    return this.#patchOf(this.#numbers.numberAt(place[0], place[1], place[2], mayGrow && !this.#isFull), mayGrow);
  }

  /** The patches one move away; `undefined` for as long as some are missing. Each call grows at most one. */
  beside(patch: Patch, way: Way): Patch[] | undefined {
    const known = patch.neighbours[way];
    if (known?.every(({ size }) => size > 0)) return known;
    const found = new Set<Patch>();
    for (const number of patch.rims[way]) {
      const neighbour = this.#patchOf(number, false);
      if (!neighbour) return void this.#patchOf(number, true);
      found.add(neighbour);
    }
    return (patch.neighbours[way] = [...found]);
  }

  /** Drops the patches whose moves these edits may have changed. Returns false if it is better to begin anew. */
  drop(edited: readonly Box[]): boolean {
    const { moves } = this;
    const boxes = edited.map(({ min, max }) => ({
      min: min.map((low, axis) => low - moves.reach[axis]) as Point3,
      max: max.map((high, axis) => high + moves.reach[axis]) as Point3,
    }));
    if (boxes.reduce((sum, box) => sum + volumeOf(box), 0) > LOOK_UPS_PER_PLACE * (this.#labelled + SLACK))
      return false;
    const dropAt = (place: Place): void => {
      const patch = this.at(place, false);
      if (!patch) return;
      this.#labelled -= patch.size;
      patch.size = patch.rims.length = patch.neighbours.length = 0;
    };
    for (const box of boxes) {
      forEachCell(box, (x, y, z) => {
        dropAt([x, y, z]);
        moves.forEachLinked?.([x, y, z], dropAt);
      });
    }
    return this.#numbers.count <= MAX_NUMBERS_PER_PLACE * (this.#labelled + SLACK);
  }

  get #isFull(): boolean {
    return this.#numbers.count >= MAX_NUMBERS;
  }

  #patchOf(number: number, mayGrow: boolean): Patch | undefined {
    if (number < 0) return undefined;
    const patch = this.#labels[number];
    if (patch && patch.size > 0) return patch;
    return mayGrow && !this.#isFull ? this.#grow(number) : undefined;
  }

  /** Floods the places that have no patch, along moves that can be made both ways. */
  #grow(seed: number): Patch {
    const { moves, maxSize } = this;
    const numbers = this.#numbers;
    const labels = this.#labels;
    const patch: Patch = { size: 1, rims: [], neighbours: [] };
    const members = [seed];
    const [exits, entries] = [new Set<number>(), new Set<number>()];
    const sources = new Set<number>();
    let isTwoWay = false;
    const label = (number: number): void => {
      // Filling the gap keeps the array dense.
      while (labels.length < numbers.count) labels.push(undefined);
      labels[number] = patch;
    };
    const addSource: PlaceVisitor = (x, y, z) => void sources.add(numbers.numberAt(x, y, z, true));
    const follow: PlaceVisitor = (x, y, z) => {
      const far = numbers.numberAt(x, y, z, true);
      const other = labels[far];
      if (other === patch) return;
      if (patch.size < maxSize && !other?.size && (isTwoWay || sources.has(far))) {
        patch.size = members.push(far);
        label(far);
      } else {
        exits.add(far);
        if (isTwoWay) entries.add(far);
      }
    };
    label(seed);
    for (const member of members) {
      const place = numbers.placeOf(member);
      isTwoWay = moves.isTwoWayAt?.(place) === true;
      if (!isTwoWay) moves.forEachMove(place, true, undefined, addSource);
      moves.forEachMove(place, false, undefined, follow);
      if (isTwoWay) continue;
      for (const source of sources) if (labels[source] !== patch) entries.add(source);
      sources.clear();
    }
    patch.rims = [[...exits], [...entries]];
    this.#labelled += patch.size;
    this.work += patch.size * EXPANSIONS_PER_PLACE[moves.store.axes - 1];
    return patch;
  }
}
