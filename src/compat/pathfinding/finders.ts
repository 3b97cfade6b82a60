import type { StepLengths } from '../live-search';
import { DiagonalMovement } from './diagonal-movement';
import { FEWEST_STEPS, findPath, LEAST_LENGTH } from './find-path';
import type {
  FinderKind,
  FinderOptions,
  IDAStarFinderOptions,
  JumpPointFinderBaseOptions,
  JumpPointFinderOptions,
} from './finder-types';
import type { Grid } from './grid';
import { Heuristic } from './heuristic';

type Fields = IDAStarFinderOptions & JumpPointFinderBaseOptions;
type SetUp = (finder: Fields, options: Fields) => void;

/** What a finder minimises, or the finder that it inherits from. */
type Basis = { readonly lengths: StepLengths } | { readonly parent: FinderKind<Fields> };

/** Makes a constructor that old and new styles of inheritance can both extend. */
function defineFinder(name: string, setUp: SetUp, basis: Basis = { lengths: LEAST_LENGTH }): FinderKind<Fields> {
  function Finder(this: Fields, options?: Fields): void {
    setUp(this, options || {});
  }
  if ('parent' in basis) Object.setPrototypeOf(Finder.prototype, basis.parent.prototype);
  else Finder.prototype.findPath = findPathMethod(basis.lengths);
  return Object.defineProperty(Finder, 'name', { value: name }) as unknown as FinderKind<Fields>;
}

function findPathMethod(lengths: StepLengths): FinderKind<Fields>['findPath'] {
  return function (this: Fields, startX: number, startY: number, endX: number, endY: number, grid: Grid): number[][] {
    const mode = this.diagonalMovement as DiagonalMovement;
    return findPath(grid, { start: [read(startX), read(startY)], goal: [read(endX), read(endY)], mode, lengths });
  };
}

/** Takes numeric strings too. Adding 0 turns the -0 of a rounded position into 0. */
function read(coordinate: number): number {
  return Number(coordinate ?? NaN) + 0;
}

function setUpMovement(finder: Fields, { allowDiagonal, dontCrossCorners, diagonalMovement }: Fields): void {
  const { Never, OnlyWhenNoObstacles, IfAtMostOneObstacle } = DiagonalMovement;
  const diagonals = dontCrossCorners ? OnlyWhenNoObstacles : IfAtMostOneObstacle;
  finder.allowDiagonal = allowDiagonal;
  finder.dontCrossCorners = dontCrossCorners;
  finder.diagonalMovement = diagonalMovement || (allowDiagonal ? diagonals : Never);
}

function setUpAStar(finder: Fields, options: Fields): void {
  setUpMovement(finder, options);
  const usual = finder.diagonalMovement === DiagonalMovement.Never ? Heuristic.manhattan : Heuristic.octile;
  finder.heuristic = options.heuristic || usual;
  finder.weight = options.weight || 1;
}

function setUpBestFirst(finder: Fields, options: Fields): void {
  setUpAStar(finder, options);
  const heuristic = finder.heuristic as typeof Heuristic.octile;
  finder.heuristic = (dx, dy) => heuristic(dx, dy) * 1e6;
}

function setUpDijkstra(finder: Fields, options: Fields): void {
  setUpAStar(finder, options);
  finder.heuristic = () => 0;
}

function setUpIdaStar(finder: Fields, options: Fields): void {
  setUpAStar(finder, options);
  finder.trackRecursion = options.trackRecursion || false;
  finder.timeLimit = options.timeLimit || Infinity;
}

function defineJumpFinder(name: string, mode: DiagonalMovement): JumpPointFinderBase {
  return defineFinder(name, (finder, options) => {
    finder.diagonalMovement = mode;
    finder.heuristic = options.heuristic || Heuristic.manhattan;
    finder.trackJumpRecursion = options.trackJumpRecursion || false;
  });
}

/** Finds the shortest path. */
export const AStarFinder: AStarFinder = defineFinder('AStarFinder', setUpAStar);
export type AStarFinder = FinderKind<FinderOptions>;

/** Finds the shortest path, as `AStarFinder` does. */
export const BestFirstFinder: BestFirstFinder = defineFinder('BestFirstFinder', setUpBestFirst, {
  parent: AStarFinder,
});
export type BestFirstFinder = FinderKind<FinderOptions>;

