// Which places an edit can give other moves.
import { CellMoves } from '../../cells/cell-moves';
import type { Point3 } from '../../core/input/points';
import { volumeOf, type Box } from '../../core/map/boxes';
import type { Moves, Place } from '../../core/moves/moves';

/** The rules by which a move goes farther than to the next cell. */
interface Strides {
  stepUp?: number;
  drop?: number;
  jump?: number;
  dive?: Readonly<Record<number, number>>;
}

/** A walker's floor may be a fence that stands above its own voxel, and a jump needs room overhead. */
const HEADROOM = 3;

/** How far along each axis from an edited cell a place's moves, links aside, can change. */
export function reachOf(moves: Moves, rules: object): Point3 {
  if (!(moves instanceof CellMoves)) return [0, 0, 0];
  const [width, height, depth] = moves.body;
  const { stepUp, drop = 0, jump = 0, dive = {} } = rules as Strides;
  const climb = stepUp === undefined ? 0 : Math.ceil(Math.max(stepUp, drop, ...Object.values(dive))) + HEADROOM;
  return [width + jump, height + climb, moves.dimensions === 3 ? depth + jump : 0];
}

export function widened({ min, max }: Box, reach: Point3): Box {
  return {
    min: min.map((low, axis) => low - reach[axis]) as Point3,
    max: max.map((high, axis) => high + reach[axis]) as Point3,
  };
}

/** The places at the far ends of the links that have an end in a box. On a graph, the box is one waypoint. */
export function linkedTo(moves: Moves, box: Box): Place[] {
  const places: Place[] = [];
  const { min, max } = box;
  if (!(moves instanceof CellMoves)) {
    const add = (id: number): void => void places.push([id, 0, 0]);
    if (moves.contains(min)) for (const backward of [false, true]) moves.forEachMove(min, backward, undefined, add);
    return places;
  }
  const { links } = (moves as CellMoves).store;
  if (links.size > volumeOf(box)) {
    forEachPoint(min, max, (x, y, z) => {
      for (const { to } of links.leaving(x, y, z)) places.push(to);
      for (const { from } of links.entering(x, y, z)) places.push(from);
    });
    return places;
  }
  const isInside = (place: Place): boolean => place.every((value, axis) => value >= min[axis] && value <= max[axis]);
  for (const { from, to } of links) if (isInside(from) || isInside(to)) places.push(from, to);
  return places;
}

export function forEachPoint(min: number[], max: number[], visit: (x: number, y: number, z: number) => void): void {
  for (let z = min[2]; z <= max[2]; z++) {
    for (let y = min[1]; y <= max[1]; y++) for (let x = min[0]; x <= max[0]; x++) visit(x, y, z);
  }
}
