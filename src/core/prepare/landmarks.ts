import { Action, Keep, Outcome, SearchFlag, type Kernel } from '../generated/bindings';
import type { Encoding, Plan } from '../wasm/encoding';
import type { Driver, Handle, PlaceNumber } from '../wasm/kernel';
import { LandmarkSites } from './landmark-sites';

const MAX_COLUMNS = 16;
const COLUMNS_PER_VECTOR = 4;
const MAX_TABLE_BYTES = 2 ** 28;
/** About this many places, spread over the map, are considered as landmarks. */
const CANDIDATES = 2048;
/** Parts of the map that are this much smaller than the largest get no landmarks. Searches in them are short anyway. */
const MIN_SHARE_OF_LARGEST = 1 / 64;
/** A column holds fixed-point costs below 2^30. A cost between two places is seldom over twice the cost from a third. */
const FARTHEST_IN_FIXED_POINT = 2 ** 28;

/** What landmarks need to know of a map. */
export interface LandmarkTerms {
  /** A space in which a flood reaches every place. */
  readonly driver: Driver;
  /** The first place, from one on, where the agent can be and that a flood has not reached; `end` if none. */
  nextUnreached(flood: Handle, from: PlaceNumber, end: PlaceNumber): PlaceNumber;
  /** The places that exist now, and those that the table must have room for. */
  readonly placeCount: number;
  readonly capacity: number;
  /** Whether every move costs the same both ways, but for tolls. */
  readonly symmetric: boolean;
  /** The largest scale that is of use: 1 where steps are whole already. */
  readonly maxScale: number;
  /** Has steps rounded down to fixed point, where the search does not do that itself, and says how to flood then. */
  countIn(scale: number): Pick<Plan, 'driver' | 'canonical'>;
}

/** A part of the map that hangs together. */
interface Part {
  readonly candidates: PlaceNumber[];
  readonly size: number;
}

/**
 * Builds as many landmarks as fit, and returns whether any did. Unless one column serves both ways, each is flooded
 * twice. Separate parts of the map share a column, each with a landmark of its own, so one flood serves them all.
 */
export function buildLandmarks(encoding: Encoding, terms: LandmarkTerms): boolean {
  const vectors = Math.floor(MAX_TABLE_BYTES / (terms.capacity * COLUMNS_PER_VECTOR * Int32Array.BYTES_PER_ELEMENT));
  const columns = Math.min(vectors * COLUMNS_PER_VECTOR, MAX_COLUMNS);
  if (columns === 0) return false;
  const { kernel } = encoding;
  const handle = encoding.borrowHandle();
  const { parts, farthest } = findParts(kernel, handle, terms);
  const scale = Math.min(2 ** Math.floor(Math.log2(FARTHEST_IN_FIXED_POINT / farthest)), terms.maxScale);
  const { driver, canonical } = terms.countIn(scale);
  kernel.resetLandmarks(terms.capacity, columns, scale, terms.symmetric);
  const sites = parts.map(({ candidates }) => new LandmarkSites(candidates));
  let landmarks: PlaceNumber[] = [];
  for (let column = 0; column < columns; column++) {
    const backward = !terms.symmetric && column % 2 === 1;
    beginFlood(kernel, handle, (backward ? SearchFlag.Backward : 0) | (canonical ? SearchFlag.Canonical : 0), scale);
    kernel.setColumn(handle, column);
    if (!backward) landmarks = sites.map((part) => part.choose());
    for (const place of landmarks) driver(handle, Action.AddSource, place);
    while (driver(handle, Action.Run, 1 << 16) === Outcome.Running);
    kernel.finishColumn(handle);
    for (const part of sites) part.note(kernel, column);
  }
  encoding.returnHandle(handle);
  return true;
}

function beginFlood(kernel: Kernel, handle: Handle, flags: number, scale: number): void {
  kernel.beginSearch(handle, Keep.Path, flags, Infinity, 1, scale);
}

/** Floods the map part by part, and notes where the flood is at regular intervals. */
function findParts(kernel: Kernel, handle: Handle, terms: LandmarkTerms): { parts: Part[]; farthest: number } {
  const { placeCount, driver } = terms;
  const interval = Math.ceil(placeCount / CANDIDATES);
  const parts: Part[] = [];
  let largest = 0;
  let farthest = 0;
  beginFlood(kernel, handle, SearchFlag.Canonical, 0);
  for (let place = 0; (place = terms.nextUnreached(handle, place, placeCount)) < placeCount;) {
    const before = kernel.expandedBy(handle);
    const candidates: PlaceNumber[] = [];
    driver(handle, Action.AddSource, place);
    for (let running = true; running; candidates.push(kernel.currentOf(handle))) {
      running = driver(handle, Action.Run, interval) === Outcome.Running;
    }
    const size = kernel.expandedBy(handle) - before;
    largest = Math.max(largest, size);
    farthest = Math.max(farthest, kernel.estimateOf(handle));
    if (size >= largest * MIN_SHARE_OF_LARGEST) parts.push({ candidates, size });
  }
  return { parts: parts.filter(({ size }) => size >= largest * MIN_SHARE_OF_LARGEST), farthest };
}
