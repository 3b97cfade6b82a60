// A move's number is its position in the 3×3×3 cube around the flyer: x runs fastest, then y, then z.
// A set of moves, or of positions, has a bit for each.

import { List } from '../core/memory';
import { Bound, Box } from '../core/search/bound';
import { boundAt, lengthOf } from '../cells/metric';
import { hasLinks } from '../cells/links';
import { FROM_SOURCE } from '../core/search/nodes';
import { Action, drive, Search } from '../core/search/search';
import { ALONG_Y, ALONG_Z, FITS, MAY_FIT, Voxels } from './chunks';
import { Runs } from './runs';
import { VoxelSpace } from './voxel-space';
import { Move as Kind, State, Stop } from '../core/search/state';

const MOVES: u32 = 27;
const CENTRE: u32 = 13;
const WHOLE_CUBE: u32 = (1 << MOVES) - 1;
const STRAIGHTS: u32 = 0b000_010_000_010_101_010_000_010_000;
const EDGES: u32 = 0b010_101_010_101_000_101_010_101_010;
const CORNERS: u32 = 0b101_000_101_000_000_000_101_000_101;
const BY_AXES = memory.data<u32>([STRAIGHTS, EDGES, CORNERS]);
/** The positions that lie level with the centre along each axis. */
const LEVEL_X: u32 = 0b010_010_010_010_010_010_010_010_010;
const LEVEL_Y: u32 = 0b000_111_000_000_111_000_000_111_000;
const LEVEL_Z: u32 = 0b000_000_000_111_111_111_000_000_000;
/** A position that is never free, to stand for a detour that does not exist. */
const NOWHERE: u32 = 1 << 31;

@unmanaged
class Move {
  dx: i32;
  dy: i32;
  dz: i32;
  /** Always 0, so that the first four fields make a vector. */
  padding: i32;
  /** A bit for each axis that it moves along. */
  axes: u32;
  /** For a straight move: where a place's number has that axis, and which way it goes. */
  shift: u32;
  sign: i32;

  @inline get offset(): v128 {
    return v128.load(changetype<usize>(this));
  }
}

const MOVE_TABLE = memory.data(MOVES * offsetof<Move>());
/**
 * For each arrival and each next move, the positions that must be free for the parent to reach the same place without
 * this one: more cheaply, or as cheaply with the longer move first. A row ends with the moves that never have a detour.
 */
const DETOUR_ROW: usize = (MOVES + 1) * sizeof<u32>();
const DETOURS = memory.data(MOVES * DETOUR_ROW);

let allowed: u32 = 0;

function moveOf(number: u32): Move {
  return changetype<Move>(MOVE_TABLE + number * offsetof<Move>());
}

export function setUpFlight(diagonal: bool): void {
  allowed = diagonal ? WHOLE_CUBE ^ (1 << CENTRE) : STRAIGHTS;
  for (let number: u32 = 0; number < MOVES; number++) {
    const move = moveOf(number);
    move.dx = <i32>(number % 3) - 1;
    move.dy = <i32>((number / 3) % 3) - 1;
    move.dz = <i32>(number / 9) - 1;
    move.axes = (move.dx & 1) | ((move.dy & 1) << 1) | ((move.dz & 1) << 2);
    move.shift = move.dy != 0 ? 8 : move.dz != 0 ? 4 : 0;
    move.sign = move.dx + move.dy + move.dz;
  }
  for (let arrival: u32 = 0; arrival < MOVES; arrival++) {
    const row = DETOURS + arrival * DETOUR_ROW;
    let natural: u32 = 0;
    for (let next: u32 = 0; next < MOVES; next++) {
      const needs = detour(moveOf(arrival), moveOf(next));
      store<u32>(row + next * sizeof<u32>(), needs);
      natural |= u32(needs == NOWHERE) << next;
    }
    store<u32>(row + MOVES * sizeof<u32>(), natural);
  }
}

/** The canonical way from the parent moves first along every axis that it has to, and then along those that are left. */
function detour(arrival: Move, next: Move): u32 {
  const x = halfway(arrival.dx, next.dx);
  const y = halfway(arrival.dy, next.dy);
  const z = halfway(arrival.dz, next.dz);
  if ((x | y | z) == 0) return NOWHERE;
  return box(-arrival.dx, -arrival.dy, -arrival.dz, x, y, z) | box(x, y, z, next.dx, next.dy, next.dz);
}

