import { WALL } from '../generators/cells';
import type { Cell, Query } from '../harness/query';
import { timeQuery, type Contender } from '../harness/race';
import { printColumns, printNote, printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { median, ratios, spread } from '../harness/statistics';
import { gridMaps, type GridMap } from '../inputs/grid-maps';
import { gridFinder, usingBoth } from '../solvers/wayvox';

export function run(settings: Settings): void {
  printNote('Pocket: a ring of walls around the goal. Divide: a wall across the whole map, between start and goal.');
  const firstAsks = new Map<string, Record<string, number>>();
  const board = raceOn(gridMaps(settings), settings, (map) => {
    const pocket = contend(inPocket(map));
    const divide = contend(acrossDivide(map));
    firstAsks.set(map.name, { pocket: timeFirstAsk(pocket), divide: timeFirstAsk(divide) });
    return { pocket, divide, 'mean query': [usingBoth(() => gridFinder(map.cells)), map.queries] };
  });
  printColumns('ms to ask a new finder the first time', firstAsks);
  const targets = (['pocket', 'divide'] as const).map((name) => ({
    figure: `${name} asked again, times as quick as the mean query`,
    values: ratios(board.means('mean query'), board.means(name)),
    atLeast: 5,
  }));
  printTargets(board.maps, targets);
}

function contend({ cells, queries }: GridMap): Contender<Cell> {
  return [usingBoth(() => gridFinder(cells)), queries.map((query) => ({ ...query, cost: Infinity }))];
}

function timeFirstAsk([solver, queries]: Contender<Cell>): number {
  return queries.length > 0 ? timeQuery('a sealed goal', solver, queries[0]) : NaN;
}

/** One goal in a pocket of 5×5 cells, sought from every start outside it. */
function inPocket({ name, cells: clean, queries }: GridMap): GridMap {
  const radius = 3;
  const side = 2 * radius + 1;
  const [{ goal }] = spread(queries, 1);
  const [left, top] = [goal[0] - radius, goal[1] - radius];
  const cells = clean.copy();
  for (const offset of [0, side - 1]) {
    cells.fill(left + offset, top, 1, side, WALL);
    cells.fill(left, top + offset, side, 1, WALL);
  }
  const isOutside = ({ start }: Query<Cell>): boolean => start.some((at, axis) => Math.abs(at - goal[axis]) > radius);
  return { name, cells, queries: queries.filter(isOutside).map((query) => ({ ...query, goal })) };
}

/** Both sides are large, so no search from either end finishes early. */
function acrossDivide({ name, cells: clean, queries }: GridMap): GridMap {
  const column = median(queries.map(({ start, goal }) => (start[0] + goal[0]) >> 1));
  const cells = clean.copy();
  cells.fill(column, 0, 1, cells.height, WALL);
  return { name, cells, queries: queries.filter(({ start, goal }) => (start[0] - column) * (goal[0] - column) < 0) };
}
