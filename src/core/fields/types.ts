import type { Path } from '../query/path';
import type { Goal } from '../query/types';

/**
 * The cheapest ways to a goal or from a start, for every place in reach. It is a snapshot that outlives edits.
 * Iterating gives `[point, cost]`, cheapest first.
 */
export interface Field<Point, Input = Point> extends Iterable<[point: Point, cost: number]> {
  /** The cost between the point and the field's goal or start; `Infinity` outside the field. */
  costAt(point: Input): number;
  /** One step nearer to the field's goal or start; `undefined` on arrival and outside the field. */
  next(point: Input): Point | undefined;
  /** The whole way, in the order of travel; `'unreachable'` outside the field. */
  path(point: Input): Path<Point>;
}

/** A field as a finder returns it. It stays a snapshot until it is told to `update`. */
export interface FlowField<Point, Input = Point, Position = Input> extends Field<Point, Input> {
  /**
   * Brings the field up to date with its map, layers and `GoalSet`, at a cost that follows what changed. Returns whether
   * any place has gained, lost or changed its cost or its next step.
   */
  update(options?: FieldUpdateOptions<Input, Position>): boolean;
  /**
   * A unit vector from a position, which may lie between cells, towards the next place. A point that follows it enters no
   * solid. It is `undefined` on arrival, outside the field and, on cells, where the next move is a link.
   */
  directionAt(position: Position): (Point extends number ? number[] : Point) | undefined;
}

export interface FieldUpdateOptions<Point, Position = Point> {
  /** Takes the place of the field's goal or, as a point, of the start of a `fieldFrom`. */
  goal?: Goal<Point, Position>;
}
