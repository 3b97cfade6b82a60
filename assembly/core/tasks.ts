// How the host sets a search up: `beginSearch`; then its goal and bound; then, through its space's driver, its sources.
// A search is the address that `createSearch` gave.

import { landmarksHold } from './landmarks/repairs';
import { Area } from './search/areas';
import { Box } from './search/bound';
import { Role } from './search/nodes';
import { Keep, Outcome, State } from './search/state';

export const enum SearchFlag {
  Backward = 1,
  Canonical = 2,
  Landmarks = 4,
  Filtered = 8,
  Judged = 16,
}

export const enum AreaUse {
  Goal,
  Bound,
  ClosestTo,
}

export function createSearch(): State {
  return State.create();
}

/** Lets a search number its nodes up to this count. */
export function reserveNodes(state: State, count: u32): void {
  state.nodes.reserve(count);
}

export function beginSearch(state: State, keep: Keep, flags: SearchFlag, maxCost: f64, weight: f64, scale: f64): void {
  state.clear();
  state.keep = keep;
  state.maxCost = maxCost;
  state.weight = weight;
  state.scale = scale;
  state.outcome = Outcome.Exhausted;
  state.placeMask = u32.MAX_VALUE;
  state.backward = (flags & SearchFlag.Backward) != 0;
  state.canonical = (flags & SearchFlag.Canonical) != 0;
  state.isJudged = (flags & SearchFlag.Judged) != 0;
  state.isFiltered = (flags & SearchFlag.Filtered) != 0;
  state.usesLandmarks = (flags & SearchFlag.Landmarks) != 0 && landmarksHold();
  if (state.usesLandmarks) state.goalDistances.clear(state.backward);
}

export function usesLandmarks(state: State): bool {
  return state.usesLandmarks;
}

export function addGoal(state: State, place: u32): void {
  state.addRole(place, Role.Goal);
}

export function addRole(state: State, place: u32, role: Role): void {
  state.addRole(place, role);
}

/** Has a search pay the extras of the tables from `first` up to `end`. */
export function setExtras(state: State, first: usize, end: usize): void {
  state.extras = first;
  state.extrasEnd = end;
}

export function exclude(state: State, place: u32): void {
  state.exclude(place);
}

export function setBoundScale(state: State, leastWeight: f64, perLength: f64): void {
  state.bound.leastWeight = leastWeight;
  state.bound.perLength = perLength;
}

export function addBox(
  state: State,
  minX: i32,
  minY: i32,
  minZ: i32,
  maxX: i32,
  maxY: i32,
  maxZ: i32,
  extra: f64,
): void {
  const box = state.bound.boxes.add<Box>();
  box.minX = minX;
  box.minY = minY;
  box.minZ = minZ;
  box.maxX = maxX;
  box.maxY = maxY;
  box.maxZ = maxZ;
  box.extra = extra;
}

/** The body is `width` along x, `height` along y and `depth` along z. */
export function addArea(
  state: State,
  use: AreaUse,
  x: f64,
  y: f64,
  z: f64,
  radius: f64,
  away: bool,
  width: i32,
  height: i32,
  depth: i32,
): void {
  const area = (
    use == AreaUse.Goal ? state.goalAreas : use == AreaUse.ClosestTo ? state.closestTo : state.bound.areas
  ).add<Area>();
  area.x = x;
  area.y = y;
  area.z = z;
  area.radius = radius;
  area.sign = away ? -1 : 1;
  area.reachX = width - 1;
  area.reachY = height - 1;
  area.reachZ = depth - 1;
}

export function outputStart(state: State): usize {
  return state.output.start;
}

export function outputBytes(state: State): usize {
  return state.output.bytes;
}

export function expandedBy(state: State): u32 {
  return state.expanded;
}

export function estimateOf(state: State): f64 {
  return state.estimate;
}

export function currentOf(state: State): u32 {
  return state.current;
}

export function isUndecided(state: State): bool {
  return state.undecided;
}
