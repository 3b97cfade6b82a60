import type { CellReader } from '../../core/map/boxes';
import type { CellLinks } from './cell-links';
import { checkBoolean, checkKeys, checkLinkCost, checkTerrain } from '../../core/input/checks';
import { comparePoints, wrongCoordinates } from '../../core/input/points';

/** How two cells of a grid or voxel world are linked. */
export interface LinkOptions {
  /** The flat cost of taking the link: a finite number, 0 or more. */
  readonly cost: number;
  /** Whether the link leads only from the first cell to the second. Default: false. */
  readonly oneWay?: boolean;
  /**
   * Makes the link serve only finders for which this terrain is passable, at `cost` times their cost for it. By default
   * it serves every finder, at `cost`.
   */
  readonly terrain?: number;
}

/** The checked `link` that grids and voxel worlds share. */
export function linkCells(
  store: CellReader & { readonly links: CellLinks },
  dimensions: 2 | 3,
  a: unknown,
  b: unknown,
  options: LinkOptions | undefined,
): void {
  const from = store.cell(a, 'link start');
  const to = store.cell(b, 'link end');
  if (comparePoints(from, to) === 0) throw wrongCoordinates(to, dimensions, 'a cell other than its start', 'link end');
  checkKeys(options, ['cost', 'oneWay', 'terrain'], 'option', 'link');
  const { cost, oneWay = false, terrain }: Partial<LinkOptions> = options ?? {};
  store.links.link(
    from,
    to,
    checkLinkCost(cost, 'cost'),
    checkBoolean(oneWay, 'oneWay'),
    terrain === undefined ? undefined : checkTerrain(terrain, 'terrain'),
  );
}