/** Finds the shortest path, as `AStarFinder` does. */
export const DijkstraFinder: DijkstraFinder = defineFinder('DijkstraFinder', setUpDijkstra, { parent: AStarFinder });
export type DijkstraFinder = FinderKind<FinderOptions>;

/** Finds the path with the fewest steps, and of those the shortest. */
export const BreadthFirstFinder: BreadthFirstFinder = defineFinder('BreadthFirstFinder', setUpMovement, {
  lengths: FEWEST_STEPS,
});
export type BreadthFirstFinder = FinderKind<FinderOptions>;

/** The same as `AStarFinder`. */
export const BiAStarFinder: BiAStarFinder = defineFinder('BiAStarFinder', setUpAStar);
export type BiAStarFinder = FinderKind<FinderOptions>;

/** The same as `BestFirstFinder`. */
export const BiBestFirstFinder: BiBestFirstFinder = defineFinder('BiBestFirstFinder', setUpBestFirst, {
  parent: BiAStarFinder,
});
export type BiBestFirstFinder = FinderKind<FinderOptions>;

/** The same as `DijkstraFinder`. */
export const BiDijkstraFinder: BiDijkstraFinder = defineFinder('BiDijkstraFinder', setUpDijkstra, {
  parent: BiAStarFinder,
});
export type BiDijkstraFinder = FinderKind<FinderOptions>;

/** The same as `BreadthFirstFinder`. */
export const BiBreadthFirstFinder: BiBreadthFirstFinder = defineFinder('BiBreadthFirstFinder', setUpMovement, {
  lengths: FEWEST_STEPS,
});
export type BiBreadthFirstFinder = FinderKind<FinderOptions>;

/** Finds the shortest path, as `AStarFinder` does. */
export const IDAStarFinder: IDAStarFinder = defineFinder('IDAStarFinder', setUpIdaStar);
export type IDAStarFinder = FinderKind<IDAStarFinderOptions>;

/** What `JumpPointFinder` makes. */
export type JumpPointFinderBase = FinderKind<JumpPointFinderBaseOptions>;

/** The `JumpPointFinder` for `Always`. */
export const JPFAlwaysMoveDiagonally: JPFAlwaysMoveDiagonally = defineJumpFinder(
  'JPFAlwaysMoveDiagonally',
  DiagonalMovement.Always,
);
export type JPFAlwaysMoveDiagonally = JumpPointFinderBase;

/** The `JumpPointFinder` for `Never`. */
export const JPFNeverMoveDiagonally: JPFNeverMoveDiagonally = defineJumpFinder(
  'JPFNeverMoveDiagonally',
  DiagonalMovement.Never,
);
export type JPFNeverMoveDiagonally = JumpPointFinderBase;

/** The `JumpPointFinder` for `IfAtMostOneObstacle`. */
export const JPFMoveDiagonallyIfAtMostOneObstacle: JPFMoveDiagonallyIfAtMostOneObstacle = defineJumpFinder(
  'JPFMoveDiagonallyIfAtMostOneObstacle',
  DiagonalMovement.IfAtMostOneObstacle,
);
export type JPFMoveDiagonallyIfAtMostOneObstacle = JumpPointFinderBase;

/** The `JumpPointFinder` for `OnlyWhenNoObstacles`. */
export const JPFMoveDiagonallyIfNoObstacles: JPFMoveDiagonallyIfNoObstacles = defineJumpFinder(
  'JPFMoveDiagonallyIfNoObstacles',
  DiagonalMovement.OnlyWhenNoObstacles,
);
export type JPFMoveDiagonallyIfNoObstacles = JumpPointFinderBase;

export interface JumpPointFinder {
  (options?: JumpPointFinderOptions): JumpPointFinderBase;
  new (options?: JumpPointFinderOptions): JumpPointFinderBase;
}

/** Makes a finder of shortest paths, with or without `new`. It takes diagonal steps unless told otherwise. */
export const JumpPointFinder = function JumpPointFinder(options?: JumpPointFinderOptions): JumpPointFinderBase {
  switch (options?.diagonalMovement) {
    case DiagonalMovement.Always:
      return new JPFAlwaysMoveDiagonally(options);
    case DiagonalMovement.Never:
      return new JPFNeverMoveDiagonally(options);
    case DiagonalMovement.OnlyWhenNoObstacles:
      return new JPFMoveDiagonallyIfNoObstacles(options);
    default:
      return new JPFMoveDiagonallyIfAtMostOneObstacle(options);
  }
} as JumpPointFinder;
