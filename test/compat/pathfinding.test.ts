import HeapPackage from 'heap';
import { afterEach, describe, expect, it, vi } from 'vitest';
import PF, * as named from '../../src/compat/pathfinding/index';
import { Mirror } from '../../src/compat/pathfinding/mirror';
import { forRandomCases, times } from '../support/seeded';
import { drawTrip, drawTwins, FINDER_NAMES, matrixOf, original } from './pathfinding-twins';

afterEach(() => void vi.restoreAllMocks());

const gridOf = (...rows: string[]) => new PF.Grid(matrixOf(...rows));

describe('the members', () => {
  it('are all there, by name and on the default export', () => {
    expect(Object.keys(PF)).toEqual(expect.arrayContaining(Object.keys(original)));
    expect({ ...named }).toEqual({ ...PF, default: PF });
    expect(PF.DiagonalMovement).toEqual(original.DiagonalMovement);
    expect(Object.keys(PF.Util).sort()).toEqual(Object.keys(original.Util).sort());
    expect(PF.Heap).toBe(HeapPackage);
  });

  it('inherit as the originals do', () => {
    expect(new PF.DijkstraFinder()).toBeInstanceOf(PF.AStarFinder);
    expect(new PF.BiBestFirstFinder()).toBeInstanceOf(PF.BiAStarFinder);
    expect(new PF.BestFirstFinder().constructor.name).toBe('BestFirstFinder');
  });

  it('can be extended by a class and by a function', () => {
    class Moat extends PF.Grid {
      override isWalkableAt(x: number, y: number): boolean {
        return super.isWalkableAt(x, y) && (x !== 1 || y === 1);
      }
    }
    function OldFinder(this: PF.Finder) {
      Reflect.apply(PF.AStarFinder, this, [{ allowDiagonal: true }]);
    }
    OldFinder.prototype = Object.create(PF.AStarFinder.prototype);
    const finder: PF.Finder = Reflect.construct(OldFinder, []);
    expect(finder.findPath(0, 0, 2, 0, new Moat(3, 2)).join(' ')).toBe('0,0 1,1 2,0');
  });

  it('make a JumpPointFinder with or without new', () => {
    for (const finder of [PF.JumpPointFinder(), new PF.JumpPointFinder()]) {
      expect(finder.findPath(0, 0, 1, 1, gridOf('.#', '..'))).toHaveLength(2);
    }
  });
});

describe('a grid', () => {
  it('copies its matrix, and refuses one of another size', () => {
    const matrix = matrixOf('..');
    const grid = new PF.Grid(matrix);
    matrix[0][0] = 1;
    expect(grid.isWalkableAt(0, 0)).toBe(true);
    expect(() => new PF.Grid(3, 1, matrix)).toThrow('Matrix size does not fit');
    expect(() => new PF.Grid(2.5, 1)).toThrow('width is 2.5; expected a whole number');
  });

  it('keeps the identity of its nodes, and shares none with a clone', () => {
    const grid = gridOf('..', '..');
    const node = grid.getNodeAt(1, 0);
    expect(node).toBeInstanceOf(PF.Node);
    expect(grid.nodes[0][1]).toBe(node);
    expect(grid.getNeighbors(grid.nodes[1][1], PF.DiagonalMovement.Never)[0]).toBe(node);
    expect(grid.clone().nodes[0][1]).not.toBe(node);
  });

  it('treats the outside as the original does', () => {
    for (const grid of [new PF.Grid(2, 2), new original.Grid(2, 2)]) {
      expect([grid.isWalkableAt(2, 0), grid.isWalkableAt(0, -1), grid.getNodeAt(2, 0)]).toEqual([
        false,
        false,
        undefined,
      ]);
      expect(() => grid.getNodeAt(0, 2)).toThrow(TypeError);
      expect(() => grid.setWalkableAt(2, 0, false)).toThrow(TypeError);
    }
  });

  it('survives JSON and structured cloning', () => {
    const grid = gridOf('.#.', '...');
    expect(JSON.stringify(grid)).toBe(JSON.stringify(new original.Grid(matrixOf('.#.', '...'))));
    const revived = Object.setPrototypeOf(structuredClone(gridOf('.#.', '...')), PF.Grid.prototype);
    const assigned = Object.assign(new PF.Grid(3, 2), JSON.parse(JSON.stringify(grid)));
    for (const copy of [revived, revived.clone(), assigned, new Proxy(grid, {})]) {
      expect(new PF.AStarFinder().findPath(0, 0, 2, 0, copy)).toHaveLength(5);
    }
  });

  it('shares one mirror with its clones, and each keeps its own edits', () => {
    const handovers = vi.spyOn(Mirror.prototype, 'findPath');
    const grid = new PF.Grid(times(200, (y) => times(200, (x) => x === 100 && y < 199)));
    const steps = (on: PF.Grid) => new PF.AStarFinder().findPath(0, 0, 199, 0, on).length - 1;
    const door = grid.getNodeAt(100, 50);
    const breached = grid.clone();
    breached.nodes[20][100].walkable = true;
    expect([steps(grid.clone()), steps(breached), steps(grid)]).toEqual([597, 239, 597]);
    door.walkable = true;
    expect([steps(grid), steps(grid.clone()), steps(breached)]).toEqual([299, 299, 239]);
    expect(handovers).toHaveBeenCalledTimes(6);
    expect(new Set(handovers.mock.contexts).size).toBe(1);
  });

  it('is obeyed when its prototype is patched', () => {
    vi.spyOn(PF.Grid.prototype, 'isWalkableAt').mockImplementation((x) => x !== 1);
    expect(new PF.AStarFinder().findPath(0, 0, 2, 0, new PF.Grid(3, 3))).toEqual([]);
  });
});

