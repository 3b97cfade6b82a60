import { HexFinder, type Point2 } from 'wayvox';
import type { Board } from '../board/board';
import { readRules } from '../board/rules';
import type { Hexagons } from '../board/tiling';
import { numberOf } from '../page/controls';
import { PATH_COLOUR, type Pen } from '../page/pen';
import { START_COLOUR, type Pin } from '../page/pins';
import { formatCost, formatCount, formatValue, showCode, showFigures } from '../page/readout';
import { placeBy } from './goals';
import type { Outline, Scene } from './scene';

/** A unit's turn on hexagons: how far it can go now, and its whole way to the goal. */
export class HexScene implements Scene {
  private line: Point2[] = [];
  private range = new Path2D();

  constructor(readonly board: Board) {}

  get outline(): Outline {
    return this.board.outline;
  }

  pins(): Pin[] {
    return [this.board.start, this.board.goals[0]];
  }

  refresh(): void {
    const { grid, danger, hasDanger } = this.board;
    const tiling = this.outline.tiling as Hexagons;
    const rules = { layout: tiling.layout, costs: readRules().costs };
    const finder = new HexFinder(grid, rules);
    const [start, goal] = this.pins().map((pin) => placeBy(pin, finder));
    const options = hasDanger ? { extra: danger } : {};
    const limits = { maxCost: numberOf('movement'), ...options };
    const path = finder.findPath(start, goal, options);
    const inRange = [...finder.fieldFrom(start, limits)];

    this.line = path.points.map((cell) => tiling.middleOf(cell));
    this.range = new Path2D();
    for (const [cell] of inRange) tiling.trace(this.range, cell);
    showFigures({
      Status: path.status,
      Cost: formatCost(path.cost),
      Steps: formatCount(Math.max(0, path.points.length - 1)),
      Distance: formatCount(finder.distance(start, goal)),
      'In range': formatCount(inRange.length),
    });
    showCode(
      `const finder = new HexFinder(grid, ${formatValue(rules)});`,
      `const path = finder.findPath(${[start, goal, ...(hasDanger ? [options] : [])].map(formatValue).join(', ')});`,
      `const range = finder.fieldFrom(${[start, limits].map(formatValue).join(', ')});`,
    );
  }

  draw(pen: Pen): void {
    this.board.draw(pen);
    pen.fill(this.range, `${START_COLOUR}38`);
    pen.route(this.line, PATH_COLOUR, 2.5, 0);
  }
}
