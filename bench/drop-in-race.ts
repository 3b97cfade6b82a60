import type { Cells } from './generators/cells';
import type { Cell } from './harness/query';
import type { Solver } from './harness/race';
import { paired } from './harness/release';
import { printNote, printTargets } from './harness/report';
import { raceOn } from './harness/scoreboard';
import type { Settings } from './harness/settings';
import { spread } from './harness/statistics';
import type { DropInUses } from './inputs/drop-in-uses';
import type { GridMap } from './inputs/grid-maps';

/** A user's program, which runs unchanged on either library. */
export type Program<Library> = (library: Library, cells: Cells) => Solver<Cell>;

export interface DropIn<Library> {
  /** The drop-in of the build that is being set up. */
  readonly ours: () => Library;
  readonly original: Library;
  /** Sets the map up once. */
  readonly longLived: Program<Library>;
  /** Makes a new grid and finder for every query. */
  readonly throwaway: Program<Library>;
  /** How many times quicker ours must be on the scenarios. */
  readonly target: number;
}

/** Races a drop-in against its original in each use, with everything inside the clock. */
export function compareDropIn<Library>(dropIn: DropIn<Library>, uses: DropInUses, settings: Settings): void {
  const compare = (maps: readonly GridMap[], program: Program<Library>, count: number, atLeast: number): void => {
    const board = raceOn(maps, settings, ({ cells, queries }) => ({
      'drop-in': [paired(() => program(dropIn.ours(), cells)), queries],
      original: [program(dropIn.original, cells), spread(queries, count)],
    }));
    printTargets(board.maps, [board.speedup('drop-in', 'original', { atLeast })]);
  };
  printNote('Scenarios:');
  compare(uses.scenarios, dropIn.longLived, settings.few, dropIn.target);
  printNote('Trips of under 10 cells:');
  compare(uses.shortTrips, dropIn.longLived, settings.few, 1);
  printNote('A new grid and finder for every query:');
  compare(uses.smallMaps, dropIn.throwaway, settings.all, 1);
}
