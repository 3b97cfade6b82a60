import { wayvox, type Wayvox } from '../built-package';
import type { Cell } from '../harness/query';
import type { Solver } from '../harness/race';
import { paired } from '../harness/release';
import { printNote, printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { type DynamicMap, dynamicMaps } from '../inputs/dynamic-maps';
import { asking, type Answer } from '../solvers/wayvox';

export function run(settings: Settings): void {
  printNote('Each query is timed with the edits before it, and its length is checked.');
  // A round is one pass or two, so the median needs more of them than usual.
  const effort = { ...settings, rounds: 2 * settings.rounds + 1 };
  const board = raceOn(dynamicMaps(settings), effort, (map) => ({
    'edits included': [paired(() => player(map)), map.queries],
  }));
  printTargets(board.maps, [board.overRelease('edits included', { atLeast: 1.6 })]);
}

/** Every pass starts again from an open grid, with a new finder whose set-up is not timed. */
function player({ size, edits }: DynamicMap): Solver<Cell, Answer> {
  let grid: Wayvox.Grid;
  let finder: Wayvox.GridFinder;
  const beforePass = (): void => {
    grid = new wayvox.Grid(...size);
    finder = new wayvox.GridFinder(grid);
    finder.findPath([0, 0], [size[0] - 1, size[1] - 1]);
  };
  const solver = asking<Cell>(({ id, start, goal }) => {
    for (const edit of edits[id]) grid.write(edit.min, edit.size, edit.data);
    return finder.findPath(start, goal);
  });
  return { ...solver, beforePass };
}
