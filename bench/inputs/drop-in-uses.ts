import { noise } from '../generators/grid-layouts';
import { Random } from '../generators/random';
import type { Cells } from '../generators/cells';
import type { Settings } from '../harness/settings';
import { spread } from '../harness/statistics';
import type { Diagonal } from '../solvers/pathfinding';
import { gridFinder } from '../solvers/wayvox';
import { gridMaps, ofSide, type GridMap } from './grid-maps';
import { evenLengths, priced, tripsOfLengths } from './reference';

/** The three ways in which a drop-in is compared with its original. */
export interface DropInUses {
  readonly scenarios: readonly GridMap[];
  readonly shortTrips: readonly GridMap[];
  /** To be given a new grid and a new finder for every query. */
  readonly smallMaps: readonly GridMap[];
}

export function dropInUses(settings: Settings, diagonal: Diagonal): DropInUses {
  const random = new Random(3);
  const rules = { diagonal, engine: 'js' } as const;
  const withTrips = (name: string, cells: Cells, lengths: readonly number[]): GridMap => {
    const queries = tripsOfLengths(lengths, () => cells.randomOpenCell(random), gridFinder(cells, rules));
    return { name, cells, queries };
  };
  const maps = ofSide(gridMaps(settings), 512);
  return {
    scenarios: maps.map(({ name, cells, queries }) => ({
      name,
      cells,
      queries: priced(spread(queries, settings.some), gridFinder(cells, rules)),
    })),
    shortTrips: maps.map(({ name, cells }) => withTrips(name, cells, evenLengths(settings.some, 2, 9))),
    smallMaps: [withTrips('40×40', noise(40, random), evenLengths(settings.all, 4, 44))],
  };
}
