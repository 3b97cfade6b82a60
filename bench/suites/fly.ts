import { wayvox } from '../built-package';
import { printNote, printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { spread } from '../harness/statistics';
import { flyMaps, moderateQueries } from '../inputs/fly-maps';
import { usingBoth, WASM_A_STAR } from '../solvers/wayvox';

export function run(settings: Settings): void {
  const maps = flyMaps(settings, ['Complex', 'DB1', 'A1']).map((map) => ({
    ...map,
    queries: map.firstQueries(settings.quick ? 20 : 200),
  }));

  // A few queries take most of forward A*'s time, so no subset can stand for the rest, and one round is long.
  printNote('The first scenarios of each map, in one round:');
  const searches = raceOn(maps, { ...settings, rounds: 1 }, ({ createWorld, queries }) => ({
    default: [usingBoth(() => new wayvox.FlyFinder(createWorld())), queries],
    'forward Wasm A*': [usingBoth(() => new wayvox.FlyFinder(createWorld(), WASM_A_STAR)), queries],
  }));

  printNote('Those that forward A* finishes within 200,000 expansions:');
  const engines = raceOn(maps, settings, (map) => {
    const queries = spread(moderateQueries(map, map.queries), settings.some);
    return {
      'Wasm A*': [usingBoth(() => new wayvox.FlyFinder(map.createWorld(), WASM_A_STAR)), queries],
      'js engine': [
        usingBoth(() => new wayvox.FlyFinder(map.createWorld(), { engine: 'js', algorithm: 'astar' })),
        queries,
      ],
    };
  });

  printTargets(searches.maps, [
    searches.speedup('default', 'forward Wasm A*', { atLeast: 10 }),
    searches.overRelease('default', { atLeast: 2 }),
    engines.speedup('Wasm A*', 'js engine', { atLeast: 3 }),
  ]);
}
