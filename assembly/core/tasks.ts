// How the host drives a search: `beginSearch`; then its goal, bound and sources, in that order; then `runSearch` until
// it ends; then `traceRoute`. A search is the address that `createSearch` gave.

import { GraphSpace } from '../graph/graph-space';
import { xOf, yOf } from '../grid/map/cells';
import { mark } from '../grid/map/encode';
import { GridJumps } from '../grid/search/jumps';
import { reserveScans } from '../grid/search/scans';
import { placeMask } from '../grid/search/grid-space';
import { GridSteps } from '../grid/search/steps';
import { GridTurns } from '../grid/search/turns';
import { Area } from './search/areas';
import { Box } from './search/bound';
import { landmarksHold } from './landmarks/table';
import { hasLinks, nextLink } from '../cells/links';
import { Role } from './search/nodes';
import { Search } from './search/search';
import { Keep, Outcome, RolePlace, Space, State } from './search/state';
import { Flight } from '../voxel/fly';
import { Walk } from '../voxel/walk';

const enum Flag {
  Backward = 1,
  Canonical = 2,
  Landmarks = 4,
}

const enum AreaUse {
  Goal,
  Bound,
  ClosestTo,
}

const enum Action {
  AddSource,
  Run,
  Trace,
}

function act<Moves>(state: State, action: Action, argument: u32): void {
  const search = changetype<Search<Moves>>(state);
  if (action == Action.Run) search.run(argument);
  else if (action == Action.AddSource) search.addSource(argument);
  else search.trace();
}

/** The one place that picks among the compiled copies of the search. */
function dispatch(state: State, action: Action, argument: u32): void {
  const space = state.space;
  if (space == Space.GridJumps) act<GridJumps>(state, action, argument);
  else if (space == Space.GridSteps) act<GridSteps>(state, action, argument);
  else if (space == Space.GridTurns) act<GridTurns>(state, action, argument);
  else if (space == Space.Flight) act<Flight>(state, action, argument);
  else if (space == Space.Walk) act<Walk>(state, action, argument);
  else act<GraphSpace>(state, action, argument);
}

export function createSearch(): State {
  return State.create();
}

/** Lets a search number its nodes up to this count. */
export function reserveNodes(state: State, count: u32): void {
  state.nodes.reserve(count);
}

export function beginSearch(
  state: State,
  space: Space,
  keep: Keep,
  flags: Flag,
  maxCost: f64,
  weight: f64,
  scale: f64,
): void {
  state.clear();
  state.space = space;
  state.keep = keep;
  state.maxCost = maxCost;
  state.weight = weight;
  state.scale = scale;
  state.outcome = Outcome.Exhausted;
  state.placeMask = space == Space.GridTurns ? placeMask : u32.MAX_VALUE;
  state.backward = (flags & Flag.Backward) != 0;
  state.canonical = (flags & Flag.Canonical) != 0;
  state.usesLandmarks = (flags & Flag.Landmarks) != 0 && landmarksHold();
  if (state.usesLandmarks) state.goalDistances.clear(state.backward);
  if (space == Space.GridJumps) reserveScans(state);
}

export function addGoal(state: State, place: u32): void {
  state.addRole(place, Role.Goal);
}

export function takeChains(state: State): void {
  state.takesChains = true;
}

export function addGate(state: State, place: u32): void {
  state.addRole(place, Role.Gate);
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

export function addSource(state: State, place: u32): void {
  dispatch(state, Action.AddSource, place);
}

export function runSearch(state: State, expansions: u32): Outcome {
  dispatch(state, Action.Run, expansions);
  return state.outcome;
}

export function traceRoute(state: State): void {
  dispatch(state, Action.Trace, 0);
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

/** Marks or unmarks a grid search's goals, so that jumps stop at them. The ends of links stay marked. */
export function markGoals(state: State, marked: bool): void {
  for (let at = state.rolePlaces.start; at < state.rolePlaces.end; at += offsetof<RolePlace>()) {
    const place = changetype<RolePlace>(at).place;
    const x = xOf(place);
    const y = yOf(place);
    mark(x, y, marked || (hasLinks() && (nextLink(0, x, y, 0, false) | nextLink(0, x, y, 0, true)) != 0));
  }
}
