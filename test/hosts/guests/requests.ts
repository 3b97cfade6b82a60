// A Cloudflare Worker's handlers. They share one finder, and a request's timers die with the request.
import { Grid, GridFinder, setWasmModule } from 'wayvox';
import kernel from 'wayvox/wayvox.wasm';

setWasmModule(kernel);

/** One corridor that winds through the whole map, so that a search along it takes many slices. */
function windingFinder() {
  const grid = new Grid(500, 1001);
  for (let y = 1; y < 1000; y += 2) grid.fill([y % 4 === 1 ? 0 : 1, y], [y % 4 === 1 ? 498 : 499, y], 1);
  return new GridFinder(grid, { engine: 'wasm', algorithm: 'astar' });
}

let finder: GridFinder | undefined;
const findAlong = (y: number, signal?: AbortSignal) =>
  (finder ??= windingFinder()).findPathAsync([0, 0], [0, y], { signal });

export const handlers = {
  short: async () => (await findAlong(2)).cost,
  long: async () => (await findAlong(1000, new AbortController().signal)).cost,
  abort() {
    const controller = new AbortController();
    const path = findAlong(1000, controller.signal);
    controller.abort('aborted');
    return path.catch((reason) => reason);
  },
  abandon() {
    void findAlong(1000, new AbortController().signal);
    return 'abandoned';
  },
};
