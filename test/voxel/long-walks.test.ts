// Trips far longer than the oracle has time for. Plain A*, which is tested against it, stands in as the judge.
import { describe, expect, it } from 'vitest';
import { PathQueue, VoxelWorld, WalkFinder, type WalkPath, type WalkRules } from '../../src/index';
import { load, save } from '../../src/storage/index';
import { forRandomCases, Random, times } from '../support/seeded';

const [STONE, SLAB, MUD, WATER] = [1, 2, 3, 4];
const [SIDE, HEIGHT] = [112, 32];

/** Rolling ground, with walls, decks, pits and lakes on it. x runs fastest, then y, then z. */
function landscape(random: Random): VoxelWorld {
  const world = new VoxelWorld({ size: [SIDE, HEIGHT, SIDE] });
  const [rise, pitch] = [random.pick([0, 2, 5]), random.int(5, 12)];
  for (let x = 0; x < SIDE; x += 2) {
    for (let z = 0; z < SIDE; z += 2) {
      const top = Math.round(12 + rise * Math.sin(x / pitch) * Math.cos(z / pitch));
      world.fill([x, 0, z], [x + 1, top, z + 1], STONE);
    }
  }
  times(random.int(10, 150), () => scribble(world, random, [0, 0, 0], 14));
  const [x, z] = [random.int(0, 70), random.int(0, 70)];
  if (random.chance(0.3)) world.fill([x, 2, z], [x + 30, 12, z + 30], WATER);
  return world;
}

function scribble(world: VoxelWorld, random: Random, origin: number[], most: number): void {
  const min = [random.int(0, SIDE - 1), random.int(9, 17), random.int(0, SIDE - 1)];
  const max = min.map((low, axis) =>
    Math.min(low + random.pick([0, 1, random.int(0, most)]), axis === 1 ? 20 : SIDE - 1),
  );
  const [low, high] = [min, max].map((corner) => corner.map((value, axis) => value + origin[axis]));
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
    low.map((value, axis) => ((bits >> axis) & 1 ? high[axis] : value)),
  );
  const terrain = random.pick([0, 0, STONE, STONE, SLAB, MUD, WATER]);
  if (corners.every((corner) => world.contains(corner))) world.fill(low, high, terrain);
}

function drawRules(random: Random): WalkRules {
  const choices: WalkRules[] = [
    { diagonal: false },
    { width: 2 },
    { stepUp: 2, drop: 9 },
    { jump: random.int(1, 4) },
    { climb: [WATER], costs: { [WATER]: random.pick([1, 3]) } },
    { heights: { [SLAB]: 0.5 }, height: 1.8, stepUp: 1.25 },
    { diagonalSteps: true },
    { floorCosts: { [MUD]: random.pick([0.5, 2.5, Math.PI, 200_000]) } },
    { moveCosts: { drop: 0.3, jump: 2 } },
  ];
  return Object.assign({}, ...choices.filter(() => random.chance(0.25)));
}

/** Copies of one endless world, which all get the same edits. */
class Worlds {
  readonly all = times(2, () => new VoxelWorld());
  readonly origin: number[];

  constructor(
    private readonly source: VoxelWorld,
    private readonly random: Random,
  ) {
    this.origin = [16 * random.pick([0, -3, 60, 255]), 16 * random.pick([0, -3, 13]), 16 * random.pick([0, -3])];
    for (let index = 0; index < 7 * 2 * 7; index++)
      this.load([index % 7, Math.floor(index / 49), Math.floor(index / 7) % 7]);
  }

  point(): number[] {
    return [this.random.int(0, SIDE - 1), 14, this.random.int(0, SIDE - 1)].map(
      (value, axis) => value + this.origin[axis],
    );
  }

  edit(finder: WalkFinder): void {
    const { random, origin } = this;
    const chunk = [random.int(0, 6), random.int(0, 1), random.int(0, 6)];
    const [a, b] = times(2, () => finder.nearest(this.point()) ?? this.point());
    const link = { cost: random.pick([0, 3, 200, 200, Math.E]), oneWay: random.chance(0.5) };
    const [seed, kind] = [random.int(0, 1e9), random.int(0, 29)];
    if (kind < 4) return this.load(chunk);
    for (const world of this.all) {
      if (kind < 6) world.unloadChunk(chunk.map((index, axis) => index + origin[axis] / 16));
      else if (kind === 6 && `${a}` !== `${b}`) world.link(a, b, link);
      else scribble(world, new Random(seed), origin, 8);
    }
  }

