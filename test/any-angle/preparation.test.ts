import { describe, expect, it } from 'vitest';
import { AnyAngleFinder, Grid } from '../../src';
import { load, save } from '../../src/storage';
import { Random, times } from '../support/seeded';

function noisy(side: number, share: number) {
  const random = new Random(5);
  const data = Uint8Array.from({ length: side * side }, () => Number(random.chance(share)));
  const finder = new AnyAngleFinder(Grid.from({ width: side, height: side, data }), { size: 0.5 });
  const cell = () => times(2, () => random.int(0, side - 1));
  const trips = times(12, () => times(2, () => finder.nearest(cell())!));
  const answers = (asked: AnyAngleFinder) => trips.map(([start, goal]) => asked.findPath(start, goal));
  return { finder, cell, trips, answers };
}

describe("an AnyAngleFinder's preparation", () => {
  it.each([
    ['hub labels', 60],
    ['landmarks', 330],
  ])('of %s comes back from a save, until an edit', (_, side) => {
    const { finder, answers } = noisy(side, 0.2);
    const unprepared = answers(finder);
    finder.prepare();
    const again = load<AnyAngleFinder>(save(finder));
    expect(again.prepareFor({ expansions: 1 })).toBe(true);
    expect(answers(again)).toEqual(answers(finder));
    expect(answers(again)).not.toEqual(unprepared);
    for (const { map } of [finder, again]) map.fill([20, 0], [22, side - 1], 0);
    expect(answers(again)).toEqual(answers(finder));
    expect(answers(load<AnyAngleFinder>(save(again)))).toEqual(answers(finder));
  });

  it('is not upset by the corners that queries with avoid add between its slices', () => {
    const { finder, cell, trips, answers } = noisy(60, 0.03);
    const best = answers(finder).map(({ cost }) => expect.closeTo(cost, 8));
    for (let slice = 0; !finder.prepareFor({ expansions: 500 }); slice++) {
      const [start, goal] = trips[slice % trips.length];
      finder.findPath(start, goal, { avoid: times(200, cell) });
    }
    for (const asked of [finder, load<AnyAngleFinder>(save(finder))]) {
      expect(answers(asked).map(({ cost }) => cost)).toEqual(best);
    }
  });
});
