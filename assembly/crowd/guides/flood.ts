// Keeps a guide's one promise: each distance is that of the cheapest way to the goal within the tiles that it covers.
// The host has it cover a cheapest route of each agent, so along those the distances are the true ones.
import { Stack } from '../blocks';
import { overlapsFixed, tileAt } from '../ground/cells';
import { knownRow } from '../ground/rows';
import { isCrowdGoal, readCrowdTile } from '../host';
import { Gait, Guide, NOWHERE, Page, TILE_BITS, TILE_CELLS } from '../records';
import { addPage, distanceOn, knownDistance, pageOf, setDistance } from './pages';
import { Queue } from './queue';

const open = changetype<Queue>(memory.data(offsetof<Queue>()));
/** Places whose way may be gone, and those whose way is. */
const doubted = changetype<Stack<i32>>(memory.data(offsetof<Stack<i32>>()));
const cutOff = changetype<Stack<i32>>(memory.data(offsetof<Stack<i32>>()));

let fixedCount = 0;

export function countFixed(change: i32): void {
  fixedCount += change;
}

/**
 * The distance before a move, given that after it. It is always greater, even if the move is free or rounding swallows
 * it, so that going downhill never leads in a circle.
 */
export function across(cost: f32, distance: f32): f32 {
  const sum = cost + distance;
  return sum > distance ? sum : distance * <f32>1.0000002 + <f32>1e-30;
}

/** Extends a guide to the tile of a place, and returns the distance there. */
export function coverPlace(guide: Guide, place: i32): f32 {
  if (!pageOf(guide, place)) {
    const tile = place >> TILE_BITS;
    readCrowdTile(guide.gait.id, tile);
    seedTile(addPage(guide, tile));
    spread(guide);
  }
  return knownDistance(guide, place);
}

/** Brings the guides of a gait up to date after the rows of a tile, or the fixed agents on it, have changed. */
export function repairCrowdTile(gait: Gait, tile: i32): void {
  for (let page = tileAt(tile).page; page; page = page!.after) {
    const guide = page.guide;
    if (guide.gait != gait) continue;
    for (let slot = 0; slot < TILE_CELLS; slot++) doubted.push((tile << TILE_BITS) | slot);
    forgetLostWays(guide);
    while (cutOff.length > 0) {
      const place = cutOff.pop();
      lower(pageOf(guide, place)!, place, bestWay(guide, place));
    }
    seedTile(page);
    spread(guide);
  }
}

function isClosed(guide: Guide, place: i32): bool {
  return fixedCount > 0 && guide.avoidsFixed && overlapsFixed(guide.gait, place);
}

/** What the distance of a place should be, by those of its neighbours. */
function bestWay(guide: Guide, place: i32): f32 {
  const row = knownRow(guide.gait, place);
  if (!row || isClosed(guide, place)) return Infinity;
  if (guide.goal == NOWHERE ? isCrowdGoal(changetype<usize>(guide), place) : place == guide.goal) return 0;
  let best: f32 = Infinity;
  for (let index = 0; index < row.leavingCount; index++) {
    const arc = row.leaving(index);
    const distance = knownDistance(guide, arc.far);
    if (distance < best) best = min(best, across(arc.cost, distance));
  }
  return best;
}

function lower(page: Page, place: i32, distance: f32): void {
  if (distance >= distanceOn(page, place)) return;
  setDistance(page, place, distance);
  open.push(distance, place);
}

function seedTile(page: Page): void {
  const first = page.tile << TILE_BITS;
  for (let place = first; place < first + TILE_CELLS; place++) lower(page, place, bestWay(page.guide, place));
}

/** Dijkstra's search, backward from the places that were lowered. */
function spread(guide: Guide): void {
  while (!open.isEmpty) {
    const place = open.pop();
    const distance = open.key;
    const row = knownRow(guide.gait, place);
    if (!row || distance > knownDistance(guide, place)) continue;
    for (let index = 0; index < row.entrances; index++) {
      const arc = row.entering(index);
      const page = pageOf(guide, arc.far);
      const longer = across(arc.cost, distance);
      if (page && longer < distanceOn(page, arc.far) && !isClosed(guide, arc.far)) lower(page, arc.far, longer);
    }
  }
}

/** Forgets each doubted distance that no neighbour bears out, and then doubts those that may have leant on it. */
function forgetLostWays(guide: Guide): void {
  while (doubted.length > 0) {
    const place = doubted.pop();
    const distance = knownDistance(guide, place);
    if (distance == Infinity || bestWay(guide, place) <= distance) continue;
    setDistance(pageOf(guide, place)!, place, Infinity);
    cutOff.push(place);
    const row = knownRow(guide.gait, place);
    if (row) for (let index = 0; index < row.entrances; index++) doubted.push(row.entering(index).far);
  }
}
