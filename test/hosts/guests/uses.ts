// What a user does with each entry point. A guest is code that runs inside a host, so it imports nothing from Node.
import { FlyFinder, GraphFinder, Grid, GridFinder, PathQueue, VoxelWorld, WalkFinder, WaypointGraph } from 'wayvox';
import EasyStar from 'wayvox/easystar';
import { readMap } from 'wayvox/formats';
import PF from 'wayvox/pathfinding';
import { FinderPool } from 'wayvox/pool';
import { load, save } from 'wayvox/storage';

const YARD = [
  [0, 0, 0, 0],
  [0, 1, 1, 0],
  [0, 0, 0, 0],
];

async function useFinders() {
  const world = new VoxelWorld({ size: [4, 3, 1] });
  world.fill([0, 0, 0], [3, 0, 0], 1);
  const graph = new WaypointGraph();
  graph.link(graph.add([0, 0, 0]), graph.add([3, 0, 0]));
  const grid = new GridFinder(Grid.from(YARD));
  const [walk, fly, waypoints] = [new WalkFinder(world), new FlyFinder(world), new GraphFinder(graph)];
  const finders = [grid, walk, fly, waypoints];
  for (const finder of finders) finder.prepare();

  const queue = new PathQueue(grid);
  queue.add([0, 1], [3, 1]);
  const controller = new AbortController();
  const aborted = grid.findPathAsync([0, 1], [3, 1], { signal: controller.signal }).catch((reason) => reason);
  controller.abort('new orders');
  const paths = await Promise.all([
    grid.findPathAsync([0, 1], [3, 1]),
    walk.findPathAsync([0, 1, 0], [3, 1, 0]),
    fly.findPath([0, 1, 0], [3, 1, 0]),
    waypoints.findPath(0, 1),
    queue.run({ ms: 10_000 })[0].path,
  ]);
  const engines = [...new Set(finders.map((finder) => finder.fallbackReason ?? finder.engine))];
  return { costs: paths.map((path) => path.cost), aborted: await aborted, engines };
}

async function usePool() {
  const pool = new FinderPool(new GridFinder(Grid.from(YARD)), { workers: 1 });
  try {
    return (await pool.findPath([0, 1], [3, 1])).cost;
  } finally {
    await pool.close();
  }
}

function useStorage() {
  const finder = new GridFinder(Grid.from(YARD));
  finder.prepare();
  return load<GridFinder>(save(finder)).findPath([0, 1], [3, 1]).cost;
}

/** A file is its text, or a list of its bytes. */
function useFormats(files: Record<string, string | number[]>) {
  const costs = Object.entries(files).map(([name, content]) => {
    const { map } = readMap(typeof content === 'string' ? content : Uint8Array.from(content), name);
    return [name, new GridFinder(map as Grid).findPath([0, 1], [3, 1]).cost];
  });
  return Object.fromEntries(costs);
}

function usePathfinding() {
  return new PF.AStarFinder().findPath(0, 1, 3, 1, new PF.Grid(YARD)).length;
}

function useEasyStar() {
  const easystar = new EasyStar.js();
  easystar.setGrid(YARD);
  easystar.setAcceptableTiles([0]);
  return new Promise((resolve) => {
    easystar.findPath(0, 1, 3, 1, (path) => resolve(path?.length));
    easystar.calculate();
  });
}

/** report.ts holds the right answers. An entry point that has no use here is still imported, and its names compared. */
const USES = {
  wayvox: useFinders,
  'wayvox/pool': usePool,
  'wayvox/storage': useStorage,
  'wayvox/formats': useFormats,
  'wayvox/pathfinding': usePathfinding,
  'wayvox/easystar': useEasyStar,
};

/** The names that each entry point exports, and the answer or the error of each use. */
export async function report(entries: Record<string, object>, files: Record<string, string | number[]>) {
  const names: Record<string, string[]> = {};
  for (const [specifier, entry] of Object.entries(entries)) {
    names[specifier] = Object.keys(entry).filter((name) => name !== 'default');
    names[specifier].sort();
  }
  const answers: Record<string, unknown> = {};
  for (const [specifier, use] of Object.entries(USES)) {
    try {
      answers[specifier] = await use(files);
    } catch (error) {
      answers[specifier] = String(error);
    }
  }
  return { names, answers };
}
