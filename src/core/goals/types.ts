/** Any place at most `within` from a position, in a straight line from the body's nearest cell. */
export interface NearGoal<Position> {
  near: Position;
  within: number;
  /** Also at least this far away. Default 0. */
  beyond?: number;
  /** Only places from which the agent `canSee` the position. Not on graphs. Default `false`. */
  visible?: boolean;
}

/** Any place in a box, both corners included. A coordinate may be infinite. */
export interface InsideGoal<Position> {
  inside: readonly [min: Position, max: Position] | readonly Position[];
}

/** Any place at least `distance` from a position, in a straight line from the body's nearest cell. */
export interface AwayGoal<Position> {
  awayFrom: Position;
  distance: number;
}
