import { Move } from '../../core/generated/bindings';
import { YES, type Moves, type MoveVisitor, type Place } from '../../core/moves/moves';
import type { Address } from '../../core/wasm/kernel';
import type { CrowdEngine } from '../engine';
import { ArcRecord, AXES_SHIFT, CORNER_SHIFT, MIRRORED, ONE_WAY, type RowChange } from '../generated/bindings';
import type { Cell, Tiling } from './tiling';

/** Sums of this much stay finite in a 32-bit float. */
const MAX_COST = 1e30;
/** Up to this many, looking through a list is quicker than making a set of it. */
const FEW_ARCS = 32;

class ArcList {
  length = 0;
  readonly fars: Cell[] = [];
  readonly costs: number[] = [];
  readonly shapes: number[] = [];

  equals({ length, fars, costs }: ArcList): boolean {
    for (let i = 0; i < length; i++) if (fars[i] !== this.fars[i] || costs[i] !== this.costs[i]) return false;
    return length === this.length;
  }
}

/** Copies a finder's moves into the kernel, a place at a time. */
export class RowWriter {
  readonly #leaving = new ArcList();
  readonly #entering = new ArcList();
  #list = this.#leaving;
  #place: Place = [0, 0, 0];

  constructor(
    private readonly engine: CrowdEngine,
    private readonly tiling: Tiling,
    private readonly moves: Moves,
    private readonly gait: Address,
  ) {}

  write(cell: Cell, place: Place): RowChange {
    const { engine, moves, gait } = this;
    if (!moves.contains(place) || moves.stands(place[0], place[1], place[2]) !== YES) {
      return engine.kernel.clearCrowdRow(gait, cell);
    }
    this.#place = place;
    const leaving = this.#read(this.#leaving, false);
    const entering = this.#read(this.#entering, true);
    const isMirrored = leaving.equals(entering);
    if (!isMirrored) markOneWays(leaving, entering);
    const draft = engine.kernel.draftCrowdArcs(leaving.length + entering.length);
    this.#copy(leaving, draft);
    if (!isMirrored) this.#copy(entering, draft + leaving.length * ArcRecord.bytes);
    return engine.kernel.setCrowdRow(gait, cell, leaving.length, isMirrored ? MIRRORED : entering.length);
  }

  #read(list: ArcList, backward: boolean): ArcList {
    (this.#list = list).length = 0;
    this.moves.forEachMove(this.#place, backward, undefined, this.#add);
    return list;
  }

  readonly #add: MoveVisitor = (x, y, z, cost, move) => {
    const list = this.#list;
    list.fars[list.length] = this.tiling.cellOf(x, y, z, this.moves);
    list.costs[list.length] = Math.min(cost, MAX_COST);
    list.shapes[list.length++] = move !== Move.Link && list === this.#leaving ? this.#shapeOf(x, y, z) : 0;
  };

  /** Only a move to an adjoining cell along several axes can cross another. */
  #shapeOf(x: number, y: number, z: number): number {
    const from = this.#place;
    const dx = Math.abs(x - from[0]);
    const dy = Math.abs(y - from[1]);
    const dz = Math.abs(z - from[2]);
    if ((dx | dy | dz) > 1 || dx + dy + dz < 2) return 0;
    const corner = this.tiling.cellOf(Math.min(x, from[0]), Math.min(y, from[1]), Math.min(z, from[2]), this.moves);
    return (corner << CORNER_SHIFT) | ((dx | (dy << 1) | (dz << 2)) << AXES_SHIFT);
  }

  #copy({ length, fars, costs, shapes }: ArcList, address: Address): void {
    const { integers, floats } = this.engine;
    for (let i = 0; i < length; i++, address += ArcRecord.bytes) {
      integers[(address + ArcRecord.far) >> 2] = fars[i];
      floats[(address + ArcRecord.cost) >> 2] = costs[i];
      integers[(address + ArcRecord.shape) >> 2] = shapes[i];
    }
  }
}

function markOneWays({ length, fars, shapes }: ArcList, entering: ArcList): void {
  const sources = entering.fars.slice(0, entering.length);
  const many = length > FEW_ARCS ? new Set(sources) : undefined;
  for (let i = 0; i < length; i++) if (!(many ? many.has(fars[i]) : sources.includes(fars[i]))) shapes[i] |= ONE_WAY;
}
