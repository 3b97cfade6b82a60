import { checkList, checkWhole, describeValue, wrongNumber } from '../input/checks';
import { MAX_COST } from '../input/rules';
import { boxAt, readCorners, readExtent, volumeOf, type Box } from '../map/boxes';
import { STORE, type AnyMap } from '../map/store';
import { LAYER } from './filter';
import { LayerStore } from './layer-store';

/** The most cells that one call gives an extra: all of the largest grid. */
const MAX_WRITTEN = 2 ** 26;

/**
 * Costs that come and go, such as danger, crowding or light. A query that names the layer as its `extra` pays each
 * place's value on entering it. A layer starts at 0 everywhere, and its memory follows what is set.
 *
 * @example
 * const danger = new CostLayer(grid);
 * danger.fill([4, 0], [6, 3], 2.5);
 * finder.findPath(start, goal, { extra: danger });
 */
export class CostLayer<Point = unknown> {
  /** @internal */
  declare readonly [LAYER]: LayerStore;
  /** @internal */
  declare private readonly map: AnyMap[typeof STORE];

  /** @param map a `Grid`, a `VoxelWorld` or a `WaypointGraph`. The layer serves every finder on it. */
  constructor(map: { unlink(a: Point, b: Point): unknown }) {
    const store = (map as Partial<AnyMap> | undefined)?.[STORE];
    if (!store) throw new TypeError(`CostLayer needs a map, not ${describeValue(map)}`);
    // Not writable, so that frameworks which wrap objects in proxies must leave them as they are.
    Object.defineProperty(this, 'map', { value: store });
    Object.defineProperty(this, LAYER, { value: Object.seal(new LayerStore(store.axes, store.journal)) });
  }

  /** A point's extra, as the 32-bit float that it was rounded to. */
  get(point: Point): number {
    return this[LAYER].get(...this.map.cell(point, 'point'));
  }

  /** Sets a point's extra: from 0 to 1,000,000, or `Infinity`, which blocks the point as `avoid` does. */
  set(point: Point, extra: number): void {
    const [x, y, z] = this.map.cell(point, 'point');
    this[LAYER].set(x, y, z, checkExtra(extra, 'extra'));
  }

  /** Sets every point from `min` to `max`, both included. On a graph that is a run of ids. */
  fill(min: Point, max: Point, extra: number): void {
    const { map } = this;
    const box = readCorners(map, min, max, map.axes);
    if (checkExtra(extra, 'extra') === 0) this[LAYER].erase(box);
    else this[LAYER].write(checkVolume(box), extra);
  }

  /** Sets a box from a list that runs along x, then y, then z. On a graph `size` is a number of ids. */
  write(min: Point, size: Point, extras: ArrayLike<number>): void {
    const box = checkVolume(readBox(this.map, min, size));
    checkList(extras, 'extras', volumeOf(box));
    for (let i = 0; i < extras.length; i++) if (!isExtra(extras[i])) checkExtra(extras[i], `extras[${i}]`);
    this[LAYER].write(box, extras);
  }

  /** Sets everything back to 0. */
  clear(): void {
    this[LAYER].clear();
  }
}

function readBox(map: AnyMap[typeof STORE], min: unknown, size: unknown): Box {
  if (map.axes !== 1) return readExtent(map, min, size, map.axes);
  const box = boxAt(map.cell(min, 'min'), [checkWhole(size, 1, Infinity, 'size'), 1, 1]);
  map.cell(box.max[0], 'the last id');
  return box;
}

function isExtra(value: unknown): value is number {
  return typeof value === 'number' && value >= 0 && (value <= MAX_COST || value === Infinity);
}

function checkExtra(value: unknown, name: string): number {
  if (isExtra(value)) return value;
  throw wrongNumber(value, `a number from 0 to ${MAX_COST}, or Infinity`, name);
}

function checkVolume(box: Box): Box {
  if (volumeOf(box) <= MAX_WRITTEN) return box;
  throw new RangeError(`the box has ${volumeOf(box)} cells; a layer sets at most ${MAX_WRITTEN} (2^26) at once`);
}
