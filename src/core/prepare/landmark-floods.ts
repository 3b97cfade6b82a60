// Writes the table of landmarks, by flooding the map from each.

import { Action, DRAFTS, Keep, Outcome, SearchFlag, type Kernel } from '../generated/bindings';
import type { Driver, Handle, PlaceNumber } from '../wasm/kernel';
import { LandmarkSites } from './landmark-sites';
import { PIECE_EXPANSIONS, type Pass } from './preparing';

/** About this many places, spread over the map, are considered as landmarks. */
const CANDIDATES = 2048;
/** Parts of the map that are this much smaller than the largest get no landmarks. Searches in them are short anyway. */
const MIN_SHARE_OF_LARGEST = 1 / 64;
/** A column holds fixed-point costs below 2^30. A cost between two places is seldom over twice the cost from a third. */
const FARTHEST_IN_FIXED_POINT = 2 ** 28;
/** How many places are only looked at in one piece, and how many pages of a flood. */
const PLACES_PER_PIECE = 8192;
const PAGES_PER_PIECE = 128;

/** How to flood a map. */
export interface FloodTerms {
  /** A space in which a flood reaches every place. */
  readonly driver: Driver;
  /** The first place, from one on, where the agent can be and that a flood has not reached; `end` if none. */
  nextUnreached(flood: Handle, from: PlaceNumber, end: PlaceNumber): PlaceNumber;
  /** The places that exist now, and those that the table must have room for. */
  readonly placeCount: number;
  readonly capacity: number;
  /** Whether every move costs the same both ways, but for tolls. */
  readonly symmetric: boolean;
  readonly hasTolls: boolean;
  /** The largest scale that is of use: 1 where steps are whole already. */
  readonly maxScale: number;
  /** How to flood in fixed point, and how many expansions of that make a piece. */
  planFor(scale: number): { readonly driver: Driver; readonly canonical: boolean; readonly piece: number };
  /** Has steps rounded down to fixed point, or with 0 priced as before, where the search does not do that itself. */
  countIn?(scale: number): void;
}

/** The places that may become landmarks in each part of the map that hangs together, and the table's scale. */
export interface Survey {
  readonly parts: readonly PlaceNumber[][];
  readonly scale: number;
}

/** Floods the map part by part, and notes where the flood is at regular intervals. */
export function* findParts(kernel: Kernel, handle: Handle, terms: FloodTerms): Generator<number, Survey, void> {
  const { placeCount, driver } = terms;
  const interval = Math.ceil(placeCount / CANDIDATES);
  const parts: { candidates: PlaceNumber[]; size: number }[] = [];
  let largest = 0;
  let farthest = 0;
  let work = 0;
  const isPieceDone = (more: number): boolean => (work = work + more < PIECE_EXPANSIONS ? work + more : 0) === 0;
  const share = (): number => Math.min(kernel.expandedBy(handle) / placeCount, 1);
  beginFlood(kernel, handle, SearchFlag.Canonical, 0);
  for (let place = 0; place < placeCount;) {
    const end = Math.min(place + PLACES_PER_PIECE, placeCount);
    const unreached = terms.nextUnreached(handle, place, end);
    if (isPieceDone(1 + ((unreached - place) * PIECE_EXPANSIONS) / PLACES_PER_PIECE)) yield share();
    const before = kernel.expandedBy(handle);
    const candidates: PlaceNumber[] = [];
    if (unreached < end) driver(handle, Action.AddSource, unreached);
    for (let left = interval, isRunning = unreached < end; isRunning; left ||= interval) {
      const expanded = kernel.expandedBy(handle);
      const expansions = Math.min(left, PIECE_EXPANSIONS);
      isRunning = driver(handle, Action.Run, expansions) === Outcome.Running;
      if ((left -= expansions) === 0 || !isRunning) candidates.push(kernel.currentOf(handle));
      if (isPieceDone(kernel.expandedBy(handle) - expanded)) yield share();
    }
    const size = kernel.expandedBy(handle) - before;
    largest = Math.max(largest, size);
    if (size > 0) farthest = Math.max(farthest, kernel.estimateOf(handle));
    if (size > 0 && size >= largest * MIN_SHARE_OF_LARGEST) parts.push({ candidates, size });
    place = Math.min(unreached + 1, end);
  }
  return {
    parts: parts.filter(({ size }) => size >= largest * MIN_SHARE_OF_LARGEST).map(({ candidates }) => candidates),
    scale: Math.min(2 ** Math.floor(Math.log2(FARTHEST_IN_FIXED_POINT / farthest)), terms.maxScale),
  };
}

/**
 * Unless one column serves both ways, each landmark is flooded twice. Separate parts of the map share a column, each
 * with a landmark of its own, so one flood serves them all.
 */
export function* fillColumns(kernel: Kernel, handle: Handle, terms: FloodTerms, survey: Survey, columns: number): Pass {
  const { scale, parts } = survey;
  const { driver, canonical, piece } = terms.planFor(scale);
  const sites = parts.map((candidates) => new LandmarkSites(candidates));
  let landmarks: PlaceNumber[] = [];
  for (let column = 0; column < columns; column++) {
    const share = column / columns;
    const backward = !terms.symmetric && column % 2 === 1;
    beginFlood(kernel, handle, (backward ? SearchFlag.Backward : 0) | (canonical ? SearchFlag.Canonical : 0), scale);
    kernel.setColumn(handle, column);
    if (!backward) landmarks = sites.map((part) => part.choose());
    for (const place of landmarks) driver(handle, Action.AddSource, place);
    for (let isRunning = true; isRunning; yield share) {
      terms.countIn?.(scale);
      isRunning = driver(handle, Action.Run, piece) === Outcome.Running;
      terms.countIn?.(0);
    }
    for (let page = 0; kernel.finishColumn(handle, page, (page += PAGES_PER_PIECE));) yield share;
    for (const part of sites) part.note(kernel, column);
    for (let place = 0; (column + 1) % DRAFTS === 0 && place < terms.capacity; yield share) {
      kernel.fileDrafts(column + 1 - DRAFTS, place, (place = Math.min(place + PLACES_PER_PIECE / 8, terms.capacity)));
    }
  }
}

function beginFlood(kernel: Kernel, handle: Handle, flags: number, scale: number): void {
  kernel.beginSearch(handle, Keep.Path, flags, Infinity, 1, scale);
}
