// Which open cells are joined by steps, as far as it has been worked out.
//
// Neighbouring open cells always have labels of one region, so cells of different regions have no path between them.
// Every cell starts in region 0, the unexplored rest. A region is also exact, with a path between any two of its cells,
// from when it is filled until an edit may have cut it in two. Forbidden steps are the host's to allow for, and so
// are links, which join only regions that are flagged.

import { List, take } from '../../core/memory';
import { height, isMarked, isOpen, MARGIN, Plane, planeBytes, rowBytes, rows, width } from './cells';
import { openAround, rule, Rule, stepX, stepY, STRAIGHTS } from './directions';

const MAX_REGIONS: u32 = 1 << 16;

export const enum RegionFlag {
  IsExact = 1,
  /** It may hold an end of a link. */
  IsLinked = 2,
}

@unmanaged
class Region {
  /** The region that it was merged into, or itself. */
  parent: u16;
  isExact: bool;
  isLinked: bool;
}

@unmanaged
class Seed {
  x: i32;
  y: i32;
}

/** A 16-bit label for each cell; 0 until a region is first filled. */
let labels: usize = 0;
let regions: usize = 0;
let regionCount: u32 = 1;
const seeds = changetype<List>(memory.data(offsetof<List>()));

export function hasRegions(): bool {
  return labels != 0;
}

function labelAddress(x: i32, y: i32): usize {
  return labels + (y * width + x) * sizeof<u16>();
}

function region(label: u32): Region {
  return changetype<Region>(regions + label * offsetof<Region>());
}

function rootAt(x: i32, y: i32): u32 {
  let label: u32 = load<u16>(labelAddress(x, y));
  while (region(label).parent != label) label = region(label).parent = region(region(label).parent).parent;
  return label;
}

/** Four times the number of an open cell's region, plus its flags. */
export function regionAt(x: i32, y: i32): u32 {
  if (labels == 0) return RegionFlag.IsLinked;
  const root = rootAt(x, y);
  return 4 * root + u32(region(root).isExact) + RegionFlag.IsLinked * u32(root == 0 || region(root).isLinked);
}

/** A region that has lost an end of a link has to be filled again, to tell whether it has another. */
export function noteLinkEnd(x: i32, y: i32, isEnd: bool): void {
  if (labels == 0 || !isOpen(x, y)) return;
  if (isEnd) region(rootAt(x, y)).isLinked = true;
  else region(rootAt(x, y)).isExact = false;
}

function addRegion(): u32 {
  region(regionCount).parent = <u16>regionCount;
  region(regionCount).isExact = true;
  region(regionCount).isLinked = false;
  return regionCount++;
}

/** Gives the cells that are joined to this one an exact region, a run of a row at a time, if they are not too many. */
export function fillRegion(x: i32, y: i32, maxCells: i32): void {
  if (!isOpen(x, y) || regionAt(x, y) & RegionFlag.IsExact) return;
  if (labels == 0) {
    labels = take(width * height * sizeof<u16>());
    regions = take(MAX_REGIONS * offsetof<Region>());
  } else if (regionCount == MAX_REGIONS) {
    memory.fill(labels, 0, width * height * sizeof<u16>());
    regionCount = 1;
  }
  const before = rootAt(x, y);
  const label = addRegion();
  const reach = i32(rule == Rule.Always);
  addSeed(x, y);
  while (seeds.bytes > 0) {
    seeds.bytes -= offsetof<Seed>();
    const seed = changetype<Seed>(seeds.end);
    const row = seed.y;
    if (load<u16>(labelAddress(seed.x, row)) == label) continue;
    let first = seed.x;
    while (isOpen(first - 1, row)) first--;
    const end = nextCell(seed.x, row, width, false);
    if ((maxCells -= end - first) < 0) {
      region(label).parent = <u16>before;
      seeds.bytes = 0;
      return;
    }
    for (let at = labelAddress(first, row), stop = labelAddress(end, row); at < stop; at += 2) store<u16>(at, label);
    // With no search in focus, the marks are the ends of links.
    if (nextCell(first, row, end, true, Plane.Marks) < end) region(label).isLinked = true;
    for (let beside = row - 1; beside <= row + 1; beside += 2) {
      for (let cell = first - reach; (cell = nextCell(cell, beside, end + reach, true)) < end + reach;) {
        if (load<u16>(labelAddress(cell, beside)) != label) addSeed(cell, beside);
        cell = nextCell(cell, beside, end + reach, false);
      }
    }
  }
}

/** Fills every region, for as long as that leaves labels to spare. */
export function fillRegions(): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; (x = nextCell(x, y, width, true)) < width; x = nextCell(x, y, width, false)) {
      if (regionCount < MAX_REGIONS - 1024) fillRegion(x, y, i32.MAX_VALUE);
    }
  }
}

function addSeed(x: i32, y: i32): void {
  const seed = seeds.add<Seed>();
  seed.x = x;
  seed.y = y;
}

/** The first set, or clear, cell of a row from this one on. Anything from `end` up means that there is none before. */
function nextCell(x: i32, y: i32, end: i32, isSet: bool, plane: Plane = Plane.Open): i32 {
  for (; x < end; x += 56) {
    const bits = load<u64>(rows + plane * planeBytes + y * rowBytes + ((x + MARGIN) >> 3));
    const ahead = <i32>ctz((isSet ? bits : ~bits) >> (x & 7));
    if (ahead < 56) return x + ahead;
  }
  return x;
}

/** The open neighbours that a cell joins. A diagonal step that needs a route beside it joins nothing new. */
function joined(around: u32): u32 {
  return rule == Rule.Always ? around : around & STRAIGHTS;
}

/** Merges the regions around a cell that has just opened. */
export function joinRegions(x: i32, y: i32): void {
  let label: u32 = MAX_REGIONS;
  for (let around = joined(openAround(x, y)); around != 0; around &= around - 1) {
    const root = rootAt(x + stepX(ctz(around)), y + stepY(ctz(around)));
    if (label == MAX_REGIONS) label = root;
    // The lower number stays the root, so region 0 never has a parent.
    const kept = min(label, root);
    region(kept).isExact = region(label).isExact && region(root).isExact;
    region(kept).isLinked = region(label).isLinked || region(root).isLinked;
    region(max(label, root)).parent = <u16>kept;
    label = kept;
  }
  if (label == MAX_REGIONS) label = regionCount < MAX_REGIONS ? addRegion() : 0;
  store<u16>(labelAddress(x, y), label);
  if (isMarked(x, y)) region(label).isLinked = true;
}

/** A cell that has just closed cuts nothing if the neighbours that it joined still touch in one arc around it. */
export function doubtRegion(x: i32, y: i32): void {
  const around = openAround(x, y);
  const ring = around * 0x101;
  // Corners count only where they bridge two sides, unless the cell joined them too.
  const arcs = joined(around) | (around & (ring >> 1) & (ring >> 7));
  if (popcnt(arcs & ~((arcs * 0x101) >> 7)) > 1) region(rootAt(x, y)).isExact = false;
}
