import { basename, extname } from 'node:path';
import { readDimacsQueries } from '../formats/benchmarks/dimacs';
import { isDynamic } from '../formats/benchmarks/dynamic-scenarios';
import { readDynamicScenarios, readMovingAiScenarios, readVoxelScenarios, type Scenario } from '../formats/index';
import { inFile } from '../formats/input/format-error';
import { quoteAll } from '../formats/input/printable';
import { GraphFinder } from '../index';
import type { CommandLine } from './command-line';
import { filesBeside, readBytes, readerBeside } from './disk';
import { FLAGS } from './flags';
import { InputError } from './input-error';
import type { OpenMap } from './map-types';
import { openMap } from './open-map';
import { FilePoints, type Point } from './points';
import type { Terminal } from './terminal';

const EXTENSIONS = { grid: 'scen', voxels: '3dscen', graph: 'p2p' };

/** A query to time, in the map's own points. */
export interface Trial extends Scenario<Point> {
  /** On a map that changes: makes the edits that come before the query. */
  edit?: () => void;
}

/** A map, and what to run on it. */
export interface Benchmark {
  map: OpenMap;
  scenarioFile: string;
  scenarios: Trial[];
  /** On a map that changes: how many edits the scenarios make. */
  edits?: number;
}

/** Opens a map with its first `most` scenarios, or a file of dynamic scenarios, which needs no map. */
export function openBenchmark(
  [file, named]: string[],
  most: number | undefined,
  line: CommandLine,
  terminal: Terminal,
): Benchmark {
  const last = named ?? file;
  if (/\.scen$/i.test(last)) {
    const bytes = readBytes(last);
    if (inFile(last, () => isDynamic(bytes))) {
      if (named !== undefined) throw new InputError(`${named}: dynamic scenarios build their own map; name only them`);
      const stray = line.flags.find((flag) => FLAGS[flag].group === 'reading');
      if (stray) throw new InputError(`${file}: --${stray} does not apply to dynamic scenarios`);
      return openDynamic(file, bytes, most);
    }
  }
  const map = openMap(file, line, terminal);
  if (map.finder?.kind === 'any-angle') throw new InputError(`${file}: bench does not run paths at any angle`);
  const scenarioFile = named ?? findScenarioFile(map);
  return { map, scenarioFile, scenarios: loadScenarios(map, scenarioFile, most) };
}

function openDynamic(file: string, bytes: Uint8Array, most: number | undefined): Benchmark {
  const { scenarios, ...opened } = readDynamicScenarios(bytes, { name: file, readFile: readerBeside(file) });
  const chosen = scenarios.slice(0, most);
  return {
    map: { ...opened, file },
    scenarioFile: file,
    scenarios: chosen.map(({ edits, ...query }) => ({
      ...query,
      edit: () => edits.forEach(({ min, size, data }) => opened.map.write(min, size, data)),
    })),
    edits: chosen.reduce((count, { edits }) => count + edits.length, 0),
  };
}

/** The scenario file beside a map: `arena.map.scen`, `arena.scen`, or the only one such as `arena-even-1.scen`. */
export function findScenarioFile({ file, kind, format }: OpenMap): string {
  const extension = EXTENSIONS[kind];
  // A saved map lies beside the scenarios of the one that it was made from.
  const own = format === 'wayvox' ? '\\.\\w+' : extname(file).toLowerCase().replace(/\W/g, '.');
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
