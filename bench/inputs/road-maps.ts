import { readFileSync } from 'node:fs';
import { Random } from '../generators/random';
import { streets, type Network } from '../generators/streets';
import type { Query } from '../harness/query';
import type { Settings } from '../harness/settings';
import { graphFinder, type Finder } from '../solvers/wayvox';
import { chooseMaps, findMapFiles, type MapFiles } from './map-choice';
import { priced, quickReference } from './reference';

export interface RoadMap {
  readonly name: string;
  readonly network: Network;
  readonly queries: readonly Query<number>[];
  /** For a race that asks each once. */
  manyQueries(count: number): Query<number>[];
}

const GENERATED = [
  { name: 'town', junctionsASide: 130 },
  { name: 'metropolis', junctionsASide: 210 },
];

export function roadMaps(settings: Settings): RoadMap[] {
  const { folder, all } = settings;
  const withQueries = (name: string, network: Network): RoadMap => ({
    name,
    network,
    queries: randomQueries(network, all, graphFinder(network, { engine: 'js' })),
    manyQueries: (count) =>
      randomQueries(
        network,
        count,
        quickReference(() => graphFinder(network)),
      ),
  });
  if (folder === undefined) {
    return chooseMaps(GENERATED, settings).map((map) =>
      withQueries(map.name, streets(map.junctionsASide, new Random(1))),
    );
  }
  const files = findMapFiles(folder, '.co.bin', ['.gr.bin']);
  return chooseMaps(files, settings).map((map) => withQueries(map.name, readNetwork(map)));
}

/** The format of ngraph.path's demo: pairs of coordinates in one file, and pairs of 1-based ids in the other. */
function readNetwork({ file, companion }: MapFiles): Network {
  return {
    positions: Float64Array.from(readIntegers(file)),
    links: Uint32Array.from(readIntegers(companion), (id) => id - 1),
  };
}

function readIntegers(file: string): number[] {
  const bytes = readFileSync(file);
  return Array.from({ length: bytes.length / 4 }, (_, index) => bytes.readInt32LE(4 * index));
}

function randomQueries(network: Network, count: number, reference: Finder<number>): Query<number>[] {
  const random = new Random(2);
  const waypoints = network.positions.length / 2;
  const trips = Array.from({ length: count }, (_, id) => ({
    id,
    start: random.below(waypoints),
    goal: random.below(waypoints),
  }));
  return priced(trips, reference);
}
