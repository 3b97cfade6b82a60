// A worker that holds a copy of the map and times one solver on it.
import { Grid, GridFinder } from 'wayvox';
import type { Finish, Heat, Order, Result, SolverId } from './messages';
import { rivalSolver, wayvoxSolver, type Solver } from './solvers';

/** A query is repeated for this long: briefly for the first answer, and longer when it is timed again. */
const TIMING_MS = { run: 10, retime: 60 };
/** A browser's clock is coarse, so quick runs are averaged in batches of at least this long. */
const BATCH_MS = 2;

let id: SolverId;
let grid: Grid;
/** Kept while the rules stay the same, and with it whatever `prepare()` built. */
let current: { rules: string; finder: GridFinder } | undefined;
/** The latest. */
let heat: Heat;

addEventListener('message', ({ data: order }: MessageEvent<Order>) => {
  switch (order.kind) {
    case 'enter':
      id = order.solver;
      grid = Grid.from({ width: order.map.size[0], height: order.map.size[1], data: order.map.data });
      break;
    case 'paint':
      grid.write(order.patch.min, order.patch.size, order.patch.data);
      break;
    case 'run':
      heat = order.heat;
      postMessage(run(TIMING_MS.run));
      break;
    case 'retime':
      heat.prepare = false;
      postMessage(run(TIMING_MS.retime));
  }
});

function run(durationMs: number): Result {
  try {
    return time(solverFor(heat), durationMs);
  } catch (error) {
    return { failure: (error as Error).message };
  }
}

function solverFor(heat: Heat): Solver {
  if (id === 'pathfinding') return rivalSolver(grid, heat);
  const rules = JSON.stringify(heat.rules);
  if (current?.rules !== rules) current = { rules, finder: new GridFinder(grid, { ...heat.rules, engine: id }) };
  if (heat.prepare) current.finder.prepare();
  return wayvoxSolver(current.finder, heat);
}

/** Times batches of runs and keeps the best, which is the one that was disturbed least. */
function time(solver: Solver, durationMs: number): Finish {
  const deadline = performance.now() + durationMs;
  let best = Infinity;
  let batch = { runs: 0, ms: 0 };
  for (;;) {
    const search = solver();
    const began = performance.now();
    const path = search();
    const ended = performance.now();
    batch.runs++;
    batch.ms += ended - began;
    if (batch.ms < BATCH_MS) continue;
    best = Math.min(best, batch.ms / batch.runs);
    batch = { runs: 0, ms: 0 };
    if (ended >= deadline) return { ms: best, cost: path.cost, corners: path.corners };
  }
}
