import type { Network } from '../generators/streets';
import { inFreshProcess } from '../harness/fresh-process';
import { retainedMemory } from '../harness/memory';
import type { Query } from '../harness/query';
import { timeQuery, type Solver } from '../harness/race';
import { paired, raceRelease } from '../harness/release';
import { printFigures, printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { ratios } from '../harness/statistics';
import { timed } from '../harness/stopwatch';
import { roadMaps, type RoadMap } from '../inputs/road-maps';
import { ngraphNba } from '../solvers/ngraph';
import { graphFinder, prepared, using } from '../solvers/wayvox';

const SET_UPS = {
  default: (network: Network): Solver<number> => using(graphFinder(network)),
  prepared: (network: Network): Solver<number> => using(prepared(graphFinder(network))),
  ngraph: (network: Network): Solver<number> => ngraphNba(network),
};

type Name = keyof typeof SET_UPS;

interface Footprint {
  readonly setUpMs: number;
  readonly mib: number;
}

export async function run(settings: Settings): Promise<void> {
  const maps = roadMaps(settings);
  compareWithRelease(maps, settings);
  if (settings.peers) await compareWithPeer(maps, settings);
}

function compareWithRelease(maps: readonly RoadMap[], settings: Settings): void {
  const board = raceRelease(maps, settings, ({ network, manyQueries }) => {
    const queries = manyQueries(settings.many);
    return {
      prepared: [paired(() => SET_UPS.prepared(network)), queries],
      default: [paired(() => SET_UPS.default(network)), queries],
    };
  });
  printTargets(board.maps, [board.overRelease('prepared', { atLeast: 6 }), board.overRelease('default')]);
}

async function compareWithPeer(maps: readonly RoadMap[], settings: Settings): Promise<void> {
  const board = raceOn(maps, settings, ({ network, queries }) => ({
    default: [SET_UPS.default(network), queries],
    prepared: [SET_UPS.prepared(network), queries],
    ngraph: [SET_UPS.ngraph(network), queries],
  }));

  const setUpMs: Record<Name, number[]> = { default: [], prepared: [], ngraph: [] };
  const memory: Record<Name, number[]> = { default: [], prepared: [], ngraph: [] };
  for (const name of Object.keys(SET_UPS) as Name[]) {
    for (const { network, queries } of maps) {
      const footprint = await inFreshProcess(import.meta.url, measure, name, network, queries);
      setUpMs[name].push(footprint.setUpMs);
      memory[name].push(footprint.mib);
    }
  }
  printFigures('ms to set up and answer once', board.maps, setUpMs);
  printFigures('MiB held after the queries, Wasm memory included', board.maps, memory);

  printTargets(board.maps, [
    board.speedup('default', 'ngraph', { atLeast: 10 }),
    board.speedup('prepared', 'ngraph', { atLeast: 50 }),
    { figure: "default, share of ngraph's memory", values: ratios(memory.default, memory.ngraph), atMost: 0.2 },
    { figure: "prepared, share of ngraph's memory", values: ratios(memory.prepared, memory.ngraph), atMost: 0.2 },
  ]);
}

export function measure(name: Name, network: Network, [first, ...others]: readonly Query<number>[]): Footprint {
  const before = retainedMemory();
  const { ms, result: solver } = timed(() => SET_UPS[name](network));
  const setUpMs = ms + timeQuery(name, solver, first);
  for (const query of others) timeQuery(name, solver, query);
  const mib = retainedMemory() - before;
  // Using the solver again keeps it alive while its memory is counted.
  timeQuery(name, solver, first);
  return { setUpMs, mib };
}
