// Small programs that use the built package. run-program.ts runs them in other processes and in the browser.
import { FlyFinder, GraphFinder, Grid, GridFinder, setWasmModule, VoxelWorld, WalkFinder, WaypointGraph } from 'wayvox';

type Engine = 'auto' | 'wasm' | 'js';

/** A finder on a new map, where the way from [0, 0] to [2, 0] goes round a wall and costs 2 × `wall` + 2. */
function finderRoundWall(wall: number, engine: Engine) {
  const grid = new Grid(3, wall + 1);
  grid.fill([1, 0], [1, wall - 1], 1);
  return new GridFinder(grid, { diagonal: 'never', engine });
}

function answerOf(finder: GridFinder) {
  const { cost } = finder.findPath([0, 0], [2, 0]);
  return { cost, engine: finder.engine, fallbackReason: finder.fallbackReason };
}

/** Finds a path of cost 10. */
export function route(engine: Engine) {
  return answerOf(finderRoundWall(4, engine));
}

/** Finds a path of cost 3 with each kind of finder. */
export function routeWithEveryFinder(engine: Engine) {
  const world = new VoxelWorld({ size: [4, 3, 1] });
  world.fill([0, 0, 0], [3, 0, 0], 1);
  const graph = new WaypointGraph();
  graph.link(graph.add([0, 0, 0]), graph.add([3, 0, 0]));

  const grid = new GridFinder(new Grid(4, 1), { engine });
  const walk = new WalkFinder(world, { engine });
  const fly = new FlyFinder(world, { engine });
  const waypoints = new GraphFinder(graph, { engine });
  const finders = [grid, walk, fly, waypoints];
  for (const finder of finders) finder.prepare();
  const paths = [
    grid.findPath([0, 0], [3, 0]),
    walk.findPath([0, 1, 0], [3, 1, 0]),
    fly.findPath([0, 1, 0], [3, 1, 0]),
    waypoints.findPath(0, 1),
  ];
  return { costs: paths.map((path) => path.cost), engines: finders.map((finder) => finder.engine) };
}

/** Runs `routeWithEveryFinder`, and says whether anything has read `WebAssembly` since `watchWebAssembly`. */
export function routeWatched(engine: Engine) {
  return { ...routeWithEveryFinder(engine), touched: 'touchedWebAssembly' in globalThis };
}

/** Hands over the kernel that the host has compiled, and finds a path of cost 10. */
export function routeWithHostKernel(engine: Engine) {
  setWasmModule(Reflect.get(globalThis, 'hostKernel'));
  return route(engine);
}

/** Finds a path of cost 10 on one finder before `setWasmModule`, and on another after it. */
export function routeAroundHostKernel() {
  return { before: route('auto'), after: routeWithHostKernel('auto') };
}

/** Keeps `count` finders alive on as many maps, the nth with a wall of n cells, and asks each of them twice. */
export function routeOnLiveFinders(count: number) {
  const finders = Array.from({ length: count }, (_, i) => finderRoundWall(i + 1, 'auto'));
  return { first: finders.map(answerOf), second: finders.map(answerOf) };
}

/** Makes, asks and drops finders without ever yielding. Gives the memory held after each round. Needs --expose-gc. */
export function dropFinders(kind: 'new maps' | 'one map' | 'new rules', rounds: number, perRound: number) {
  const shared = Grid.from(['.#.', '...']);
  const make = {
    'new maps': () => finderRoundWall(1, 'auto'),
    'one map': () => new GridFinder(shared, { diagonal: 'never' }),
    'new rules': (n: number) => new GridFinder(shared, { diagonal: 'never', costs: { 2: n + 1 } }),
  }[kind];

  let wrong = 0;
  const resident: number[] = [];
  const heap: number[] = [];
  for (let round = 0; round < rounds; round++) {
    for (let i = 0; i < perRound; i++) if (answerOf(make(round * perRound + i)).cost !== 4) wrong++;
    gc!();
    const usage = process.memoryUsage();
    resident.push(usage.rss);
    heap.push(usage.heapUsed);
  }
  return { wrong, resident, heap, engineAfterwards: route('auto').engine };
}
