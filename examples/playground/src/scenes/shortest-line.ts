import { AnyAngleFinder, PathQueue, type Grid, type Path, type PathRequest, type Point2 } from 'wayvox';
import { TERRAIN } from '../board/terrain';
import { formatValue } from '../page/readout';

export const LINE_COLOUR = '#5fd0e8';

/** The search for the shortest line at any angle between the ends of a grid path. It knows walls, but no costs. */
export class ShortestLine {
  readonly code: string;
  private readonly queue: PathQueue<Point2>;
  private readonly request: PathRequest<Point2>;

  /** @param corners of the path of a body that is `size` cells wide */
  constructor(
    grid: Grid,
    corners: readonly Point2[],
    { size, engine }: { size: number; engine: 'auto' | 'wasm' | 'js' },
  ) {
    // A grid path names the body's first cell, and a line its middle.
    const [start, goal] = [corners[0], corners.at(-1)!].map(([x, y]): Point2 => [x + size / 2, y + size / 2]);
    const rules = { size, solid: [TERRAIN.wall] };
    this.queue = new PathQueue(new AnyAngleFinder(grid, { ...rules, engine }));
    this.request = this.queue.add(start, goal);
    this.code = `const line = new AnyAngleFinder(grid, ${formatValue(rules)}).findPath(${formatValue(start)}, ${formatValue(goal)});`;
  }

  /** `undefined` until it is found. */
  get path(): Path<Point2> | undefined {
    return this.request.path;
  }

  /** Searches on, and tells whether that has ended the search. */
  run(ms: number): boolean {
    return this.queue.run({ ms }).length > 0;
  }

  cancel(): void {
    this.request.cancel();
  }
}
