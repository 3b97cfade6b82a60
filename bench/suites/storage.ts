import type * as Storage from '../../src/storage/index';
import { importBuilt, type Wayvox } from '../built-package';
import { checkCost, type Query } from '../harness/query';
import { printColumns, printTargets } from '../harness/report';
import type { Settings } from '../harness/settings';
import { medians, timed } from '../harness/stopwatch';
import { gridMaps, ofSide } from '../inputs/grid-maps';
import { roadMaps } from '../inputs/road-maps';
import { graphFinder, gridFinder, read, type Finder } from '../solvers/wayvox';

const { load, save } = await importBuilt<typeof Storage>('storage');

type Saved = Wayvox.GridFinder | Wayvox.GraphFinder<2>;

export async function run(settings: Settings): Promise<void> {
  const columns = new Map<string, Record<string, number>>();
  for (const { name, cells, queries } of ofSide(gridMaps(settings), 1024)) {
    columns.set(name, await measure(() => gridFinder(cells), queries, settings));
  }
  for (const { name, network, queries } of roadMaps(settings)) {
    columns.set(name, await measure(() => graphFinder(network), queries, settings));
  }
  printColumns('ms, and MiB', columns);
  const shares = [...columns.values()].map((figures) => figures.load / figures['prepare()']);
  printTargets([...columns.keys()], [{ figure: 'load, as a share of prepare()', values: shares, atMost: 0.1 }]);
}

/** `load` is timed with whatever it leaves for `prepare()` and a first query to do. */
async function measure(
  makeFinder: () => Saved,
  queries: readonly Query<unknown>[],
  { rounds }: Settings,
): Promise<Record<string, number>> {
  let finder: Saved;
  let bytes = new Uint8Array(0);
  const answer = (asked: Finder<unknown>, query: Query<unknown>): void =>
    checkCost('a loaded finder', query, read(asked.findPath(query.start, query.goal)).cost);

  const figures = await medians(rounds, {
    'prepare()'(): number {
      finder = makeFinder();
      return timed(() => finder.prepare()).ms;
    },
    save: () => timed(() => (bytes = save(finder))).ms,
    load(): number {
      const { ms } = timed(() => {
        finder = load<Saved>(bytes);
        finder.prepare();
        answer(finder as Finder<unknown>, queries[0]);
      });
      for (const query of queries) answer(finder as Finder<unknown>, query);
      return ms;
    },
  });
  return { ...figures, size: bytes.length / 2 ** 20 };
}
