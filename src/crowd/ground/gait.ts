import { CellMoves } from '../../cells/cell-moves';
import { noteSightAcross } from '../../core/goals/changes';
import type { CompoundGoal } from '../../core/goals/goal';
import type { Point3 } from '../../core/input/points';
import { volumeOf, type Box } from '../../core/map/boxes';
import { staleBoxes } from '../../core/map/stale-boxes';
import type { Moves, Place } from '../../core/moves/moves';
import { MovesSolver } from '../../core/query/moves-solver';
import type { Address } from '../../core/wasm/kernel';
import type { CrowdEngine } from '../engine';
import { RowChange, TILE_BITS, TILE_CELLS } from '../generated/bindings';
import { linkedTo, reachOf, widened } from './reach';
import { RowWriter } from './row-writer';
import type { Cell, Tiling } from './tiling';

const EVERYWHERE: Box = { min: [-Infinity, -Infinity, -Infinity], max: [Infinity, Infinity, Infinity] };

/** What has happened to a gait's ways since the last step. */
export interface Changes {
  /** Where a way may have opened; `undefined` for anywhere. */
  readonly openings: readonly Box[] | undefined;
}

/** A way of moving: one finder's moves, as the kernel has them on the tiles that were needed so far. */
export class Gait {
  readonly address: Address;
  readonly moves: Moves;
  /** Finds the same route on every engine, prepared or not. */
  readonly plainSolver: MovesSolver;
  /** Rises with every change of its ways. */
  version = 0;
  /** The number of agents that move so. */
  users = 0;
  readonly #writer: RowWriter;
  readonly #reach: Point3;
  readonly #readTiles = new Set<number>();
  #seen: number;
  #changedTiles = new Set<number>();
  #openings: Box[] | undefined = [];

  constructor(
    private readonly engine: CrowdEngine,
    private readonly tiling: Tiling,
    readonly id: number,
    readonly solver: MovesSolver,
  ) {
    const { map, recipe, moves, engines } = solver;
    this.moves = moves;
    this.plainSolver = new MovesSolver(
      map,
      { ...recipe, rules: { ...recipe.rules, algorithm: 'astar' } },
      () => engines,
    );
    this.address = engine.kernel.createGait(id, ...moves.body);
    this.#writer = new RowWriter(engine, tiling, moves, this.address);
    this.#reach = reachOf(moves, recipe.rules);
    this.#seen = moves.journal.version;
  }

  cellOf([x, y, z]: Place): Cell {
    return this.tiling.cellOf(x, y, z, this.moves);
  }

  read(tile: number): void {
    if (this.#readTiles.has(tile)) return;
    this.#readTiles.add(tile);
    for (let cell = tile << TILE_BITS; cell < (tile + 1) << TILE_BITS; cell++) this.#write(cell);
  }

  /** Gives its rows back to the kernel. */
  forget(): void {
    for (const tile of this.#readTiles) {
      for (let slot = 0; slot < TILE_CELLS; slot++) {
        this.engine.kernel.clearCrowdRow(this.address, (tile << TILE_BITS) | slot);
      }
    }
  }

  get isBehindMap(): boolean {
    return this.#seen !== this.moves.journal.version;
  }

  /** Notes that a body which cannot be pushed has come to these cells, or has left them. */
  noteObstacle(cells: Box, isGone: boolean): void {
    const { body } = this.moves;
    const places = { min: cells.min.map((low, axis) => low - body[axis] + 1) as Point3, max: cells.max };
    this.tiling.forEachIn(places, (cell) => this.#changedTiles.add(cell >> TILE_BITS));
    if (isGone) this.#openings?.push(widened(cells, this.#reach));
    this.version++;
  }

  /**
   * Takes in the edits of the map and repairs the guides. Returns `undefined` if nothing has happened.
   *
   * @param goals those of its agents that are areas, whose places an edit can change
   */
  catchUp(goals: readonly CompoundGoal[]): Changes | undefined {
    const { journal } = this.moves;
    if (!this.isBehindMap && this.#changedTiles.size === 0) return undefined;
    const written = new Map<Cell, RowChange>();
    const edited = staleBoxes(journal, this.#seen);
    for (const cells of edited ?? []) {
      this.#reviewGoals(goals, cells);
      const box = widened(cells, this.#reach);
      if (this.#rewrite(this.#clipped(box), written)) this.#openings?.push(box);
    }
    if (!edited) this.#rewrite(this.#clipped(EVERYWHERE), written);
    if (!edited && goals.length > 0) this.#changedTiles = new Set(this.#readTiles);
    const openings = edited && this.#openings;
    for (const tile of this.#changedTiles) this.engine.kernel.repairCrowdTile(this.address, tile);
    this.#seen = journal.version;
    this.#changedTiles = new Set();
    this.#openings = [];
    this.version++;
    return { openings };
  }

  /** An edit may bring places into sight of a goal or hide them, and may move a waypoint into an area or out of it. */
  #reviewGoals(goals: readonly CompoundGoal[], edited: Box): void {
    const note = (box: Box): void => {
      this.tiling.forEachIn(this.#clipped(box), (cell) => this.#changedTiles.add(cell >> TILE_BITS));
      this.#openings?.push(this.#clipped(box));
    };
    if (this.moves instanceof CellMoves) for (const { tree } of goals) noteSightAcross(this.moves, tree, edited, note);
    else if (goals.length > 0) note(edited);
  }

  /** Writes the rows in a box again, and those that are linked to it. Returns whether a way may have opened. */
  #rewrite(box: Box, written: Map<Cell, RowChange>): boolean {
    let unread = volumeOf(box);
    let isWidened = false;
    const rewrite = (cell: Cell): boolean => {
      if (!this.#readTiles.has(cell >> TILE_BITS)) return false;
      const change = written.get(cell) ?? this.#write(cell);
      written.set(cell, change);
      if (change !== RowChange.None) this.#changedTiles.add(cell >> TILE_BITS);
      isWidened ||= change === RowChange.Widened;
      return true;
    };
    this.tiling.forEachIn(box, (cell) => (unread -= +rewrite(cell)));
    for (const place of linkedTo(this.moves, box)) rewrite(this.tiling.find(place));
    return isWidened || unread > 0;
  }

  #write(cell: Cell): RowChange {
    const place = this.tiling.placeOf(cell);
    return place ? this.#writer.write(cell, place) : RowChange.None;
  }

  #clipped({ min, max }: Box): Box {
    if (!(this.moves instanceof CellMoves)) return { min, max };
    const { extent } = this.moves;
    return {
      min: min.map((low, axis) => Math.max(low, extent.min[axis])) as Point3,
      max: max.map((high, axis) => Math.min(high, extent.max[axis])) as Point3,
    };
  }
}
