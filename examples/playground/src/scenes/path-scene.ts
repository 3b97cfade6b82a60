import { GridFinder, PathQueue, type GridRules, type Path, type PathRequest, type Point2 } from 'wayvox';
import type { Board } from '../board/board';
import { costOfLine, legalPart } from '../board/lines';
import { readRules } from '../board/rules';
import { choiceOf, element, numberOf } from '../page/controls';
import { PATH_COLOUR, type Pen } from '../page/pen';
import type { Pin } from '../page/pins';
import { formatCost, formatCount, formatTime, formatValue, showCode, showFigures } from '../page/readout';
import type { Outline, Scene } from './scene';
import { drawGoal, goalPins, placeBy, readGoal } from './goals';
import { LINE_COLOUR, ShortestLine } from './shortest-line';

/** How long a search may run in each frame. */
const SLICE_MS = 10;
/** A search that is out of date may run this long. If each were dropped at once, a drag could finish none. */
const PATIENCE_MS = 100;

type Rules = Required<Pick<GridRules, 'diagonal' | 'costs' | 'size' | 'turnCost' | 'engine' | 'algorithm'>>;

interface Search {
  finder: GridFinder;
  rules: Rules;
  smooths: boolean;
  /** Whether the shortest line at any angle is wanted as well. */
  compares: boolean;
  code: string[];
  queue: PathQueue<Point2>;
  request: PathRequest<Point2>;
  spentMs: number;
}

/** One agent's path, searched in slices so that even a hard query leaves the page its frames. */
export class PathScene implements Scene {
  private rules = readAllRules();
  private finder: GridFinder;
  private search: Search | undefined;
  private isStale = true;
  private line: Point2[] = [];
  /** Whether the map or the rules have changed since the line was last checked. */
  private isLineSuspect = false;
  /** Whether a long search is under way, so that the line is an old answer. */
  private isWaiting = false;
  private shortest: ShortestLine | undefined;
  private figures: Record<string, string> = {};

  constructor(readonly board: Board) {
    this.finder = new GridFinder(board.grid, this.rules);
  }

  get outline(): Outline {
    return this.board.outline;
  }

  pins(): Pin[] {
    return [this.board.start, ...goalPins(this.board)];
  }

  refresh(): void {
    this.isStale = true;
    const rules = readAllRules();
    if (formatValue(rules) === formatValue(this.rules)) return;
    // A finder's rules are fixed, so other rules take another finder.
    this.rules = rules;
    this.finder = new GridFinder(this.board.grid, rules);
    this.isLineSuspect = true;
    element('prepared').value = '';
  }

  painted(): void {
    this.isLineSuspect = true;
  }

  prepare(): void {
    const began = performance.now();
    this.finder.prepare();
    element('prepared').value = `took ${formatTime(performance.now() - began)}`;
  }

  update(): boolean {
    if (this.isStale && (!this.search || this.search.spentMs > PATIENCE_MS)) this.beginSearch();
    const { search } = this;
    if (!search) return this.advanceShortest();

    const began = performance.now();
    const [finished] = search.queue.run({ ms: SLICE_MS });
    search.spentMs += performance.now() - began;
    if (finished) {
      this.search = undefined;
      this.showPath(finished.path, search);
      if (search.compares) this.beginShortest(finished.path, search);
      return true;
    }
    if (this.isLineSuspect) this.line = legalPart(this.line, this.finder);
    this.isLineSuspect = false;
    if (search.spentMs <= PATIENCE_MS) return false;
    this.showSearch(search);
    const wasWaiting = this.isWaiting;
    this.isWaiting = true;
    return !wasWaiting;
  }

  draw(pen: Pen): void {
    const { size } = this.rules;
    this.board.draw(pen);
    drawGoal(pen, this.board);
    pen.route(this.line, `${PATH_COLOUR}30`, Math.max(8, size * pen.scale), size);
    if (!this.isWaiting) pen.route(this.line, PATH_COLOUR, 2.5, size);
    pen.route(this.shortest?.path?.points ?? [], LINE_COLOUR, 1.5, 0);
  }

  close(): void {
    this.search?.request.cancel();
    this.shortest?.cancel();
  }

  private beginSearch(): void {
    const { board, finder, rules } = this;
    const start = placeBy(board.start, finder);
    const goal = readGoal(board, finder);
    const extra = board.hasDanger ? { extra: board.danger } : undefined;
    const options = { weight: numberOf('weight'), closest: element('closest').checked, ...extra };
    const [smooths, compares] = [element('smooth').checked, element('any-angle').checked];
    const code = [
      `const finder = new GridFinder(grid, ${formatValue(withoutDefaults(rules))});`,
      `const path = finder.findPath(${[start, goal, options].map(formatValue).join(', ')});`,
      `const points = ${smooths ? `finder.smooth(path${extra ? `, ${formatValue(extra)}` : ''})` : 'path.corners'};`,
    ];
    const queue = new PathQueue(finder);
    this.close();
    this.search = {
      finder,
      rules,
      smooths,
      compares,
      code,
      queue,
      request: queue.add(start, goal, options),
      spentMs: 0,
    };
    this.shortest = undefined;
    this.isStale = false;
    // The line's code keeps its place, so that the page holds still.
    showCode(...code, ...(compares ? [' '] : []));
  }

  private beginShortest({ corners }: Path<Point2>, { rules, code }: Search): void {
    if (corners.length === 0) return showFigures({ ...this.figures, 'Any angle': '–' });
    this.shortest = new ShortestLine(this.board.grid, corners, rules);
    showCode(...code, this.shortest.code);
    this.advanceShortest();
  }

  private advanceShortest(): boolean {
    if (!this.shortest?.run(SLICE_MS)) return false;
    showFigures({ ...this.figures, 'Any angle': formatCost(this.shortest.path!.cost) });
    return true;
  }

  private showPath(path: Path<Point2>, search: Search): void {
    const { finder, rules, smooths } = search;
    const { grid, danger, hasDanger } = this.board;
    const extra = hasDanger ? danger : undefined;
    this.line = smooths ? finder.smooth(path, { extra }) : path.corners;
    this.isWaiting = false;
    this.showSearch(search, {
      Status: path.status,
      Cost: formatCost(smooths ? costOfLine(this.line, { finder, grid, rules, extra }) : path.cost),
      ...(smooths && { Unsmoothed: formatCost(path.cost) }),
      Corners: formatCount(this.line.length),
      Expanded: formatCount(path.expanded),
    });
  }

  /** A figure that is not known yet keeps its place, so that the page holds still. */
  private showSearch({ finder, smooths, compares, spentMs }: Search, known?: Record<string, string>): void {
    this.figures = {
      Status: 'searching…',
      Time: formatTime(spentMs),
      Cost: '…',
      ...(smooths && { Unsmoothed: '…' }),
      ...(compares && { 'Any angle': '…' }),
      Corners: '…',
      Expanded: '…',
      Engine: finder.engine,
      ...known,
    };
    showFigures(this.figures);
  }
}

function readAllRules(): Rules {
  return {
    ...readRules(),
    size: numberOf('size'),
    turnCost: numberOf('turn-cost'),
    engine: choiceOf<'auto' | 'js'>('engine'),
    algorithm: choiceOf<'auto' | 'astar'>('algorithm'),
  };
}

function withoutDefaults(rules: GridRules): GridRules {
  const defaults: GridRules = { size: 1, turnCost: 0, engine: 'auto', algorithm: 'auto' };
  return Object.fromEntries(
    Object.entries(rules).filter(([name, value]) => value !== defaults[name as keyof GridRules]),
  );
}
