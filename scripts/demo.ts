// `npm start`: routes across a generated city on both engines and prepared, prints the times and draws the path.
import { writeFileSync } from 'node:fs';
import { city } from '../bench/generators/grid-layouts';
import { Random } from '../bench/generators/random';
import { drawGrid } from '../src/cli/picture';
import { Grid, GridFinder, type Path } from '../src/index';

const SIDE = 1024;
const SEED = 1;
const REPEATS = 11;
const PICTURE = 'wayvox-demo.png';

// The city's rim is always open.
const start = [4, 4];
const goal = [SIDE - 5, SIDE - 5];

function milliseconds(work: () => unknown): number {
  const before = performance.now();
  work();
  return performance.now() - before;
}

/** Prints one line, and gives its path. */
function route(grid: Grid, name: 'js' | 'wasm' | 'prepared'): Path<[number, number]> {
  const before = performance.now();
  const finder = new GridFinder(grid, { engine: name === 'js' ? 'js' : 'wasm' });
  if (name === 'prepared') finder.prepare();
  const path = finder.findPath(start, goal);
  const first = performance.now() - before;

  const times = Array.from({ length: REPEATS }, () => milliseconds(() => finder.findPath(start, goal).corners));
  const median = times.sort((a, b) => a - b)[REPEATS >> 1];
  printRow(name, `${first.toFixed(1)} ms`, `${median.toFixed(3)} ms`, path.cost.toFixed(2), `${path.expanded}`);
  return path;
}

function printRow(engine: string, ...figures: string[]): void {
  console.log(engine.padEnd(9) + figures.map((figure) => figure.padStart(14)).join(''));
}

const grid = Grid.from(city(SIDE, new Random(SEED)));
console.log(`From [${start.join(', ')}] to [${goal.join(', ')}] on a ${SIDE}×${SIDE} map\n`);
printRow('engine', 'with set-up', 'asked again', 'cost', 'expanded');
const wasm = route(grid, 'wasm');
for (const { cost } of [route(grid, 'prepared'), route(grid, 'js')]) {
  if (!wasm.found || Math.abs(wasm.cost - cost) > cost * 1e-6) throw new Error('the costs disagree');
}

writeFileSync(PICTURE, drawGrid(grid, wasm.points));
console.log(`\nThe map and the path are in ${PICTURE}`);
