// A worker that holds a copy of the map and times one solver on it.
import { Grid, GridFinder } from 'wayvox';
import type { Finish, Heat, Order, Result, SolverId } from './messages';
import { rivalSolver, wayvoxSolver, type Solver } from './solvers';

/** A query is repeated for this long. */
const TIMING_MS = 30;
/** A browser's clock is coarse, so quick runs are averaged in batches of at least this long. */
const BATCH_MS = 2;

let id: SolverId;
let grid: Grid;
/** Kept while the rules stay the same, and with it whatever `prepare()` built. */
let current: { rules: string; finder: GridFinder } | undefined;
/** Whether the solver has run on this map under these rules. Its first run compiles code and builds tables. */
let isWarm = false;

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
      postMessage(run(order.heat));
  }
});

function run(heat: Heat): Result {
  try {
    const solver = solverFor(heat);
    if (!isWarm) solver()();
    isWarm = true;
    return time(solver);
  } catch (error) {
    return { failure: (error as Error).message };
  }
}

function solverFor(heat: Heat): Solver {
  if (id === 'pathfinding') return rivalSolver(grid, heat);
  const rules = JSON.stringify(heat.rules);
  if (current?.rules !== rules) {
    current = { rules, finder: new GridFinder(grid, { ...heat.rules, engine: id }) };
    isWarm = false;
  }
  if (heat.prepare) current.finder.prepare();
  return wayvoxSolver(current.finder, heat);
}

/** Times batches of runs and keeps the best, which is the one that the other workers disturbed least. */
function time(solver: Solver): Finish {
  const deadline = performance.now() + TIMING_MS;
  let best = Infinity;
  let batch = { runs: 0, ms: 0 };
  for (;;) {
    const search = solver();
    const began = performance.now();
    const path = search();
    const ended = performance.now();
    batch.runs++;
    batch.ms += ended - began;
    if (batch.ms >= BATCH_MS) {
      best = Math.min(best, batch.ms / batch.runs);
      batch = { runs: 0, ms: 0 };
    }
    if (ended >= deadline) {
      return { ms: best < Infinity ? best : batch.ms / batch.runs, cost: path.cost, corners: path.corners };
    }
  }
}
