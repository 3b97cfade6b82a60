import { printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { spread } from '../harness/statistics';
import { evenLengths } from '../inputs/reference';
import { walkingTrips, walkMaps } from '../inputs/walk-maps';
import { bareBlock, mineflayer, realBlock } from '../solvers/mineflayer';
import { prepared, usingBoth, walkFinder, WASM_A_STAR } from '../solvers/wayvox';

export function run(settings: Settings): void {
  const board = raceOn(walkMaps(settings), settings, ({ blocks }) => {
    const queries = walkingTrips(blocks, evenLengths(settings.all, 20, 200));
    return {
      default: [usingBoth(() => walkFinder(blocks)), queries],
      prepared: [usingBoth(() => prepared(walkFinder(blocks))), queries],
      'Wasm A*': [usingBoth(() => walkFinder(blocks, WASM_A_STAR)), queries],
      'js engine': [usingBoth(() => walkFinder(blocks, { engine: 'js', algorithm: 'astar' })), queries],
      mineflayer: [mineflayer(blocks, realBlock), spread(queries, settings.few)],
      'mineflayer on bare blocks': [mineflayer(blocks, bareBlock), spread(queries, settings.few)],
    };
  });
  printTargets(board.maps, [
    board.speedup('default', 'mineflayer', { atLeast: 100 }),
    board.speedup('default', 'mineflayer on bare blocks'),
    board.speedup('Wasm A*', 'js engine', { atLeast: 3 }),
    board.speedup('prepared', 'default'),
  ]);
}
