// A* over whole blocks (Yap et al. 2011), for ground so uneven that jumps stop every few cells.
//
// A visit settles a block, and hands the costs along its edges to its neighbours. Those that gain are queued, by the
// least cost plus bound of what they gained. A block may be visited again, and the search ends once no key is below
// the cost of the best goal.
//
// Each search begins with jumps, which end a short trip sooner, and goes back to them if its costs outgrow 32 bits. With
// links it keeps to them. It must run forward from one source, with its goals marked and no role but theirs, and only
// if `weighTerrains` has agreed.

import { hasLinks } from '../../cells/links';
import { take } from '../../core/memory';
import { Heap } from '../../core/search/heap';
import { Action } from '../../core/search/search';
import { Outcome, State } from '../../core/search/state';
import { placeAt, xOf, yOf } from '../map/cells';
import { gridJumps } from '../search/jumps';
import { Block, blockAt, Blocks, blocksAcross, CELL, Edge, MAX_PRICE, SHEET, SIDE, UNREACHED, unitsIn } from './blocks';
import { finePlaces, Fit, readExtras } from './extras';
import { readGround } from './ground';
import { leastEstimate } from './estimate';
import { countIn, lowerRow } from './rows';
import { costsAlong, settle } from './settle';
import { traceBack } from './trace';

/** The expansions that jumps get first. */
const HEAD_START: u32 = 64;
/** A visit takes as long as this many expansions, and counts so. */
const VISIT: i32 = 4;

const enum Stage {
  HeadStart,
  Sweeping,
  /** Jumps have the search to themselves. */
  Jumping,
}

@unmanaged
class BlockSearch extends Blocks {
  state: State;
  open: Heap;
  stage: Stage;
  source: u32;
  /** The cheapest goal so far. */
  goal: u32;
  goalCost: u32;
  /** The expansions that the last visit has not been paid yet. */
  owed: i32;

  static of(state: State): BlockSearch {
    if (state.own != 0) return changetype<BlockSearch>(state.own);
    const search = changetype<BlockSearch>((state.own = take(offsetof<BlockSearch>())));
    search.init();
    search.state = state;
    search.open = Heap.create();
    return search;
  }

  /** @param places the binary places to count in */
  begin(places: i32): void {
    this.clear();
    this.open.clear();
    this.places = places;
    this.goalCost = UNREACHED;
    this.stage = this.state.estimate * unitsIn(places) < UNREACHED ? Stage.Sweeping : Stage.Jumping;
    const block = this.at(blockAt(xOf(this.source), yOf(this.source)));
    store<u32>(block.costs + block.offsetOf(xOf(this.source), yOf(this.source)), 0);
    this.visit(block, (1 << SIDE) - 1);
  }

  /** Returns how many of the expansions it has not used. */
  run(expansions: i32): i32 {
    const open = this.open;
    while (this.owed < expansions) {
      if (this.stage != Stage.Sweeping) return expansions - this.owed;
      const key = open.isEmpty ? Infinity : open.lowestKey;
      if (key >= this.goalCost || key > this.maxCost) {
        this.end(key);
        return expansions - this.owed;
      }
      const block = changetype<Block>(<usize>open.pop());
      // A block whose key falls is queued again rather than moved.
      if (key != block.key) continue;
      this.visit(block, 0);
      this.owed += VISIT;
    }
    this.owed -= expansions;
    return 0;
  }

  @inline private get maxCost(): f64 {
    return this.state.maxCost * unitsIn(this.places);
  }

  private end(key: f64): void {
    const state = this.state;
    if (this.goalCost < UNREACHED) state.outcome = this.goalCost > this.maxCost ? Outcome.Limit : Outcome.Found;
    else if (this.mayHaveOverflowed(key)) this.stage = Stage.Jumping;
    else state.outcome = key < Infinity ? Outcome.Limit : Outcome.Exhausted;
  }

  /** Whether a way may have been lost for costing `UNREACHED` or more. */
  private mayHaveOverflowed(key: f64): bool {
    if (key < Infinity) return key >= UNREACHED;
    for (let at = this.first; at != load<usize>(this.toSpare); at = changetype<Block>(at).next) {
      for (let cell = changetype<Block>(at).costs, end = cell + SHEET; cell < end; cell += sizeof<v128>()) {
        const shortfalls = i32x4.sub(i32x4.splat(UNREACHED - 1), v128.load(cell));
        if (v128.any_true(i32x4.lt_u(shortfalls, i32x4.splat(MAX_PRICE)))) return true;
      }
    }
    return false;
  }

  private visit(block: Block, fresh: u32): void {
    block.key = Infinity;
    if (!block.hasGround && !this.read(block)) return;
    countIn(this.places);
    settle(block, fresh);
    if (block.hasGoal) this.seekGoal(block);
    for (let edge = Edge.Top; edge <= Edge.Right; edge++) this.handOver(block, edge);
  }

  /** False if the block's extras do not fit. The search has then begun again in finer units, or gone back to jumps. */
  private read(block: Block): bool {
    readGround(block);
    const fit = readExtras(this.state, block, this.places);
    const places = fit == Fit.Rounded ? finePlaces(this.state) : 0;
    if (fit == Fit.TooDear) this.stage = Stage.Jumping;
    else if (places > this.places) this.begin(places);
    else return true;
    return false;
  }

  private seekGoal(block: Block): void {
    for (let cell = 0; cell < SIDE * SIDE; cell++) {
      const cost = load<u32>(block.costs + cell * CELL);
      const place = placeAt(block.left + (cell % SIDE), block.top + cell / SIDE);
      if (cost >= this.goalCost || !this.state.nodes.peek(place).isGoal) continue;
      this.goal = place;
      this.goalCost = cost;
    }
  }

  /** Passes an edge on. A corner gets to the fourth block that shares it by way of the other two. */
  private handOver(block: Block, edge: Edge): void {
    const seam = block.seam(edge);
    const gains = lowerRow(seam, costsAlong(block, edge));
    if (gains == 0) return;
    const neighbour = this.at(block.number + (edge < Edge.Left ? blocksAcross() : 1) * (edge & 1 ? 1 : -1));
    lowerRow(neighbour.seam(edge ^ 1), seam);
    this.queue(neighbour, leastEstimate(this.state, block, edge, gains, this.places));
  }

  private queue(block: Block, key: f64): void {
    if (key < block.key) this.open.push((block.key = key), <u32>changetype<usize>(block));
  }
}

/** Drives a search by blocks. */
export function gridSweeps(state: State, action: Action, argument: u32): u32 {
  const search = BlockSearch.of(state);
  if (action == Action.AddSource) {
    search.stage = hasLinks() ? Stage.Jumping : Stage.HeadStart;
    search.source = argument;
  }
  if (action == Action.Run && search.stage == Stage.HeadStart) {
    const jumps = min(argument, HEAD_START - state.expanded);
    if (gridJumps(state, action, jumps) != Outcome.Running || state.expanded < HEAD_START) return state.outcome;
    argument -= jumps;
    search.owed = 0;
    search.begin(0);
  }
  if (search.stage != Stage.Sweeping) return gridJumps(state, action, argument);
  if (action == Action.Run) state.expanded += argument - search.run(argument);
  else traceBack(search, xOf(search.goal), yOf(search.goal), search.goalCost, state.output);
  return state.outcome;
}
