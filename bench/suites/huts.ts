import type { Blocks } from '../generators/blocks';
import type { Query, Voxel } from '../harness/query';
import { timeQuery } from '../harness/race';
import { printFigures, printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { mean, ratios, spread } from '../harness/statistics';
import { evenLengths, priced, reachable } from '../inputs/reference';
import { largeHills, walkingTrips } from '../inputs/walk-maps';
import { using, usingBoth, walkFinder } from '../solvers/wayvox';

export function run(settings: Settings): void {
  const map = largeHills();
  const { blocks } = map;
  const planned = walkingTrips(blocks, evenLengths(settings.all, 20, 200));
  const sealed = spread(planned, settings.few).map((trip) => sealGoal(blocks, trip));
  const others = planned.filter((trip) => sealed.every(({ id }) => id !== trip.id));
  const trips = reachable(priced(others, walkFinder(blocks, { engine: 'js' })));

  const warmUp = using<Voxel>(walkFinder(blocks));
  for (const query of [...trips, ...sealed]) timeQuery('a warm-up', warmUp, query);

  // A first query also encodes the chunks that it touches, so sealed goals and trips take turns on one new finder.
  const solver = usingBoth<Voxel>(() => walkFinder(blocks));
  const firstTimes = new Map<Query<Voxel>, number>();
  for (const query of [...trips, ...sealed].sort((a, b) => a.id - b.id)) {
    firstTimes.set(query, 1000 * timeQuery('a first query', solver, query));
  }
  if (solver.release) for (const query of firstTimes.keys()) timeQuery('the release', solver.release, query);
  const [firstTrip, firstAsk] = [trips, sealed].map((queries) =>
    mean(queries.map((query) => firstTimes.get(query) ?? NaN)),
  );

  const board = raceOn([map], settings, () => ({ 'mean trip': [solver, trips], 'asked again': [solver, sealed] }));
  printFigures('µs a query', board.maps, {
    'mean trip, the first time': [firstTrip],
    'asked the first time': [firstAsk],
  });
  const meanTrip = board.means('mean trip');
  printTargets(board.maps, [
    { figure: 'asked the first time, in first trips', values: [firstAsk / firstTrip], atMost: 1 },
    { figure: 'asked the first time, in repeated trips', values: ratios([firstAsk], meanTrip) },
    { figure: 'asked again, in repeated trips', values: ratios(board.means('asked again'), meanTrip), atMost: 1 },
  ]);
}

/** Builds a hut with no door, 5×3×5 inside, around the trip's goal. */
function sealGoal(blocks: Blocks, trip: Query<Voxel>): Query<Voxel> {
  const [x, y, z] = trip.goal;
  blocks.hollowBox([x - 3, y - 1, z - 3], [x + 3, y + 3, z + 3]);
  return { ...trip, cost: Infinity };
}
