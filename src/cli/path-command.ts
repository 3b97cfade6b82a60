import { AnyAngleFinder, HexFinder, type Path, WalkFinder } from '../index';
import type { CommandLine } from './command-line';
import { type AnyFinder, createFinder } from './create-finder';
import { isSameFile, writeBytes } from './disk';
import { InputError, withUserValues } from './input-error';
import type { OpenMap } from './map-types';
import { openMap } from './open-map';
import { drawGraph, drawGrid, drawHexagons, drawVoxels } from './picture';
import { FilePoints, type Point } from './points';
import { aligned, EXIT, print, printJson, showCost, showTime, type Terminal } from './terminal';

const EXPLANATIONS: Record<Path<Point>['status'], string> = {
  found: '',
  'blocked-start': 'the agent cannot stand at the start; --snap moves it to where it can',
  'blocked-goal': 'the agent cannot stand at the goal; try --snap, --within or --closest',
  limit: 'the search reached a limit',
  unloaded: 'part of the map is not loaded',
  unreachable: 'no path leads to the goal',
};

/** `wayvox path`: finds one path, and prints or draws it. */
export function path([file]: string[], line: CommandLine, terminal: Terminal): number {
  const from = line.text('from');
  const to = line.text('to');
  const png = line.text('png');
  if (from === undefined || to === undefined) throw new InputError(`${file}: path needs --from POINT and --to POINT`);
  if (png !== undefined && isSameFile(png, file)) throw new InputError(`${file}: --png would overwrite the map`);

  const map = openMap(file, line, terminal);
  const points = new FilePoints(map);
  const { finder, costs } = createFinder(map, line, terminal);
  const isPosition = finder instanceof AnyAngleFinder;
  const ends = [points.parse('--from', from, isPosition), points.parse('--to', to, isPosition)];
  const avoid = line.all('avoid')?.map((text) => points.parse('--avoid', text));
  if (line.has('prepare')) finder.prepare();
  const started = performance.now();
  const found = withUserValues(file, () => search(finder, ends, avoid, line));
  const took = `${showTime(performance.now() - started)} on ${finder.engine}, ${found.expanded} nodes expanded`;

  if (png !== undefined) writeBytes(png, draw(map, finder, found.points, costs));
  if (line.has('json')) {
    const { status, cost } = found;
    printJson(terminal.stdout, { status, cost, points: found.points.map((point) => points.toFile(point)) });
  } else {
    print(terminal.stdout, aligned([...describe(found, explain(found, finder, ends), points), ['search', took]]));
  }
  return found.found ? EXIT.done : EXIT.failed;
}

function search(finder: AnyFinder, ends: Point[], avoid: Point[] | undefined, line: CommandLine): Path<Point> {
  const [start, goal] = line.has('snap') ? ends.map((end) => finder.nearest(end) ?? end) : ends;
  const within = line.number('within');
  return finder.findPath(start, within === undefined ? goal : { near: goal, within }, {
    avoid,
    closest: line.has('closest'),
    maxCost: line.number('max-cost'),
    ...(!(finder instanceof AnyAngleFinder) && {
      maxExpansions: line.number('max-expansions'),
      weight: line.number('weight'),
    }),
  });
}

/** `--snap` is no advice where it would find nothing. */
function explain({ status }: Path<Point>, finder: AnyFinder, [start, goal]: Point[]): string {
  if (status !== 'blocked-start' && status !== 'blocked-goal') return EXPLANATIONS[status];
  if (finder.nearest(status === 'blocked-start' ? start : goal) !== undefined) return EXPLANATIONS[status];
  const cause = `the agent cannot stand at the ${status === 'blocked-start' ? 'start' : 'goal'} or anywhere near it`;
  return finder instanceof WalkFinder ? `${cause}; a model with no floor needs --agent fly` : cause;
}

function describe(found: Path<Point>, explanation: string, points: FilePoints): [string, string][] {
  const status: [string, string] = ['status', found.found ? 'found' : `${found.status}: ${explanation}`];
  if (found.points.length === 0) return [status];
  return [
    status,
    ['cost', showCost(found.cost)],
    ['steps', String(found.points.length - 1)],
    ['corners', found.corners.map((corner) => points.show(corner)).join(' ')],
  ];
}

/** A picture draws a cell at its middle, so a position is half a cell less. */
function asCells(positions: readonly Point[]): Point[] {
  return positions.map((position) => (position as number[]).map((value) => value - 0.5));
}

function draw(
  opened: OpenMap,
  finder: unknown,
  path: readonly Point[],
  costs: Record<number, number> | undefined,
): Uint8Array {
  if (opened.size[0] === Infinity) throw new InputError(`${opened.file}: --png cannot draw an endless world`);
  if (opened.kind !== 'graph') {
    const cells = (finder instanceof AnyAngleFinder ? asCells(path) : path).filter(
      (point) => typeof point !== 'number',
    );
    if (finder instanceof HexFinder) return drawHexagons(finder, cells);
    return opened.kind === 'grid' ? drawGrid(opened.map, cells, costs) : drawVoxels(opened.map, opened.size, cells);
  }
  if (!opened.hasCoordinates)
    throw new InputError(`${opened.file}: --png needs the nodes' positions; give --coordinates`);
  return drawGraph(opened.map, path.map(Number));
}
