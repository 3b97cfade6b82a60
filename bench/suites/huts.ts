import type { Blocks } from '../generators/blocks';
import type { Query, Voxel } from '../harness/query';
import { timeQuery } from '../harness/race';
import { printFigures, printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { mean, ratios, spread } from '../harness/statistics';
import { evenLengths, priced, reachable } from '../inputs/reference';
import { largeHills, walkingTrips } from '../inputs/walk-maps';
import { using, walkFinder } from '../solvers/wayvox';

export function run(settings: Settings): void {
  const map = largeHills();
  const { blocks } = map;
  const planned = walkingTrips(blocks, evenLengths(settings.all, 20, 200));
  const sealed = spread(planned, settings.few).map((trip) => sealGoal(blocks, trip));
  const others = planned.filter((trip) => sealed.every(({ id }) => id !== trip.id));
  const trips = reachable(priced(others, walkFinder(blocks, { engine: 'js' })));

  // The finder has been in use, but has never been asked for these goals.
  const solver = using<Voxel>(walkFinder(blocks));
  for (const trip of trips) timeQuery('a trip', solver, trip);
  const firstAsk = 1000 * mean(sealed.map((query) => timeQuery('a sealed goal', solver, query)));

  const board = raceOn([map], settings, () => ({ 'mean trip': [solver, trips], 'asked again': [solver, sealed] }));
  printFigures('µs a query', board.maps, { 'asked the first time': [firstAsk] });
  const meanTrip = board.means('mean trip');
  printTargets(board.maps, [
    { figure: 'asked the first time, in mean trips', values: ratios([firstAsk], meanTrip), atMost: 1 },
    { figure: 'asked again, in mean trips', values: ratios(board.means('asked again'), meanTrip), atMost: 1 },
  ]);
}

/** Builds a hut with no door, 5×3×5 inside, around the trip's goal. */
function sealGoal(blocks: Blocks, trip: Query<Voxel>): Query<Voxel> {
  const [x, y, z] = trip.goal;
  blocks.hollowBox([x - 3, y - 1, z - 3], [x + 3, y + 3, z + 3]);
  return { ...trip, cost: Infinity };
}
