import type { Wayvox } from '../built-package';
import type { Cells } from '../generators/cells';
import { city } from '../generators/grid-layouts';
import { Random } from '../generators/random';
import { inFreshProcess } from '../harness/fresh-process';
import { peakMemory } from '../harness/memory';
import { checkCost, type Cell, type Query } from '../harness/query';
import { race } from '../harness/race';
import { raceRelease, roundsAskingOnce } from '../harness/release';
import { printColumns, printNote, printTargets, type Target } from '../harness/report';
import type { Settings } from '../harness/settings';
import { mean } from '../harness/statistics';
import { timed } from '../harness/stopwatch';
import { priced, quickReference, tripsOfLengths } from '../inputs/reference';
import { walkedCost } from '../solvers/walked-cost';
import { gridFinder, prepared, read, using, usingBoth, WASM_A_STAR } from '../solvers/wayvox';

const TILE_SIDE = 512;

/** Beyond this the js engine takes too long, and Wasm A* is the reference. */
const LARGEST_FOR_JS = 2048;

/** Between two equal maps, a short query differs by about this much. */
const NOISE = 1.1;

const MODES = {
  default: (cells: Cells): Wayvox.GridFinder => gridFinder(cells),
  prepared: (cells: Cells): Wayvox.GridFinder => prepared(gridFinder(cells)),
  'Wasm A*': (cells: Cells): Wayvox.GridFinder => gridFinder(cells, WASM_A_STAR),
};

type Mode = keyof typeof MODES;

type Figures = Record<
  'set-up, ms' | 'a long query, ms' | 'peak memory, MiB' | 'a 20-step query, µs' | 'the same, in those on 512²',
  number
>;

export async function run(settings: Settings): Promise<void> {
  const sides = settings.quick ? [512, 2048] : [512, 1024, 2048, 4096, 8192];
  await inFreshProcess(import.meta.url, compareWithRelease, sides[sides.length - 1], settings);
  if (settings.peers) await compareSides(sides, settings);
}

/** Every round crosses the map in three new places. */
export function compareWithRelease(side: number, settings: Settings): void {
  const board = raceRelease([{ name: `${side}², rim to rim` }], settings, () => {
    const cells = cityTile().tiled(side);
    const trips = Array.from({ length: roundsAskingOnce(settings) + 1 }, (_, hand) => crossingTrips(side, hand));
    const byAngle = trips[0].flatMap((_, angle) => trips.map((hand) => hand[angle]));
    const queries = priced(
      byAngle,
      quickReference(() => gridFinder(cells)),
    );
    return { prepared: [usingBoth(() => prepared(gridFinder(cells))), queries] };
  });
  printTargets(board.maps, [board.overRelease('prepared', { atLeast: 10 })]);
}

async function compareSides(sides: readonly number[], settings: Settings): Promise<void> {
  printNote('One generated city, repeated. Set-up ends with the first short query. Memory is that of a whole process.');
  const longQueries = sides.map(crossings);
  const targets: Target[] = [];
  for (const mode of Object.keys(MODES) as Mode[]) {
    const bySide = new Map<string, Figures>();
    for (const [index, side] of sides.entries()) {
      bySide.set(`${side}²`, await inFreshProcess(import.meta.url, measure, mode, side, longQueries[index], settings));
    }
    printColumns(mode, bySide);
    const largest = [...bySide.values()][sides.length - 1];
    targets.push(
      { figure: `${mode}: peak memory, MiB`, values: [largest['peak memory, MiB']], atMost: 1024 },
      { figure: `${mode}: growth of a 20-step query`, values: [largest['the same, in those on 512²']], atMost: NOISE },
    );
  }
  printTargets([`${sides.at(-1)}²`], targets);
}

export function measure(mode: Mode, side: number, longQueries: readonly Query<Cell>[], settings: Settings): Figures {
  const who = `${mode} on ${side}²`;
  const tile = cityTile();
  const cells = tile.tiled(side);
  const shortQueries = shortTrips(tile, settings.all);

  const { ms: setUpMs, result: finder } = timed(() => {
    const fresh = MODES[mode](cells);
    read(fresh.findPath(shortQueries[0].start, shortQueries[0].goal));
    return fresh;
  });
  const longMs = longQueries.map((query) => {
    const { ms, result: path } = timed(() => finder.findPath(query.start, query.goal));
    const cornersMs = timed(() => read(path)).ms;
    checkCost(who, query, walkedCost(cells, path.points, query));
    return ms + cornersMs;
  });
  const peak = peakMemory();

  const { here, onTile } = race(who, settings, {
    here: [using(finder), shortQueries],
    onTile: [using(MODES[mode](tile)), shortQueries],
  });
  return {
    'set-up, ms': setUpMs,
    'a long query, ms': mean(longMs),
    'peak memory, MiB': peak,
    'a 20-step query, µs': here.mean(),
    'the same, in those on 512²': onTile.speedupOver(here),
  };
}

function cityTile(): Cells {
  return city(TILE_SIDE, new Random(1));
}

/** They keep away from the tile's rim, so that they meet the same cells on a map of any size. */
function shortTrips(tile: Cells, count: number): Query<Cell>[] {
  const random = new Random(2);
  const randomStart = (): Cell => tile.randomCell(random, (cell) => cell.every((at) => at < TILE_SIDE - 64));
  return tripsOfLengths(new Array<number>(count).fill(20), randomStart, gridFinder(tile, { engine: 'js' }));
}

/** From the rim of the map to the opposite rim, at three angles. Each `variant` has ends further along the rims. */
function crossingTrips(side: number, variant: number): Omit<Query<Cell>, 'cost'>[] {
  const last = side - 1;
  const shift = (37 * variant) % (side / 4);
  return [
    { id: 3 * variant, start: [shift, 0], goal: [last - shift, last] },
    { id: 3 * variant + 1, start: [last, side / 4 + shift], goal: [0, (3 * side) / 4 - shift] },
    { id: 3 * variant + 2, start: [side / 2 + 100 + shift, 0], goal: [side / 2 - 100 - shift, last] },
  ];
}

function crossings(side: number): Query<Cell>[] {
  const rules = side <= LARGEST_FOR_JS ? ({ engine: 'js' } as const) : WASM_A_STAR;
  return priced(crossingTrips(side, 0), gridFinder(cityTile().tiled(side), rules));
}