function halfway(arrival: i32, next: i32): i32 {
  return max(min(arrival + next, 1), -1) - arrival;
}

/** The positions of the box between two corners. Multiplying repeats the bits of one axis along the next. */
function box(x0: i32, y0: i32, z0: i32, x1: i32, y1: i32, z1: i32): u32 {
  return ends(x0, x1, 1) * ends(y0, y1, 3) * ends(z0, z1, 9);
}

function ends(first: i32, second: i32, stride: i32): u32 {
  return (1 << ((first + 1) * stride)) | (1 << ((second + 1) * stride));
}

/** The moves of a flying agent. They are the same both ways. */
@unmanaged
export class Flight extends VoxelSpace {
  @inline bound(bound: Bound, place: u32): f64 {
    return boundAt<Flight>(bound, Voxels.x(place), Voxels.y(place), Voxels.z(place));
  }

  @inline span(dx: i32, dy: i32, dz: i32): f64 {
    const most = max(max(dx, dz), dy);
    const least = min(min(dx, dz), dy);
    const middle = dx + dy + dz - most - least;
    return lengthOf(0) * (most - middle) + lengthOf(1) * (middle - least) + lengthOf(2) * least;
  }

  @inline expand(search: Search<Flight>, place: u32, cost: f64, arrival: u8): void {
    const flags = Voxels.flags(place);
    const free = freeLayer(flags - ALONG_Z) | (freeLayer(flags) << 9) | (freeLayer(flags + ALONG_Z) << 18);
    let moves = allowed;
    if (free != WHOLE_CUBE) {
      moves &= withFreeBoxes(free);
      // An undecided diagonal is made of straight moves, and one of those is undecided too.
      if ((bothSides(flags, 1) | bothSides(flags, ALONG_Y) | bothSides(flags, ALONG_Z)) & MAY_FIT)
        search.undecided = true;
    }
    if (search.canonical && arrival < FROM_SOURCE) moves &= withoutDetour(free, arrival);
    if (search.takesShortcuts) return this.soar(search, place, cost, moves);
    // The longest moves go last, and so are tried first among equals: in open air that is the canonical way to the goal.
    for (let extraAxes: u32 = 0; extraAxes < 3; extraAxes++) {
      const length = lengthOf(extraAxes);
      for (let left = moves & load<u32>(extraAxes * sizeof<u32>(), BY_AXES); left != 0; left &= left - 1) {
        const move = moveOf(ctz(left));
        const next = Voxels.beside(place, move.dx, move.dy, move.dz);
        search.relax(place, next, cost + length * Voxels.weight(search.backward ? place : next), <u8>ctz(left));
      }
    }
    if (hasLinks()) this.offerLinks<Flight>(search, place, cost);
  }

  /** Takes the moves in the same order, but each straight one as a run. There are no links, and the goal is in one box. */
  @inline private soar(search: Search<Flight>, place: u32, cost: f64, moves: u32): void {
    const weight = search.bound.leastWeight;
    const goal = changetype<Box>(search.bound.onlyBox);
    const at = Voxels.position(place);
    const toLowest = i32x4.sub(v128.load(changetype<usize>(goal), offsetof<Box>('minX')), at);
    const toHighest = i32x4.sub(v128.load(changetype<usize>(goal), offsetof<Box>('maxX')), at);
    const outside = i32x4.bitmask(v128.or(i32x4.neg(toLowest), toHighest)) & 7;
    for (let left = moves & STRAIGHTS; left != 0; left &= left - 1) {
      const move = moveOf(ctz(left));
      const first = Voxels.beside(place, move.dx, move.dy, move.dz);
      let more = Runs.from(first, move.shift, move.sign);
      // A run in line with the goal's box stops where it enters, and goes through it step by step.
      if ((outside & ~move.axes) == 0) more = min(more, stepsBefore(move, toLowest, toHighest));
      const last = first + ((more * move.sign) << move.shift);
      const total = cost + lengthOf(0) * weight * (more + 1);
      if (!(load<u8>(Voxels.flags(last)) & FITS) || !search.recordIfBetter(place, last, total, <u8>ctz(left))) continue;
      const offset = i32x4.mul(move.offset, i32x4.splat(more + 1));
      search.open.push(total + this.spanTo(toLowest, toHighest, offset) * weight, last);
    }
    for (let extraAxes: u32 = 1; extraAxes < 3; extraAxes++) {
      const total = cost + lengthOf(extraAxes) * weight;
      for (let left = moves & load<u32>(extraAxes * sizeof<u32>(), BY_AXES); left != 0; left &= left - 1) {
        const move = moveOf(ctz(left));
        const next = Voxels.beside(place, move.dx, move.dy, move.dz);
        if (search.recordIfBetter(place, next, total, <u8>ctz(left)))
          search.open.push(total + this.spanTo(toLowest, toHighest, move.offset) * weight, next);
      }
    }
  }

