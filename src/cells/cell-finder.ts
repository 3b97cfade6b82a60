import type { CellMoves } from './cell-moves';
import { SOLVER } from '../core/query/base-finder';
import { Finder, type PathOrPoints } from '../core/query/finder';
import { filterOf } from '../core/layers/filter';
import { FILTER_OPTIONS, readLimits, readPlaces, type Call } from '../core/query/query';
import type { ReachOptions } from '../core/query/types';
import { smooth } from './smoothing';

const SMOOTH: Call = { name: 'smooth', options: FILTER_OPTIONS };

/** The queries that only finders on grids and in voxel worlds answer. */
export abstract class CellFinder<Point, Input> extends Finder<Point, Input> {
  /**
   * Whether the line between the middles of two cells enters no solid, the two ends aside, and crosses no thin wall. It
   * may graze one corner, but not pass between two that touch. The answer is the same both ways.
   */
  canSee(from: Input, to: Input): boolean {
    const moves = this[SOLVER].moves as CellMoves;
    return moves.canSee(moves.readPlace(from, 'from'), moves.readPlace(to, 'to'));
  }

  /** Whether the agent's whole body can sweep along the line. A walker must also stay on one level, over a floor. */
  canMoveStraight(from: Input, to: Input): boolean {
    const moves = this[SOLVER].moves as CellMoves;
    return moves.lineCost(moves.readPlace(from, 'from'), moves.readPlace(to, 'to')) < Infinity;
  }

  /**
   * Drops a path's points wherever a straight line is legal and no dearer. It is short, not the shortest. Give it the
   * `avoid`, `extra` and `stopAt` of the query, and its lines keep to those too.
   */
  smooth(path: PathOrPoints<Input>, options?: ReachOptions<Input>): Point[] {
    const moves = this[SOLVER].moves as CellMoves;
    const given = readPlaces(moves, path);
    const places = smooth(moves, given, filterOf(moves, readLimits(moves, options, SMOOTH), given[0]));
    return places.map((place) => moves.shape.pointAt(...place) as Point);
  }
}
