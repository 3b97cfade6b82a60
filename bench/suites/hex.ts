import { wayvox, type Wayvox } from '../built-package';
import type { Cells } from '../generators/cells';
import type { Cell } from '../harness/query';
import type { Contender } from '../harness/race';
import { printColumns, printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { spread } from '../harness/statistics';
import { timed } from '../harness/stopwatch';
import { gridMaps } from '../inputs/grid-maps';
import { priced, reachable } from '../inputs/reference';
import { ngraphHexagons } from '../solvers/ngraph';
import { toGrid, using, WASM_A_STAR } from '../solvers/wayvox';

const PEER = 'ngraph.path';

function hexFinder(cells: Cells, rules: Wayvox.FinderRules = {}): Wayvox.HexFinder {
  return new wayvox.HexFinder(toGrid(cells), { layout: 'odd-r', ...rules });
}

export function run(settings: Settings): void {
  const facts = new Map<string, Record<string, number>>();
  const board = raceOn(gridMaps(settings), settings, ({ name, cells, queries }): Record<string, Contender<Cell>> => {
    const trips = reachable(priced(queries, hexFinder(cells, WASM_A_STAR)));
    const prepared = hexFinder(cells);
    facts.set(name, { 'prepare(), ms': timed(() => prepared.prepare()).ms });
    return {
      default: [using(hexFinder(cells)), trips],
      prepared: [using(prepared), trips],
      ...(settings.peers && { [PEER]: [ngraphHexagons(cells), spread(trips, settings.few)] }),
    };
  });
  printColumns('', facts);
  if (!settings.peers) return;
  printTargets(board.maps, [
    board.speedup('default', PEER, { atLeast: 10 }),
    board.speedup('prepared', PEER, { atLeast: 200 }),
  ]);
}
