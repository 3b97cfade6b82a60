import type { CellModel } from '../oracle/cell-model';
import type { Oracle } from '../oracle/oracle';
import { cellsOfBox, lastCell, samePoint, terrainCost, YES, type Point } from '../oracle/space';
import { VoxelModel } from '../oracle/voxel-model';
import { costsWithClimb } from '../oracle/walk-space';
import { times, type Random } from '../seeded';
import { drawLinkCost, TERRAINS } from './draw-rules';
import type { Stage } from './draw-steps';
import type { Edit } from './scenario';

export interface CellMix {
  /** The chances that an edit is about links, and about single moves of a grid. */
  links: number;
  moves: number;
  /** Boxes that edits close and open again. */
  doors?: number[][][];
  terrains?: number[];
}

/** Points and edits within one box of a grid or a voxel world. */
export class CellStage implements Stage {
  readonly span: number;
  protected readonly max: number[];
  private readonly closed = new Set<number[][]>();
  private readonly forbidden: number[][][] = [];

  constructor(
    protected readonly random: Random,
    readonly oracle: Oracle,
    protected readonly min: number[],
    size: number[],
    private readonly mix: CellMix,
  ) {
    this.max = lastCell(min, size);
    this.span = Math.max(...size);
  }

  point(): number[] {
    return this.min.map((low, axis) => this.random.int(low, this.max[axis]));
  }

  centre(): number[] {
    const point = this.point();
    return this.random.chance(0.6) ? point : point.map((value) => value + this.random.int(-10, 10) / 4);
  }

  obstacles(around: Point[]): number[][] {
    const { random } = this;
    const beside = () => (random.pick(around) as number[]).map((value) => value + random.int(-2, 2));
    const count = random.int(0, Math.max(6, this.span));
    return times(count, () => (random.chance(0.4) ? beside() : this.point())).filter((cell) => !this.mayBeFloor(cell));
  }

  edits(): Edit[] {
    const { random, mix } = this;
    if (random.chance(mix.links)) return this.linkEdits();
    if (random.chance(mix.moves)) return times(random.int(1, 4), () => this.moveEdits()).flat();
    if (mix.doors?.length && random.chance(0.6))
      return times(random.int(1, 4), () => this.toggle(random.pick(mix.doors!)));

    const terrain = () => random.pick(mix.terrains ?? TERRAINS);
    const min = this.point();
    if (random.chance(0.5)) return [['set', min, terrain()]];
    const long = random.int(0, min.length - 1);
    const max = min.map((low, axis) => Math.min(this.max[axis], low + random.int(0, axis === long ? this.span : 2)));
    if (random.chance(0.7)) return [['fill', min, max, terrain()]];
    return [['write', min, max.map((high, axis) => high - min[axis] + 1), cellsOfBox(min, max).map(terrain)]];
  }

  /** Whether avoiding a solid voxel takes away a walker's floor is not settled, so no query asks. */
  private mayBeFloor(cell: number[]): boolean {
    const { agent, model } = this.oracle;
    if (agent.kind !== 'walk' || !(model instanceof VoxelModel)) return false;
    return terrainCost(costsWithClimb(agent.rules), model.terrainAt(cell)) === Infinity;
  }

  private toggle(door: number[][]): Edit {
    if (!this.closed.delete(door)) this.closed.add(door);
    return ['fill', door[0], door[1], this.closed.has(door) ? 1 : 0];
  }

  private neighbour(cell: number[]): number[] {
    return cell.map((value, axis) =>
      Math.min(Math.max(value + this.random.int(-1, 1), this.min[axis]), this.max[axis]),
    );
  }

  private linkEdits(): Edit[] {
    const { random } = this;
    const { links } = this.oracle.model as CellModel;
    const options = {
      cost: drawLinkCost(random),
      oneWay: random.chance(0.5),
      ...(random.chance(0.3) && { terrain: random.pick(TERRAINS) }),
    };
    if (links.length > 0 && random.chance(0.3)) {
      const { from, to } = random.pick(links);
      return [random.chance(0.5) ? ['unlink', to, from] : ['link', from, to, options]];
    }
    const end = () => times(8, () => this.point()).find((p) => this.oracle.space().stands(p) === YES) ?? this.point();
    const a = end();
    const b = random.chance(0.15) ? this.neighbour(a) : end();
    return samePoint(a, b) ? [] : [['link', a, b, options]];
  }

  private moveEdits(): Edit[] {
    const { random, forbidden } = this;
    if (forbidden.length > 0 && random.chance(0.25)) return [['setMove', ...random.pick(forbidden), true]];
    const from = this.point();
    const to = this.neighbour(from);
    if (samePoint(from, to)) return [];
    forbidden.push([from, to]);
    const back: Edit[] = random.chance(0.5) ? [['setMove', to, from, false]] : [];
    return [['setMove', from, to, false], ...back];
  }
}