  /** The span to a box from a position. All three are relative to one place. */
  @inline private spanTo(lowest: v128, highest: v128, at: v128): f64 {
    const gaps = i32x4.max_s(i32x4.max_s(i32x4.sub(lowest, at), i32x4.sub(at, highest)), i32x4.splat(0));
    return this.span(i32x4.extract_lane(gaps, 0), i32x4.extract_lane(gaps, 1), i32x4.extract_lane(gaps, 2));
  }

  /** Adds the places that a run has passed. */
  addBetween(route: List, parent: u32, child: u32, arrival: u8): void {
    const move = moveOf(arrival);
    const start = Voxels.position(parent);
    let at = i32x4.sub(Voxels.position(child), move.offset);
    for (; v128.any_true(v128.xor(at, start)); at = i32x4.sub(at, move.offset))
      v128.store(changetype<usize>(route.add<Stop>()), i32x4.replace_lane(at, 3, Kind.Step));
  }
}

/** How many steps a run may make after its first and not pass a place of a box that it is in line with. */
function stepsBefore(move: Move, toLowest: v128, toHighest: v128): u32 {
  const near = along(move, move.sign > 0 ? toLowest : toHighest);
  return along(move, move.sign > 0 ? toHighest : toLowest) < 1 ? 15 : max(near - 1, 0);
}

function along(move: Move, to: v128): i32 {
  return (
    i32x4.extract_lane(to, 0) * move.dx + i32x4.extract_lane(to, 1) * move.dy + i32x4.extract_lane(to, 2) * move.dz
  );
}

function bothSides(flags: usize, stride: i32): u32 {
  return load<u8>(flags - stride) | load<u8>(flags + stride);
}

function freeLayer(flags: usize): u32 {
  return freeRow(flags - ALONG_Y) | (freeRow(flags) << 3) | (freeRow(flags + ALONG_Y) << 6);
}

/** The multiplication gathers the lowest bits, `FITS`, of three bytes. */
function freeRow(flags: usize): u32 {
  return (((load<u32>(flags - 1) & 0x010101) * 0x10204) >> 16) & 7;
}

/** Along each axis in turn, a move stays only if the same move without that axis has stayed. */
function withFreeBoxes(free: u32): u32 {
  free &= ((free & LEVEL_X) >> 1) * 0b111;
  free &= ((free & LEVEL_Y) >> 3) * 0b1_001_001;
  return free & (((free & LEVEL_Z) >> 9) * 0b1_000000001_000000001);
}

function withoutDetour(free: u32, arrival: u32): u32 {
  const row = DETOURS + arrival * DETOUR_ROW;
  if (free == WHOLE_CUBE) return load<u32>(row + MOVES * sizeof<u32>());
  const closed = i32x4.splat(~free);
  let moves: u32 = 0;
  for (let move: u32 = 0; move < MOVES; move += 4) {
    const obstacles = v128.and(v128.load(row + move * sizeof<u32>()), closed);
    moves |= i32x4.bitmask(i32x4.ne(obstacles, i32x4.splat(0))) << move;
  }
  return moves;
}

/** Has a canonical search for places in one box take straight runs, unless there are links. */
export function allowRuns(state: State): void {
  state.takesShortcuts = !hasLinks();
}

/** Drives a flyer's search. */
export function flight(state: State, action: Action, argument: u32): u32 {
  return drive<Flight>(state, action, argument);
}
