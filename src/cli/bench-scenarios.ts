import { basename, extname } from 'node:path';
import { readDimacsQueries } from '../formats/benchmarks/dimacs';
import { readMovingAiScenarios, readVoxelScenarios, type Scenario } from '../formats/index';
import { quoteAll } from '../formats/input/printable';
import { GraphFinder } from '../index';
import { filesBeside, readBytes } from './disk';
import { InputError } from './input-error';
import type { OpenMap } from './open-map';
import { FilePoints, type Point } from './points';

const EXTENSIONS = { grid: 'scen', voxels: '3dscen', graph: 'p2p' };

/** The scenario file beside a map: `arena.map.scen`, `arena.scen`, or the only one such as `arena-even-1.scen`. */
export function findScenarioFile({ file, kind }: OpenMap): string {
  const extension = EXTENSIONS[kind];
  const own = extname(file).toLowerCase().replace(/\W/g, '.');
  for (const ending of [own, '', '-(even|random)-\\d+']) {
    const found = filesBeside(file, new RegExp(`^${ending}\\.${extension}$`));
    if (found.length === 1) return found[0];
    if (found.length > 1) {
      const names = quoteAll(found.map((path) => basename(path)));
      throw new InputError(`${file}: several scenario files are beside it, ${names}; name one after the map`);
    }
  }
  const expected = `${basename(file)}.${extension}`;
  throw new InputError(`${file}: no scenario file such as ${expected} is beside it; name one after the map`);
}

/** The first `most` scenarios of a file, in the map's own points. */
export function loadScenarios(opened: OpenMap, name: string, most = Infinity): Scenario<Point>[] {
  const bytes = readBytes(name);
  if (opened.kind === 'graph') {
    // DIMACS publishes no costs, so the reference engine's plain A* supplies them.
    const reference = new GraphFinder(opened.map, { engine: 'js', algorithm: 'astar' });
    return readDimacsQueries(bytes, opened.size[0], { name })
      .slice(0, most)
      .map((query) => ({ ...query, cost: reference.findPath(query.start, query.goal).cost }));
  }
  const points = new FilePoints(opened);
  const read = opened.kind === 'grid' ? readMovingAiScenarios : readVoxelScenarios;
  return read(bytes, { name })
    .slice(0, most)
    .map(({ start, goal, cost, line }) => ({
      start: points.fromFile(`${name}: line ${line}: the start`, start),
      goal: points.fromFile(`${name}: line ${line}: the goal`, goal),
      cost,
      line,
    }));
}
