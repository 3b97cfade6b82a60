// A guide has a page only for the tiles that its agents' routes cross or that they are pushed into.
import { allocate, create, destroy, release } from '../blocks';
import { tileAt } from '../ground/cells';
import { Gait, Guide, Page, TILE_BITS, TILE_CELLS } from '../records';

const PAGE_BYTES = offsetof<Page>() + 4 * TILE_CELLS;

@unmanaged
class Slot {
  tile: i32;
  page: Page | null;
}

export function createGuide(gait: Gait, goal: i32, avoidsFixed: bool): Guide {
  const guide = create<Guide>();
  guide.gait = gait;
  guide.goal = goal;
  guide.avoidsFixed = avoidsFixed;
  guide.mask = 3;
  guide.slots = allocate(tableBytes(guide.mask));
  return guide;
}

export function destroyGuide(guide: Guide): void {
  for (let index = 0; index <= guide.mask; index++) {
    const page = slotAt(guide.slots, index).page;
    if (!page) continue;
    const before = page.before;
    const after = page.after;
    if (before) before.after = after;
    else tileAt(page.tile).page = after;
    if (after) after.before = before;
    release(changetype<usize>(page), PAGE_BYTES);
  }
  release(guide.slots, tableBytes(guide.mask));
  destroy(guide);
}

export function pageOf(guide: Guide, place: i32): Page | null {
  const tile = place >> TILE_BITS;
  if (tile == guide.lastTile) return guide.lastPage;
  const page = slotFor(guide, tile).page;
  if (page) {
    guide.lastTile = tile;
    guide.lastPage = page;
  }
  return page;
}

export function distanceOn(page: Page, place: i32): f32 {
  return load<f32>(changetype<usize>(page) + 4 * (place & (TILE_CELLS - 1)), offsetof<Page>());
}

export function setDistance(page: Page, place: i32, distance: f32): void {
  store<f32>(changetype<usize>(page) + 4 * (place & (TILE_CELLS - 1)), distance, offsetof<Page>());
}

/** `Infinity` where the guide knows no way. */
export function knownDistance(guide: Guide, place: i32): f32 {
  const page = pageOf(guide, place);
  return page ? distanceOn(page, place) : Infinity;
}

/** A page on which no way is known yet. */
export function addPage(guide: Guide, tile: i32): Page {
  if (4 * ++guide.pageCount > 3 * guide.mask) growTable(guide);
  const page = changetype<Page>(allocate(PAGE_BYTES));
  for (let slot = 0; slot < TILE_CELLS; slot++) setDistance(page, slot, Infinity);
  page.guide = guide;
  page.tile = tile;
  const after = tileAt(tile).page;
  page.after = after;
  if (after) after.before = page;
  tileAt(tile).page = page;
  insert(guide, page);
  return page;
}

function tableBytes(mask: i32): usize {
  return (mask + 1) * offsetof<Slot>();
}

function slotAt(slots: usize, index: i32): Slot {
  return changetype<Slot>(slots + index * offsetof<Slot>());
}

function hashOf(tile: i32): i32 {
  return (tile * 0x2c1b3c6d) >>> 8;
}

/** The tile in the slot where a look-up for this place begins. */
export function firstProbe(guide: Guide, place: i32): i32 {
  return slotAt(guide.slots, hashOf(place >> TILE_BITS) & guide.mask).tile;
}

/** The tile's slot, or else the empty one where it belongs. */
function slotFor(guide: Guide, tile: i32): Slot {
  let index = hashOf(tile);
  let slot = slotAt(guide.slots, index & guide.mask);
  while (slot.tile != tile && slot.tile) slot = slotAt(guide.slots, ++index & guide.mask);
  return slot;
}

function insert(guide: Guide, page: Page): void {
  const slot = slotFor(guide, page.tile);
  slot.tile = page.tile;
  slot.page = page;
}

function growTable(guide: Guide): void {
  const slots = guide.slots;
  const mask = guide.mask;
  guide.mask = 2 * mask + 1;
  guide.slots = allocate(tableBytes(guide.mask));
  for (let index = 0; index <= mask; index++) {
    const page = slotAt(slots, index).page;
    if (page) insert(guide, page);
  }
  release(slots, tableBytes(mask));
}
