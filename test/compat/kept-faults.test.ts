// Programs rely on these faults of the originals, so the drop-ins keep them. docs/migrating.md lists them.
import OriginalEasyStar from 'easystarjs';
import OriginalPF from 'pathfinding';
import EasyStar from 'wayvox/easystar';
import PF from 'wayvox/pathfinding';
import { describe, expect, it } from 'vitest';

/** The way from the top left to the bottom right leads past the corner of the top right. */
const OPEN = [
  [0, 0],
  [0, 0],
];
const WALLED = [
  [0, 1],
  [0, 0],
];
const [CUT, ROUND] = ['0,0 1,1', '0,0 0,1 1,1'];

describe.each([
  ['PathFinding.js', OriginalPF],
  ['wayvox/pathfinding', PF],
])('%s', (_, { AStarFinder, DiagonalMovement, Grid, JumpPointFinder }) => {
  const pathOf = (finder) => finder.findPath(0, 0, 1, 1, new Grid(WALLED)).join(' ');
  const options = { allowDiagonal: true, dontCrossCorners: true };

  it('ignores dontCrossCorners in JumpPointFinder, though not in AStarFinder', () => {
    expect(pathOf(new JumpPointFinder(options))).toBe(CUT);
    expect(pathOf(new AStarFinder(options))).toBe(ROUND);
  });

  it('keeps JumpPointFinder off corners by diagonalMovement', () => {
    expect(pathOf(new JumpPointFinder({ diagonalMovement: DiagonalMovement.OnlyWhenNoObstacles }))).toBe(ROUND);
  });
});

describe.each([
  ['EasyStar', OriginalEasyStar],
  ['wayvox/easystar', EasyStar],
])('%s after disableCornerCutting', (_, Library) => {
  function pathOf(tiles: number[][], avoided?: [number, number]) {
    const easystar = new Library.js();
    easystar.setGrid(tiles);
    easystar.setAcceptableTiles([0]);
    easystar.enableSync();
    easystar.enableDiagonals();
    easystar.disableCornerCutting();
    if (avoided) easystar.avoidAdditionalPoint(...avoided);
    let shown;
    easystar.findPath(0, 0, 1, 1, (path) => (shown = path.map(({ x, y }) => `${x},${y}`).join(' ')));
    easystar.calculate();
    return shown;
  }

  it('cuts the corner of an avoided point, though not of a wall', () => {
    expect(pathOf(OPEN, [1, 0])).toBe(CUT);
    expect(pathOf(WALLED)).toBe(ROUND);
  });
});
