import type { Point3 } from '../../core/input/points';
import { CostLayer } from '../../core/layers/cost-layer';
import type { PathOptions } from '../../core/query/types';
import type { Movements } from '../bot-types';
import type { Mirror } from '../world/mirror';
import { MAX_MOVE_COST } from '../world/palette';

/** The blocks that entities take up, as the `Movements` weigh them. */
export class Entities {
  readonly #weights: Readonly<Record<string, number>> = {};
  readonly isEmpty: boolean;

  /** @param keepsIndex whether what the movements have listed already counts too */
  constructor(
    private readonly movements: Movements,
    keepsIndex: boolean,
  ) {
    if (movements.allowEntityDetection) {
      // The original search, should it take over, adds the entities itself.
      const index = movements.entityIntersections;
      movements.entityIntersections = keepsIndex ? { ...index } : {};
      movements.updateCollisionIndex();
      this.#weights = movements.entityIntersections;
      movements.entityIntersections = index;
    }
    this.isEmpty = Object.keys(this.#weights).length === 0;
  }

  areAt(x: number, y: number, z: number): boolean {
    return !this.isEmpty && this.#weights[`${x},${y},${z}`] > 0;
  }

  /** What a search pays for having its feet or its head among them, and where it may not go at all. */
  asOptions(mirror: Mirror): Pick<PathOptions<Point3>, 'extra'> & { avoid: Point3[] } {
    const extra = new CostLayer<Point3>(mirror.map);
    const avoid: Point3[] = [];
    for (const [key, weight] of Object.entries(this.#weights)) {
      const [x, y, z] = key.split(',').map(Number);
      const cost = weight * this.movements.entityCost;
      if (!(cost > 0) || !mirror.map.contains([x, y, z])) continue;
      if (cost >= MAX_MOVE_COST) avoid.push([x, y, z]);
      else for (const feet of [y, y - 1]) extra.set([x, feet, z], extra.get([x, feet, z]) + cost);
    }
    return { extra, avoid };
  }
}