  private load(chunk: number[]): void {
    const data = this.source.read(
      chunk.map((index) => 16 * index),
      [16, 16, 16],
    );
    for (const world of this.all)
      world.loadChunk(
        chunk.map((index, axis) => index + this.origin[axis] / 16),
        data,
      );
  }
}

function sliced(finder: WalkFinder, start: number[], goal: never, expansions: number, between: () => void): WalkPath {
  const queue = new PathQueue(finder);
  const request = queue.add(start, goal);
  while (queue.run({ expansions }).length === 0) between();
  return request.path as WalkPath;
}

describe('long walks', () => {
  it('are the cheapest, prepared or not, whatever was edited or asked before', () => {
    let found = 0;
    forRandomCases(5, (random) => {
      const worlds = new Worlds(landscape(random), random);
      const rules = { ...drawRules(random), engine: 'wasm' } as const;
      const [busy, idle] = worlds.all.map((world) => new WalkFinder(world, rules));
      const judge = new WalkFinder(busy.map, { ...rules, algorithm: 'astar' });
      const place = () => judge.nearest(worlds.point()) ?? worlds.point();
      for (let round = 0; round < 24; round++) {
        if (round === 4) for (const finder of [busy, idle]) finder.prepare();
        times(random.pick([0, 1, 6]), () => worlds.edit(judge));
        if (round > 4 && random.chance(0.3)) busy.prepareFor({ expansions: 4000 });
        const start = place();
        const goal = (random.chance(0.2) ? { near: place(), within: 5 } : place()) as never;
        const { status, cost } = judge.findPath(start, goal);
        const path = busy.findPath(start, goal);
        expect(path.status).toBe(status);
        if (!path.found) continue;
        found++;
        for (const own of [path.cost, judge.costOf(path)])
          expect(Math.abs(own - cost)).toBeLessThanOrEqual(1e-6 * cost);
        expect(busy.findPath(start, goal, { maxCost: cost }).found).toBe(true);
        if (cost > 0) expect(busy.findPath(start, goal, { maxCost: 0.999 * cost }).status).toBe('limit');
        if (round % 3 > 0) continue;
        const again = sliced(idle, start, goal, 300, () =>
          idle.findPath(path.points[path.points.length - 1], start, { maxExpansions: 500 }),
        );
        expect([again.steps, again.expanded]).toEqual([path.steps, path.expanded]);
        let edits = 3;
        const last = sliced(busy, start, goal, 200, () => edits-- > 0 && worlds.edit(judge));
        if (last.found) expect(judge.costOf(last)).toBeLessThan(Infinity);
      }
    });
    expect(found).toBeGreaterThan(20);
  });

  it('take less work once prepared, and still do after edits and after saving', () => {
    const world = landscape(new Random(3));
    const finder = new WalkFinder(world, { engine: 'wasm' });
    const [start, goal] = [
      [2, 20, 3],
      [108, 20, 101],
    ].map((point) => finder.nearest(point) as number[]);
    const work = (one: WalkFinder) => one.findPath(start, goal).expanded;
    const counts = [work(new WalkFinder(world, { engine: 'wasm', algorithm: 'astar' })), work(finder)];
    finder.prepare();
    counts.push(work(finder));
    world.fill([50, 0, 40], [52, 25, 60], STONE);
    counts.push(work(finder), work(load(save(finder)) as WalkFinder));
    expect(counts.join(' ')).toMatchInlineSnapshot(`"8783 9273 1880 1881 1881"`);
  });

  it('take no more work for being prepared where nothing is in the way, and not much more across deep water', () => {
    const world = new VoxelWorld({ size: [160, 24, 40] });
    world.fill([0, 0, 0], [159, 19, 39], STONE);
    world.fill([8, 1, 16], [150, 19, 39], WATER);
    const finder = new WalkFinder(world, { engine: 'wasm', climb: [WATER] });
    const work = () => [2, 30].map((z) => finder.findPath([1, 20, z], [158, 20, z]).expanded);
    const [onLand, afloat] = work();
    finder.prepare();
    expect(work()[0]).toBe(onLand);
    expect(work()[1]).toBeLessThan(3 * afloat + 3000);
  });
});
