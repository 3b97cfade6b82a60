import type { Wayvox } from '../built-package';
import { STONE } from '../generators/blocks';
import { printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { priced } from '../inputs/reference';
import { largeWalkMaps, walkingTrips } from '../inputs/walk-maps';
import { using, walkFinder, WASM_A_STAR } from '../solvers/wayvox';

/** The cheaper the rock, the more of it a search goes through. */
const DIGGERS = {
  'dig at 1': { dig: { [STONE]: 1 } },
  'dig at 4': { dig: { [STONE]: 4 } },
  'dig and build at 2': { dig: { [STONE]: 2 }, build: { cost: 2, terrain: STONE } },
} satisfies Record<string, Wayvox.WalkRules>;

export function run(settings: Settings): void {
  const board = raceOn(largeWalkMaps(settings), settings, ({ blocks }) => {
    const trips = walkingTrips(blocks, new Array<number>(settings.some).fill(100), WASM_A_STAR);
    const diggers = Object.entries(DIGGERS).map(([name, rules]) => {
      const queries = priced(trips, walkFinder(blocks, { ...rules, ...WASM_A_STAR }));
      return [name, [using(walkFinder(blocks, rules)), queries]] as const;
    });
    return Object.fromEntries([['walking', [using(walkFinder(blocks)), trips]] as const, ...diggers]);
  });
  printTargets(
    board.maps,
    Object.keys(DIGGERS).map((name) => board.slowdown(name, 'walking', { atMost: 50, worst: true })),
  );
}
