import { afterEach, describe, expect, it, vi } from 'vitest';
import PF from '../../src/compat/pathfinding/index';
import { Mirror } from '../../src/compat/pathfinding/mirror';
import { forRandomCases, times, type Random } from '../support/seeded';
import { checkQuery, drawOptions, drawTrip, drawTwins, FINDER_NAMES, original, type Twins } from './pathfinding-twins';

afterEach(() => void vi.restoreAllMocks());

function query(random: Random, twins: Twins): void {
  checkQuery(twins, random.pick(FINDER_NAMES), drawOptions(random), drawTrip(random, twins[0]));
}

/** Edits a cell by one of the ways that users have, now or, through a node that it holds on to, later. */
function edit(random: Random, twins: Twins, held: PF.Node[][]): void {
  const x = random.int(0, twins[0].width - 1);
  const y = random.int(0, twins[0].height - 1);
  const walkable = random.chance(0.6);
  if (held.length > 0 && random.chance(0.3)) return random.pick(held).forEach((node) => (node.walkable = walkable));
  if (random.chance(0.1)) return void held.push(twins.map((grid) => grid.getNodeAt(x, y)));
  const change = random.pick<(grid: PF.Grid, library: typeof PF) => unknown>([
    (grid) => grid.setWalkableAt(x, y, walkable),
    (grid) => grid.setWalkableAt(x, y, walkable),
    (grid) => times(grid.width - x, (offset) => grid.setWalkableAt(x + offset, y, walkable)),
    (grid) => (grid.nodes[y][x].walkable = walkable),
    (grid) => (grid.getNodeAt(x, y).walkable = walkable),
    (grid, library) => (grid.nodes[y][x] = new library.Node(x, y, walkable)),
    (grid, library) => (grid.nodes[y] = times(grid.width, (at) => new library.Node(at, y, at !== x))),
  ]);
  change(twins[0], PF);
  change(twins[1], original);
}

function runProgram(random: Random, first: Twins, steps: number): void {
  const family = [first];
  const held: PF.Node[][] = [];
  for (let step = 0; step < steps; step++) {
    const twins = random.pick(family);
    if (random.chance(0.1)) family[random.int(1, Math.min(family.length, 3))] = [twins[0].clone(), twins[1].clone()];
    else if (random.chance(0.5)) edit(random, twins, held);
    else query(random, twins);
  }
  for (const [ours, theirs] of family) {
    const walls = (grid: PF.Grid) => grid.nodes.map((row) => row.map(({ x, y, walkable }) => [x, y, walkable])).join();
    expect(walls(ours)).toBe(walls(theirs));
  }
}

const OVERRIDES: Record<string, (grid: PF.Grid, library: typeof PF) => void> = {
  'isWalkableAt that opens and closes cells': (grid, library) => {
    grid.isWalkableAt = (x, y) =>
      grid.isInside(x, y) && library.Grid.prototype.isWalkableAt.call(grid, x, y) !== ((x * 3 + y) % 7 === 0);
  },
  'isInside that leaves out a patch': (grid, library) => {
    grid.isInside = (x, y) => library.Grid.prototype.isInside.call(grid, x, y) && (x !== 2 || y > 3);
  },
  'getNeighbors with one-way rows and a wrapped edge': (grid, library) => {
    grid.getNeighbors = (node, mode) => [
      ...library.Grid.prototype.getNeighbors
        .call(grid, node, mode)
        .filter(({ x }: PF.Node) => node.y % 2 === 0 || x >= node.x),
      ...(node.x === 0 ? [grid.getNodeAt(grid.width - 1, node.y)] : []),
    ];
  },
  'nodes of its own': (grid) => {
    grid.nodes = grid.nodes.map((row) => row.map(({ x, y, walkable }) => ({ x, y, walkable: walkable || x === y })));
  },
  'a row more': (grid, library) => {
    grid.nodes.push(times(grid.width, (x) => new library.Node(x, grid.height)));
    grid.height++;
  },
};

describe('random programs on PathFinding.js and on ours', () => {
  it('agree on small grids', () => {
    forRandomCases(150, (random) => runProgram(random, drawTwins(random, 1, 9), 30));
  });

  it('agree on grids that are used enough to move to Wasm', () => {
    const handovers = vi.spyOn(Mirror.prototype, 'findPath');
    forRandomCases(16, (random) => runProgram(random, drawTwins(random, 24, 40), 400));
    expect(handovers.mock.calls.length).toBeGreaterThan(200);
  });

  it.each(Object.keys(OVERRIDES))('agree on a grid with %s', (name) => {
    forRandomCases(25, (random) => {
      const twins = drawTwins(random, 3, 12);
      query(random, twins);
      OVERRIDES[name](twins[0], PF);
      OVERRIDES[name](twins[1], original);
      runProgram(random, twins, 20);
    });
  });

  it('give the same neighbours in the same order', () => {
    forRandomCases(300, (random) => {
      const twins = drawTwins(random, 1, 4);
      const [x, y] = drawTrip(random, twins[0]);
      const mode = random.int(1, 4);
      const [ours, theirs] = twins.map((grid) => grid.getNeighbors(grid.getNodeAt(x, y), mode));
      expect(ours).toEqual(theirs);
    });
  });

  it('keep the same options as fields', () => {
    forRandomCases(300, (random) => {
      const name = random.pick(FINDER_NAMES);
      const options = { ...drawOptions(random), timeLimit: random.pick([undefined, 2]) };
      const ours = new PF[name](options);
      const { heuristic, ...fields } = new original[name](options);
      expect(ours).toMatchObject(fields);
      expect(ours.heuristic?.(3, 7)).toBe(heuristic?.(3, 7));
    });
  });

  it('measure and reshape paths alike', () => {
    forRandomCases(500, (random) => {
      const reach = random.pick([1, 3, 40]);
      const path = times(random.int(0, 6), () => times(2, () => random.int(-reach, reach)));
      const chain = path.reduce((parent, [x, y]) => ({ x, y, parent }), { x: 0, y: 0 });
      const [ours, theirs] = [PF, original].map(({ Util, Heuristic }) => ({
        length: Util.pathLength(path),
        expanded: Util.expandPath(path),
        compressed: [Util.compressPath(path), Util.compressPath(Util.expandPath(path))],
        line: Util.interpolate(1, 2, ...((path[0] ?? [1, 2]) as [number, number])),
        traced: [Util.backtrace(chain), Util.biBacktrace(chain, chain)],
        distances: Object.entries(Heuristic).map(([name, distance]) => [name, distance(reach, path.length)]),
      }));
      expect(ours).toEqual(theirs);
    });
  });
});