describe.each(FINDER_NAMES)('%s', (name) => {
  const finder = new PF[name]({ diagonalMovement: PF.DiagonalMovement.Never });

  it('finds the path again on the same grid', () => {
    const grid = gridOf('.#.', '...');
    expect(times(2, () => finder.findPath(0, 0, 2, 0, grid).join(' '))).toEqual(times(2, () => '0,0 0,1 1,1 2,1 2,0'));
  });

  it('does not walk into a blocked goal, but does walk out of a blocked start', () => {
    expect(finder.findPath(0, 0, 2, 0, gridOf('..#'))).toEqual([]);
    expect(finder.findPath(2, 0, 0, 0, gridOf('..#'))).toHaveLength(3);
  });

  it('gives one cell when the start is the goal', () => {
    expect(finder.findPath(1, 0, 1, 0, gridOf('...'))).toEqual([[1, 0]]);
  });

  it('ends when there is no path', () => {
    expect(finder.findPath(0, 0, 5, 0, gridOf(...times(6, () => '....#.')))).toEqual([]);
  });

  it('follows a very long corridor', () => {
    expect(finder.findPath(0, 0, 39_999, 0, new PF.Grid(40_000, 1))).toHaveLength(40_000);
  });
});

describe('a finder', () => {
  it.each([
    ['BiAStarFinder', ['......', '....#.', '...##.'], 4 + 2 * Math.SQRT2],
    ['BiDijkstraFinder', ['.#....', '...#..', '.#....'], 4 + Math.SQRT2],
  ] as const)('finds the shortest path as a %s, where the original does not', (name, rows, shortest) => {
    const [ours, theirs] = [PF, original].map((library) => {
      const path = new library[name]({ allowDiagonal: true }).findPath(0, 1, 5, 2, new library.Grid(matrixOf(...rows)));
      return PF.Util.pathLength(path);
    });
    expect(ours).toBeCloseTo(shortest);
    expect(theirs).toBeGreaterThan(shortest + 0.5);
  });

  it('reads its diagonalMovement at each call', () => {
    const finder = new PF.AStarFinder();
    finder.diagonalMovement = PF.DiagonalMovement.Always;
    expect(finder.findPath(0, 0, 1, 1, gridOf('.#', '#.'))).toHaveLength(2);
    finder.diagonalMovement = 7 as number;
    expect(() => finder.findPath(0, 0, 1, 1, gridOf('..', '..'))).toThrow('Incorrect value of diagonalMovement');
  });

  it('takes numeric strings as coordinates', () => {
    const trip = ['0', '0', '1', '0'] as unknown as [0, 0, 1, 0];
    expect(new PF.AStarFinder().findPath(...trip, gridOf('..'))).toEqual(PF.Util.interpolate(0, 0, 1, 0));
  });

  it('finds nothing off the grid, and refuses to start there', () => {
    const finder = new PF.AStarFinder();
    expect([finder.findPath(0, 0, 2, 0, gridOf('..')), finder.findPath(0, 0, 0, 1, gridOf('..'))]).toEqual([[], []]);
    expect(() => finder.findPath(0.5, 0, 1, 0, gridOf('..'))).toThrow('start [0.5, 0] is not a cell of the 2×1 grid');
  });
});

describe('Util', () => {
  it('smooths an empty path', () => {
    expect(PF.Util.smoothenPath(gridOf('.'), [])).toEqual([]);
  });

  it('smooths across open ground, but not through a wall', () => {
    const rows = ['.#.', '...'];
    const path = PF.Util.expandPath([
      [0, 0],
      [0, 1],
      [2, 1],
    ]);
    expect(PF.Util.smoothenPath(new PF.Grid(3, 2), path).join(' ')).toBe('0,0 2,1');
    expect(PF.Util.smoothenPath(gridOf(...rows), path).join(' ')).toBe('0,0 0,1 2,1');
  });

  it('smooths any path into lines that stay clear of walls', () => {
    forRandomCases(200, (random) => {
      const [grid] = drawTwins(random, 6, 14);
      const trip = drawTrip(random, grid);
      grid.setWalkableAt(trip[0], trip[1], true);
      const path = new PF.AStarFinder().findPath(...trip, grid);
      const smooth = PF.Util.smoothenPath(grid, path);
      expect([smooth[0], smooth.at(-1)]).toEqual([path[0], path.at(-1)]);
      const samples = smooth.slice(1).flatMap(([x, y], index) => {
        const [fromX, fromY] = smooth[index];
        return times(100, (part) => [fromX + ((x - fromX) * part) / 100, fromY + ((y - fromY) * part) / 100]);
      });
      expect(samples.filter(([x, y]) => !grid.isWalkableAt(Math.round(x), Math.round(y)))).toEqual([]);
    });
  });

  it('ends a line between fractional points', () => {
    expect(PF.Util.interpolate(0, 0, 1.5, 0).join(' ')).toBe('0,0 1,0 1.5,0');
  });
});
