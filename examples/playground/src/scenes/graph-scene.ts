import { GraphFinder, WaypointGraph, type Point2 } from 'wayvox';
import type { Waypoints } from '../board/waypoints';
import { numberOf } from '../page/controls';
import { PATH_COLOUR, type Pen } from '../page/pen';
import { START_COLOUR, type Pin } from '../page/pins';
import { formatCost, formatCount, formatTime, showCode, showFigures } from '../page/readout';
import type { Outline, Scene } from './scene';

/** The graph at one range, and the shape of its links. */
interface Network {
  range: number;
  finder: GraphFinder<2>;
  links: Path2D;
  linkCount: number;
  linkMs: number;
}

/** Waypoints that are linked when they are in range of each other, as stars are for a ship's jump drive. */
export class GraphScene implements Scene {
  readonly outline: Outline;
  private readonly positions: Point2[];
  private network: Network;
  private reached = new Set<number>();
  private line: Point2[] = [];

  constructor(private readonly waypoints: Waypoints) {
    this.outline = waypoints.outline;
    this.positions = waypoints.positions;
    this.network = connect(this.positions, numberOf('range'));
  }

  pins(): Pin[] {
    return [this.waypoints.start, this.waypoints.goal];
  }

  refresh(): void {
    if (numberOf('range') !== this.network.range) this.network = connect(this.positions, numberOf('range'));
    const { range, finder, linkCount, linkMs } = this.network;
    const [start, goal] = this.pins().map((pin) => finder.nearest(pin.cell)!);
    const path = finder.findPath(start, goal, { closest: true });
    this.line = path.points.map((id) => this.positions[id]);
    this.reached = new Set(Array.from(finder.fieldFrom(start), ([id]) => id));
    showFigures({
      Status: path.status,
      Cost: formatCost(path.cost),
      Hops: formatCount(path.points.length - 1),
      'Waypoints in reach': formatCount(this.reached.size),
      Links: formatCount(linkCount),
      'Time to link': formatTime(linkMs),
    });
    showCode(
      `graph.linkInRange(${range});`,
      `const path = new GraphFinder(graph).findPath(${start}, ${goal}, { closest: true });`,
    );
  }

  draw(pen: Pen): void {
    const [near, far] = [new Path2D(), new Path2D()];
    const radius = Math.max(1, 1.6 / pen.scale);
    for (const [id, [x, y]] of this.positions.entries()) {
      const dots = this.reached.has(id) ? near : far;
      dots.moveTo(x + radius, y);
      dots.arc(x, y, radius, 0, 2 * Math.PI);
    }
    pen.stroke(this.network.links, '#293956', 1);
    pen.fill(far, '#56627c');
    pen.fill(near, '#5fd0e8');
    pen.circle(this.line[0], this.network.range, START_COLOUR);
    pen.route(this.line, PATH_COLOUR, 2.5, 0);
  }
}

/** `linkInRange` only adds links, so each range gets a graph of its own. */
function connect(positions: Point2[], range: number): Network {
  const began = performance.now();
  const graph = WaypointGraph.from({ dimensions: 2, positions: positions.flat() });
  graph.linkInRange(range);
  const linkMs = performance.now() - began;

  const links = new Path2D();
  let linkCount = 0;
  for (const [id, position] of positions.entries()) {
    for (const neighbor of graph.neighbors(id).filter((other) => other > id)) {
      links.moveTo(...position);
      links.lineTo(...positions[neighbor]);
      linkCount++;
    }
  }
  return { range, finder: new GraphFinder(graph), links, linkCount, linkMs };
}
