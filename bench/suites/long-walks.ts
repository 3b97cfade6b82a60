import { wayvox, type Wayvox } from '../built-package';
import { AIR, STONE, type Blocks } from '../generators/blocks';
import { Random } from '../generators/random';
import { retainedMemory } from '../harness/memory';
import type { Voxel } from '../harness/query';
import { timeQuery } from '../harness/race';
import { printFigures, printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { mean } from '../harness/statistics';
import { timed } from '../harness/stopwatch';
import { evenLengths, priced, reachable } from '../inputs/reference';
import { largeWalkMaps, walkingTrips } from '../inputs/walk-maps';
import { prepared, toWorld, using, usingBoth, walkFinder, WASM_A_STAR } from '../solvers/wayvox';

const EDITS = 1000;
const RELOADED_SHARE = 0.1;

export function run(settings: Settings): void {
  const maps = largeWalkMaps(settings);
  const firstTimes: number[] = [];
  const board = raceOn(maps, settings, ({ blocks }) => {
    const trips = walkingTrips(blocks, evenLengths(settings.all, 20, 200), WASM_A_STAR);
    const long = walkingTrips(blocks, evenLengths(settings.all, 200, 400), WASM_A_STAR);
    const stillOpen = reachable(priced(long, afterChanges(blocks, WASM_A_STAR, false)));
    const changed = (): Wayvox.WalkFinder => afterChanges(blocks, {}, 'prepareFor' in wayvox.WalkFinder.prototype);
    const unhealed = using<Voxel>(afterChanges(blocks, {}, false));
    firstTimes.push(1000 * mean(stillOpen.map((trip) => timeQuery('an unhealed finder', unhealed, trip))));
    return {
      default: [usingBoth(() => walkFinder(blocks)), trips],
      prepared: [usingBoth(() => prepared(walkFinder(blocks))), long],
      'changed and healed': [usingBoth(changed), stillOpen],
    };
  });

  const costs = maps.map(({ blocks }) => {
    const finder = walkFinder(blocks);
    const before = retainedMemory();
    const { ms } = timed(() => finder.prepare());
    const mib = retainedMemory() - before;
    return { ms, mib, healMs: timed(() => editAndHeal(finder, blocks)).ms / 100 };
  });
  printFigures('preparing', board.maps, {
    'prepare(), ms': costs.map(({ ms }) => ms),
    'prepare(), MiB': costs.map(({ mib }) => mib),
    'a trip after those changes with no prepareFor(), the first time, µs': firstTimes,
    'an edit and prepareFor(), ms': costs.map(({ healMs }) => healMs),
  });
  printTargets(board.maps, [
    board.overRelease('default', { atLeast: 2 }),
    board.overRelease('prepared', { atLeast: 10 }),
    board.overRelease('changed and healed', { atLeast: 10 }),
  ]);
}

/**
 * A finder that was prepared on an endless world. Since then chunks have gone and come back, and blocks were edited.
 *
 * @param heals whether `prepareFor` has had time to build what those dropped, or the queries must
 */
function afterChanges(blocks: Blocks, rules: Wayvox.WalkRules, heals: boolean): Wayvox.WalkFinder {
  const source = toWorld(blocks);
  const world = new wayvox.VoxelWorld();
  const [across, up, deep] = blocks.size.map((side) => side / 16);
  const chunks = Array.from({ length: across * up * deep }, (_, index): Voxel => {
    return [index % across, Math.floor(index / across) % up, Math.floor(index / across / up)];
  });
  const load = (chunk: Voxel): void =>
    world.loadChunk(
      chunk,
      source.read(
        chunk.map((index) => 16 * index),
        [16, 16, 16],
      ),
    );
  chunks.forEach(load);
  const finder = prepared(new wayvox.WalkFinder(world, rules));

  const random = new Random(4);
  const gone = chunks.filter(() => random.chance(RELOADED_SHARE));
  for (const chunk of gone) world.unloadChunk(chunk);
  // The query has the engine take the unloading in.
  finder.findPath(blocks.randomFooting(random), blocks.randomFooting(random));
  gone.forEach(load);
  for (let edit = 0; edit < EDITS; edit++) digOrBuild(world, blocks, random);
  if (heals) while (!finder.prepareFor({ ms: 2 }));
  return finder;
}

function editAndHeal(finder: Wayvox.WalkFinder, blocks: Blocks): void {
  const random = new Random(5);
  for (let edit = 0; edit < 100; edit++) {
    digOrBuild(finder.map, blocks, random);
    finder.prepareFor();
  }
}

function digOrBuild(world: Wayvox.VoxelWorld, blocks: Blocks, random: Random): void {
  const [x, y, z] = blocks.randomFooting(random);
  if (random.chance(0.5)) world.set([x, y - 1, z], AIR);
  else world.set([x, y, z], STONE);
}
