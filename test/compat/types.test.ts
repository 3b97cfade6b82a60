// One program, compiled against each original's types and against ours.
import { join } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';

const PATHFINDING = `
import PF from 'LIBRARY';
import * as All from 'LIBRARY';
import { AStarFinder, DiagonalMovement, Grid, Heuristic, Util, type Finder, type Node } from 'LIBRARY';

const grid: PF.Grid = new PF.Grid([[0, 1]]).clone();
const mode: PF.DiagonalMovement = JSON.parse('1') as number;
const never: PF.DiagonalMovement.Never = DiagonalMovement.Never;
const guided: PF.Heuristic = { heuristic: Heuristic.octile };
const options: PF.FinderOptions = { ...guided, diagonalMovement: mode, weight: undefined, allowDiagonal: true };
const deepening: All.IDAStarFinderOptions = { ...options, timeLimit: 1, trackRecursion: true };
const jumping: [PF.JumpPointFinderOptions, PF.JumpPointFinderBaseOptions] = [options, { trackJumpRecursion: true }];
const breadth: PF.BiBreadthFirstFinderOptions = { diagonalMovement: never };
const kinds: PF.AStarFinder[] = [AStarFinder, PF.BestFirstFinder, All.DijkstraFinder];
const jumper: PF.JPFNeverMoveDiagonally = PF.JumpPointFinder(jumping[0]);
const base: PF.JumpPointFinderBase = new PF.JPFAlwaysMoveDiagonally(jumping[1]);
const anyKind: PF.AStarFinder = new PF.BiAStarFinder();
const finders: Finder[] = [
  ...kinds.map((Kind) => new Kind(options)),
  new PF.IDAStarFinder(deepening),
  new PF.BreadthFirstFinder(breadth),
  new PF.BiBreadthFirstFinder(breadth),
  new PF.BiDijkstraFinder(breadth),
  new PF.BiBestFirstFinder(guided),
  jumper,
  base,
  anyKind,
  { findPath: () => [] },
];
const node: Node = { x: 0, y: 0, walkable: true };
class Patched extends Grid {
  isWalkableAt(x: number, y: number): boolean {
    return super.isWalkableAt(x, y) && this.isInside(x, this.height);
  }
  getNeighbors(from: PF.Node, how: DiagonalMovement): All.Node[] {
    return [...super.getNeighbors(from, how), node, this.getNodeAt(0, 0)];
  }
}
const path: number[][] = finders[0].findPath(0, 0, 1, 1, new Patched(2, 2));
export const smooth: number[][] = Util.smoothenPath(grid, PF.Util.expandPath(All.Util.compressPath(path)));
// @ts-expect-error
grid.setWalkableAt(0, 0);
`;

const EASYSTAR = `
import EasyStar from 'LIBRARY';
import * as All from 'LIBRARY';
import { js, TOP, type Direction } from 'LIBRARY';

const instances: [EasyStar.js, All.js, js] = [new js(), new EasyStar.js(), new All.js()];
const sides: Direction[] = [TOP, EasyStar.LEFT, All.BOTTOM_RIGHT, 'RIGHT'];
class Walker extends EasyStar.js {
  setGrid(grid: number[][]): void {
    super.setGrid(grid);
  }
}
const walker: js = new Walker();
walker.setAcceptableTiles(0);
walker.setAcceptableTiles([0, 1]);
walker.setDirectionalCondition(0, 0, sides);
const id: number = walker.findPath(0, 0, 1, 1, (path) => path[0].x + path.length);
export const cancelled: boolean = instances[0].cancelPath(id);
// @ts-expect-error
walker.setDirectionalCondition(0, 0, ['UP']);
`;

it('compiles what compiles against the originals', () => {
  const users = [
    [PATHFINDING, 'pathfinding'],
    [PATHFINDING, '../../src/compat/pathfinding/index'],
    [EASYSTAR, 'easystarjs'],
    [EASYSTAR, '../../src/compat/easystar/index'],
  ];
  const files = new Map(
    users.map(([code, library], index) => [
      join(import.meta.dirname, `user-${index}.ts`),
      code.replaceAll('LIBRARY', library),
    ]),
  );
  const options: ts.CompilerOptions = {
    strict: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.Preserve,
    lib: ['lib.es2022.d.ts'],
    types: ['pathfinding'],
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => files.get(file) ?? ts.sys.readFile(file);
  const program = ts.createProgram([...files.keys()], options, host);
  const errors = [...files.keys()].flatMap((file) => {
    const source = program.getSourceFile(file)!;
    return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
  });
  expect(errors.map((error) => ts.formatDiagnostic(error, host))).toEqual([]);
});
