import { OUTCOMES } from '../search/engine';
import type { Encoding, Plan } from '../wasm/encoding';
import { Keep, SearchFlag, type Handle, type Kernel, type PlaceNumber } from '../wasm/kernel';
import { LandmarkSites } from './landmark-sites';

const MAX_LANES = 16;
const LANES_PER_VECTOR = 4;
const MAX_TABLE_BYTES = 2 ** 28;
/** About this many places, spread over the map, are considered as landmarks. */
const CANDIDATES = 2048;
/** Parts of the map that are this much smaller than the largest get no landmarks. Searches in them are short anyway. */
const MIN_SHARE_OF_LARGEST = 1 / 64;
/** A lane holds costs below 2^30 grains. A cost between two places is seldom over twice the cost from a third. */
const GRAINS_TO_FARTHEST = 2 ** 28;

/** What there is to survey. */
export interface Land {
  /** A space in which a flood reaches every place. */
  readonly space: number;
  /** The places that exist now, and those that the table must have room for. */
  readonly placeCount: number;
  readonly capacity: number;
  /** Whether every move costs the same both ways, but for tolls. */
  readonly symmetric: boolean;
  /** The most grains to a unit of cost that are of use: 1 where steps are whole already. */
  readonly maxGrains: number;
  /** Has steps rounded down to whole grains, where the search does not do that itself, and says how to flood then. */
  countIn(grains: number): Pick<Plan, 'space' | 'canonical'>;
}

/** A part of the map that hangs together. */
interface Part {
  readonly candidates: PlaceNumber[];
  readonly size: number;
}

/**
 * Builds as many landmarks as fit, and returns whether any did. Unless one lane serves both ways, each is flooded
 * twice. Separate parts of the map share a lane, each with a landmark of its own, so one flood serves them all.
 */
export function survey(encoding: Encoding, land: Land): boolean {
  const vectors = Math.floor(MAX_TABLE_BYTES / (land.capacity * LANES_PER_VECTOR * Int32Array.BYTES_PER_ELEMENT));
  const lanes = Math.min(vectors * LANES_PER_VECTOR, MAX_LANES);
  if (lanes === 0) return false;
  const { kernel } = encoding;
  const handle = encoding.borrowHandle();
  const { parts, farthest } = findParts(kernel, handle, land);
  const grains = Math.min(2 ** Math.floor(Math.log2(GRAINS_TO_FARTHEST / farthest)), land.maxGrains);
  const { space, canonical } = land.countIn(grains);
  kernel.resetLandmarks(land.capacity, lanes, grains, land.symmetric);
  const sites = parts.map(({ candidates }) => new LandmarkSites(candidates));
  let landmarks: PlaceNumber[] = [];
  for (let lane = 0; lane < lanes; lane++) {
    const backward = !land.symmetric && lane % 2 === 1;
    beginFlood(
      kernel,
      handle,
      space,
      (backward ? SearchFlag.backward : 0) | (canonical ? SearchFlag.canonical : 0),
      grains,
    );
    kernel.setLane(handle, lane);
    if (!backward) landmarks = sites.map((part) => part.choose());
    for (const place of landmarks) kernel.addSource(handle, place);
    while (OUTCOMES[kernel.runSearch(handle, 1 << 16)] === 'running');
    kernel.finishLane(handle);
    for (const part of sites) part.note(kernel, lane);
  }
  encoding.returnHandle(handle);
  return true;
}

function beginFlood(kernel: Kernel, handle: Handle, space: number, flags: number, grains: number): void {
  kernel.beginSearch(handle, space, Keep.path, flags, Infinity, 1, grains);
}

/** Floods the map part by part, and notes where the flood is at regular intervals. */
function findParts(kernel: Kernel, handle: Handle, land: Land): { parts: Part[]; farthest: number } {
  const { placeCount } = land;
  const interval = Math.ceil(placeCount / CANDIDATES);
  const parts: Part[] = [];
  let largest = 0;
  let farthest = 0;
  beginFlood(kernel, handle, land.space, SearchFlag.canonical, 0);
  for (let place = 0; (place = kernel.nextUnreached(handle, place, placeCount)) < placeCount;) {
    const before = kernel.expandedBy(handle);
    const candidates: PlaceNumber[] = [];
    kernel.addSource(handle, place);
    for (let running = true; running; candidates.push(kernel.currentOf(handle))) {
      running = OUTCOMES[kernel.runSearch(handle, interval)] === 'running';
    }
    const size = kernel.expandedBy(handle) - before;
    largest = Math.max(largest, size);
    farthest = Math.max(farthest, kernel.estimateOf(handle));
    if (size >= largest * MIN_SHARE_OF_LARGEST) parts.push({ candidates, size });
  }
  return { parts: parts.filter(({ size }) => size >= largest * MIN_SHARE_OF_LARGEST), farthest };
}
