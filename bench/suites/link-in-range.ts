import { wayvox, type Wayvox } from '../built-package';
import { Random } from '../generators/random';
import { printGain } from '../harness/release';
import { printFigures, printTargets } from '../harness/report';
import type { Settings } from '../harness/settings';
import { medians, timed } from '../harness/stopwatch';

/** With one point in each unit of volume, this gives a point about seven neighbors. */
const RANGE = 1.2;

const CHECKED_POINTS = 10;

export async function run({ quick, rounds }: Settings): Promise<void> {
  const small = quick ? 10_000 : 100_000;
  const large = 10 * small;
  timeLinking(small);
  const ms = await medians(rounds, { small: () => timeLinking(small), large: () => timeLinking(large) });
  const sizes = [small, large].map((count) => `${count.toLocaleString('en')} points`);
  printFigures('ms', sizes, { linkInRange: [ms.small, ms.large] });
  printTargets(['times as long'], [{ figure: 'ten times the points', values: [ms.large / ms.small], atMost: 15 }]);
  await printGain('linkInRange', [{ name: sizes[0] }], rounds, () => timeLinking(small));
}

function timeLinking(count: number): number {
  const random = new Random(1);
  const positions = Float64Array.from({ length: 3 * count }, () => Math.fround(random.next() * Math.cbrt(count)));
  const graph = wayvox.WaypointGraph.from({ dimensions: 3, positions, links: [] });
  const { ms } = timed(() => graph.linkInRange(RANGE));
  for (let check = 0; check < CHECKED_POINTS; check++) checkNeighbors(graph, positions, random.below(count));
  return ms;
}

/** Compares a waypoint's neighbors with those found by trying every other point. */
function checkNeighbors(graph: Wayvox.WaypointGraph<3>, positions: Float64Array, id: number): void {
  const [x, y, z] = positions.subarray(3 * id, 3 * id + 3);
  const expected: number[] = [];
  for (let other = 0, at = 0; at < positions.length; other++, at += 3) {
    const squared = (positions[at] - x) ** 2 + (positions[at + 1] - y) ** 2 + (positions[at + 2] - z) ** 2;
    if (other !== id && squared <= RANGE ** 2) expected.push(other);
  }
  const actual = [...graph.neighbors(id)].sort((a, b) => a - b);
  if (String(actual) !== String(expected)) {
    throw new Error(`wrong answer from linkInRange: waypoint ${id} has neighbors [${actual}], expected [${expected}]`);
  }
}
