import { checkKeys, describeValue } from '../core/input/checks';
import { describePoint, readCell, readPosition, type Point3 } from '../core/input/points';
import type { Moves } from '../core/moves/moves';
import { PATH_OPTIONS, readLimits, readQuery, type Call, type Query } from '../core/query/query';
import type { GridStore } from '../grid/map/grid-store';

export const ANY_ANGLE_OPTIONS: readonly string[] = ['closest', 'maxCost', 'avoid'];

/** Reads a user's position, which must lie on the grid or on its rim. */
export function readOnMap({ width, height }: GridStore, value: unknown, name: string): Point3 {
  const point = readPosition(value, 2, name);
  if (point[0] >= 0 && point[1] >= 0 && point[0] <= width && point[1] <= height) return point;
  const bounds = `x 0 to ${width}, y 0 to ${height}`;
  throw new RangeError(`${name} ${describePoint(point, 2)} is outside the ${width}×${height} grid (${bounds})`);
}

/** Refuses a grid whose links or forbidden moves a straight line would ignore. */
export function checkPlainGrid({ links, barredCount }: GridStore): void {
  if (links.size === 0 && barredCount === 0) return;
  const found = links.size > 0 ? 'links' : 'moves that setMove forbids';
  throw new RangeError(`the grid has ${found}, which AnyAngleFinder cannot follow; remove them, or use GridFinder`);
}

export function readAnyAngleQuery(
  store: GridStore,
  start: unknown,
  goal: unknown,
  options: unknown,
  call: Call,
): Query {
  checkPlainGrid(store);
  if (options !== undefined) {
    // A queue or a pool names every option of the other finders, and some of its own.
    const known = call.options.filter((name) => ANY_ANGLE_OPTIONS.includes(name) || !PATH_OPTIONS.includes(name));
    checkKeys(options, known, 'option', `${call.name} at any angle`);
  }
  if (
    typeof goal === 'object' &&
    goal !== null &&
    !Array.isArray(goal) &&
    !ArrayBuffer.isView(goal) &&
    !('x' in goal)
  ) {
    throw new TypeError(`goal is ${describeValue(goal)}; AnyAngleFinder takes only a position, as [x, y] or { x, y }`);
  }
  return readQuery(readerOn(store), start, goal, options, call);
}

/** The cells to avoid, for a call that has no other option. */
export function readAvoid(store: GridStore, options: unknown, call: Call): readonly Point3[] {
  return readLimits(readerOn(store), options, call).avoid;
}

function readerOn(store: GridStore): Moves {
  const reader: Pick<Moves, 'readPlace' | 'readAnyPlace'> = {
    readPlace: (value, name) => readOnMap(store, value, name),
    readAnyPlace: (value, name) => readCell(value, 2, name),
  };
  return reader as Moves;
}
