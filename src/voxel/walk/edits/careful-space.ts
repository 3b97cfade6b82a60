import { ChunkTable } from '../../../core/map/chunk-table';
import type { AStar } from '../../../core/search/a-star';
import type { Task } from '../../../core/search/engine';
import type { WalkMove } from '../../generated/bindings';
import type { Stance } from '../moves/ground';
import { WalkSpace } from '../walk-space';
import type { EditingMoves } from './editing-moves';
import { hopOf, type Edits, type Hop } from './hops';
import { hasEdits } from './rehearsal';

/** The way to a node, as a chain back to the search's source. */
interface Trail {
  readonly stance: Stance;
  /** The hop between it and its parent. */
  readonly hop: Hop | undefined;
  readonly parent: Trail | undefined;
  /** The nearest one before it whose hop has edits. */
  readonly editor: Trail | undefined;
  readonly blocks: number;
}

/**
 * A space for a forward search in which every way can be played: a move is offered only if it holds together with the way to its node. That
 * loses no cost unless some cheapest path would undo itself, since each prefix of a cheapest path then passes.
 *
 * Under a limit on blocks a place has a node for each count of them. Its nodes close in the order of their costs, so
 * one is of use only if it has placed fewer than all before it.
 */
export class CarefulSpace extends WalkSpace<EditingMoves> {
  /** For each place, the closed trail that has placed the fewest blocks. */
  readonly #trails = new ChunkTable<Trail>();
  readonly #bySlot = new Map<number, Trail>();
  #current: Trail | undefined;

  constructor(
    moves: EditingMoves,
    task: Task,
    private readonly maxBlocks: number,
  ) {
    super(moves, task);
  }

  override expand(node: number, cost: number, search: AStar): void {
    const place = this.placeOf(node);
    const parent = this.#bySlot.get(search.nodes.parents[search.current]);
    const move = this.moveOf(search.nodes.arrivals[search.current]) as number;
    const trail = this.#extend(parent, this.moves.ground.stanceAt(...place), move);
    if (this.#isBeaten(trail)) return;
    this.#trails.set(...place, trail);
    this.#bySlot.set(search.current, trail);
    this.#current = trail;
    super.expand(node, cost, search);
  }

  override reach(search: AStar, x: number, y: number, z: number, cost: number, arrival = 0): void {
    const parent = this.#current;
    if (!parent) return super.reach(search, x, y, z, cost, arrival);
    const isLimited = this.maxBlocks < Infinity;
    if (!isLimited && !search.improves(this.nodeAt(x, y, z), cost)) return;
    const trail = this.#extend(parent, this.moves.ground.stanceAt(x, y, z), this.moveOf(arrival) as number);
    if (trail.blocks > this.maxBlocks || this.#isBeaten(trail)) return;
    this.copy = trail.blocks;
    if (!search.improves(this.nodeAt(x, y, z), cost)) return;
    const hop = trail.hop as Hop;
    if (this.#canFollow(hop, trail.editor)) super.reach(search, x, y, z, cost, arrival);
  }

  #extend(parent: Trail | undefined, stance: Stance, move: WalkMove): Trail {
    if (!parent) return { stance, hop: undefined, parent, editor: undefined, blocks: 0 };
    const { ground } = this.moves;
    const hop = hopOf(ground, parent.stance, stance, move);
    const editor = parent.hop && hasEdits(parent.hop) ? parent : parent.editor;
    return { stance, hop, parent, editor, blocks: parent.blocks + (hop.build && this.maxBlocks < Infinity ? 1 : 0) };
  }

  #isBeaten({ stance, blocks }: Trail): boolean {
    return blocks >= (this.#trails.get(stance.x, stance.y, stance.z)?.blocks ?? Infinity);
  }

  #canFollow(hop: Hop, lastEditor: Trail | undefined): boolean {
    const { rehearsal } = this.moves;
    const near: Edits[] = [];
    for (let editor = lastEditor; editor; editor = editor.editor) {
      if (rehearsal.isNear(editor.hop as Hop, hop)) near.unshift(editor.hop as Hop);
    }
    return ![hop, ...near].some((edits) => rehearsal.threatens(edits, hop)) || rehearsal.holds(hop, near);
  }
}
