import { CellMoves } from '../../cells/cell-moves';
import type { Box } from '../../core/map/boxes';
import type { Moves } from '../../core/moves/moves';
import { solverOf } from '../../core/query/base-finder';
import { MovesSolver } from '../../core/query/moves-solver';
import type { CrowdEngine } from '../engine';
import { Gait } from './gait';
import { CellTiling, GraphTiling, type Tiling } from './tiling';

/** The solver of a finder that a crowd can use. */
export function crowdSolverOf(finder: unknown, user: string): MovesSolver {
  const solver = solverOf(finder, user);
  if (!(solver instanceof MovesSolver)) {
    throw new TypeError(`${user} needs a finder of cells or waypoints, not an AnyAngleFinder`);
  }
  const { dig = {}, build } = solver.recipe.rules as { dig?: object; build?: object };
  if (build || Object.keys(dig).length > 0) {
    throw new TypeError(`${user} needs a finder without dig or build, since a crowd does not edit the map`);
  }
  return solver;
}

/** The cells that a crowd stands on, and the gaits in which its agents cross them. */
export class Ground {
  readonly tiling: Tiling;
  /** That of the crowd's own finder. */
  readonly mainGait: Gait;
  readonly gaits = new Map<number, Gait>();
  readonly #gaitsByMoves = new Map<Moves, Gait>();
  #nextId = 0;

  constructor(
    private readonly engine: CrowdEngine,
    solver: MovesSolver,
  ) {
    const { moves } = solver;
    const { kernel } = engine;
    this.tiling = moves instanceof CellMoves ? new CellTiling(kernel, moves.dimensions) : new GraphTiling(kernel);
    this.mainGait = this.join(solver);
  }

  /** Refuses a finder whose map does not match the crowd's. */
  check({ map, moves }: MovesSolver): void {
    const main = this.mainGait.solver;
    const [actual, expected] = [describeMap(moves), describeMap(main.moves)];
    if (map !== main.map && actual !== expected) {
      throw new RangeError(`the agent's finder is on ${actual}; expected ${expected}, like the crowd's`);
    }
  }

  /** The gait of a finder, with one more user. */
  join(solver: MovesSolver): Gait {
    const gait = this.#gaitsByMoves.get(solver.moves) ?? new Gait(this.engine, this.tiling, this.#nextId++, solver);
    this.#gaitsByMoves.set(gait.moves, gait);
    this.gaits.set(gait.id, gait);
    gait.users++;
    return gait;
  }

  leave(gait: Gait): void {
    if (--gait.users > 0) return;
    gait.forget();
    this.#gaitsByMoves.delete(gait.moves);
    this.gaits.delete(gait.id);
  }

  noteObstacle(cells: Box, isGone: boolean): void {
    for (const gait of this.gaits.values()) gait.noteObstacle(cells, isGone);
  }
}

function describeMap(moves: Moves): string {
  if (!(moves instanceof CellMoves)) return 'a graph';
  if (moves.streamed) return 'an endless world';
  const { min, max } = moves.extent;
  if (moves.dimensions === 2) return `a ${max[0] + 1}×${max[1] + 1} grid`;
  return `a world from [${min.join(', ')}] to [${max.join(', ')}]`;
}
