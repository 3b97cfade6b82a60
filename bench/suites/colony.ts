import { hasRelease, onRelease } from '../built-package';
import { COLONIES, FLOOR, FLOORS, furnished, ROOM, SIDE, spotInRoom, WALL, type Spot } from '../generators/colonies';
import { Random } from '../generators/random';
import { overRelease } from '../harness/release';
import { printFigures, printNote, printTargets } from '../harness/report';
import { timed } from '../harness/stopwatch';

const ITEMS = 2000;
const BATCHES = 20;
/** The release takes seconds for a batch, so it is asked about every hundredth item, a different one each time. */
const SAMPLE_STEP = 100;

export function run(): void {
  printNote(
    `${ITEMS} items on ${FLOORS} linked floors of ${SIDE}², for one pawn. A wall is mined or built before each batch.`,
  );
  const names = Object.keys(COLONIES);
  const results = names.map((name) => measure(name));
  printFigures('ms a batch', names, {
    'the first': results.map(({ first }) => first),
    'mean of the later': results.map(({ tree }) => tree),
    'the release': results.map(({ release }) => release),
  });
  printTargets(names, [overRelease('isReachable', results, { atLeast: 1000 })]);
}

function measure(name: string): { first: number; tree: number; release: number } {
  const makeColony = COLONIES[name];
  const colony = furnished(makeColony());
  const old = hasRelease && name !== 'hexagons' ? onRelease(() => furnished(makeColony())) : undefined;
  const random = new Random(2);
  const items = Array.from({ length: ITEMS }, () => colony.pointAt(spotInRoom(random)));
  const times: number[] = [];
  let sampledMs = 0;
  for (let batch = 0; batch <= BATCHES; batch++) {
    const pawn = colony.pointAt(spotInRoom(random));
    const [x, y, floor] = spotInRoom(random);
    const wall: Spot =
      batch % 2 === 0 ? [x - (x % ROOM), y, floor] : [x - (x % ROOM), y - (y % ROOM) + ROOM / 2, floor];
    for (const each of [colony, old]) each?.set(wall, batch % 2 === 0 ? FLOOR : WALL);
    const { ms, result } = timed(() => items.map((item) => colony.finder.isReachable(pawn, item)));
    times.push(ms);
    for (let item = batch; old && batch > 0 && item < ITEMS; item += SAMPLE_STEP) {
      const sample = timed(() => old.finder.isReachable(pawn, items[item]));
      if (sample.result !== result[item]) throw new Error(`the release disagrees about ${String(items[item])}`);
      sampledMs += sample.ms;
    }
  }
  const [first, ...later] = times;
  const tree = later.reduce((sum, ms) => sum + ms) / BATCHES;
  return { first, tree, release: old ? (sampledMs * SAMPLE_STEP) / BATCHES : NaN };
}
