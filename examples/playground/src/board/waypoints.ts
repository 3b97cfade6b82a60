import type { Point2 } from 'wayvox';
import { GOAL_COLOUR, START_COLOUR, type Pin } from '../page/pins';
import type { Outline } from '../scenes/scene';
import { hash, noise } from './noise';
import { SQUARES } from './tiling';

const COUNT = 3000;
const [WIDTH, HEIGHT] = [1000, 625];

/** The graph's map: random positions, dense in some regions and sparse in others, and the pins among them. */
export class Waypoints {
  readonly outline: Outline = { name: 'Waypoints', size: [WIDTH, HEIGHT], tiling: SQUARES };
  readonly start: Pin = { name: 'Start', colour: START_COLOUR, cell: [100, 520] };
  readonly goal: Pin = { name: 'Goal', colour: GOAL_COLOUR, cell: [900, 110] };
  readonly positions: Point2[] = [];
  readonly bytes = 64 * COUNT;

  constructor(seed: number) {
    for (let draw = 0; this.positions.length < COUNT; draw++) {
      const [x, y] = [hash(draw, 0, seed) * WIDTH, hash(draw, 1, seed) * HEIGHT];
      if (noise(x / 80, y / 80, seed) > 0.3 + 0.2 * hash(draw, 2, seed)) this.positions.push([x, y]);
    }
  }
}
