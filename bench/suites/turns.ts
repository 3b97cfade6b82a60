import { printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { spread } from '../harness/statistics';
import { gridMaps } from '../inputs/grid-maps';
import { priced } from '../inputs/reference';
import { pathFindingJs } from '../solvers/pathfinding';
import { gridFinder, usingBoth } from '../solvers/wayvox';

/** As a diagram editor routes its edges. PathFinding.js has no turn cost, so it solves the easier problem. */
const RULES = { diagonal: 'never', turnCost: 2 } as const;

export function run(settings: Settings): void {
  const board = raceOn(gridMaps(settings), settings, ({ cells, queries }) => {
    const trips = spread(queries, settings.few);
    const withTurns = priced(trips, gridFinder(cells, { ...RULES, engine: 'js' }));
    const withoutTurns = priced(trips, gridFinder(cells, { diagonal: 'never', engine: 'js' }));
    return {
      turnCost: [usingBoth(() => gridFinder(cells, RULES)), withTurns],
      'PathFinding.js': [pathFindingJs(cells, 'never'), withoutTurns],
    };
  });
  printTargets(board.maps, [board.speedup('turnCost', 'PathFinding.js', { atLeast: 3 })]);
}
