import { wayvox, type Wayvox } from '../built-package';
import { OPEN, WALL, type Cells } from '../generators/cells';
import { Random } from '../generators/random';
import type { Cell, Query } from '../harness/query';
import type { Contender, Solver } from '../harness/race';
import { paired } from '../harness/release';
import { printNote, printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { gridMaps, sparing, type GridMap } from '../inputs/grid-maps';
import { asking, toGrid, type Answer } from '../solvers/wayvox';

interface Edit {
  readonly cell: Cell;
  readonly terrain: number;
}

/** The edit to make before each query, by the query's id, and the queries at their costs after it. */
interface Script {
  readonly edits: ReadonlyMap<number, Edit>;
  readonly queries: readonly Query<Cell>[];
}

export function run(settings: Settings): void {
  printNote('Doors: an open cell is blocked, then reopened. Toggles: any cell changes, for good. The edit is timed.');
  const board = raceOn(gridMaps(settings), settings, (map) => {
    const still: Script = { edits: new Map(), queries: map.queries };
    const doors = writeScript(map, doorEdits(map));
    const toggles = writeScript(map, toggleEdits(map));
    return {
      'no edits': perform(map, still, { prepare: false }),
      doors: perform(map, doors, { prepare: false }),
      toggles: perform(map, toggles, { prepare: false }),
      'prepared, no edits': perform(map, still, { prepare: true }),
      'prepared, doors': perform(map, doors, { prepare: true }),
      'prepared, toggles': perform(map, toggles, { prepare: true }),
    };
  });
  printTargets(board.maps, [
    board.speedup('doors', 'no edits', { atLeast: 0.5 }),
    board.speedup('toggles', 'no edits', { atLeast: 0.5 }),
    board.speedup('prepared, doors', 'prepared, no edits', { atLeast: 0.5 }),
    board.speedup('prepared, toggles', 'prepared, no edits', { atLeast: 0.5 }),
  ]);
}

function* doorEdits({ cells, queries }: GridMap): Generator<Edit, never> {
  const random = new Random(3);
  const canBlock = sparing(queries);
  while (true) {
    const cell = cells.randomCell(random, (door) => cells.get(...door) === OPEN && canBlock(door));
    yield { cell, terrain: WALL };
    yield { cell, terrain: OPEN };
  }
}

function* toggleEdits({ cells, queries }: GridMap): Generator<Edit, never> {
  const random = new Random(4);
  const canBlock = sparing(queries);
  while (true) {
    const cell = cells.randomCell(random, canBlock);
    yield { cell, terrain: cells.get(...cell) === OPEN ? WALL : OPEN };
  }
}

function writeScript(map: GridMap, source: Iterator<Edit, never>): Script {
  const grid = toGrid(map.cells);
  const reference = new wayvox.GridFinder(grid, { engine: 'js' });
  const edits = new Map<number, Edit>();
  const queries = map.queries.map(({ id, start, goal }) => {
    const edit = source.next().value;
    edits.set(id, edit);
    grid.set(edit.cell, edit.terrain);
    return { id, start, goal, cost: reference.findPath(start, goal).cost };
  });
  return { edits, queries };
}

function perform({ cells }: GridMap, script: Script, { prepare }: { prepare: boolean }): Contender<Cell> {
  return [paired(() => performer(cells, script, prepare)), script.queries];
}

/** Every pass gets a new, warmed finder, since an edit that a finder has seen before may cost it less. */
function performer(cells: Cells, { edits, queries }: Script, prepare: boolean): Solver<Cell, Answer> {
  let grid: Wayvox.Grid;
  let finder: Wayvox.GridFinder;
  const beforePass = (): void => {
    grid = toGrid(cells);
    finder = new wayvox.GridFinder(grid);
    if (prepare) finder.prepare();
    for (const { start, goal } of queries) finder.findPath(start, goal);
  };
  const solver = asking<Cell>(({ id, start, goal }) => {
    const edit = edits.get(id);
    if (edit) grid.set(edit.cell, edit.terrain);
    return finder.findPath(start, goal);
  });
  return { ...solver, beforePass };
}
