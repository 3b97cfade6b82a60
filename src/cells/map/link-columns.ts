import { checkList } from '../../core/input/checks';
import type { CellReader } from '../../core/map/boxes';
import { unlessAll, type Columns } from '../../core/map/columns';
import type { CellLinks } from './cell-links';
import { linkCells } from './link-cells';

/** The terrain of a link that serves every agent. */
const NO_TERRAIN = -1;

/** Each link leads one way. Its ends are the coordinates of its start, then those of its finish. */
export const LINK_LAYOUT = { linkEnds: Int32Array, linkCosts: Float64Array, linkTerrains: Int16Array };

type LinkColumns = Columns<typeof LINK_LAYOUT>;

export function copyLinks(links: CellLinks, dimensions: 2 | 3): LinkColumns {
  const all = links.all();
  const terrains = Int16Array.from(all, ({ terrain }) => terrain ?? NO_TERRAIN);
  return {
    linkEnds: Int32Array.from(
      all.flatMap(({ from, to }) => [...from.slice(0, dimensions), ...to.slice(0, dimensions)]),
    ),
    linkCosts: Float64Array.from(all, ({ cost }) => cost),
    linkTerrains: unlessAll(NO_TERRAIN, terrains),
  };
}

export function restoreLinks(
  store: CellReader & { readonly links: CellLinks },
  dimensions: 2 | 3,
  { linkEnds, linkCosts, linkTerrains }: LinkColumns,
): void {
  checkList(linkEnds, 'linkEnds', 2 * dimensions * linkCosts.length);
  if (linkTerrains.length > 0) checkList(linkTerrains, 'linkTerrains', linkCosts.length);
  const endAt = (end: number): Int32Array => linkEnds.subarray(end * dimensions, (end + 1) * dimensions);
  linkCosts.forEach((cost, link) => {
    const terrain = linkTerrains[link] ?? NO_TERRAIN;
    const options = { cost, oneWay: true, ...(terrain !== NO_TERRAIN && { terrain }) };
    linkCells(store, dimensions, endAt(2 * link), endAt(2 * link + 1), options);
  });
}
