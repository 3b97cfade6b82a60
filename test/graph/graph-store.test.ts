import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { GraphStore } from '../../src/graph/map/graph-store';
import type { Point2 } from '../../src/core/input/points';
import { STORE } from '../../src/core/map/store';
import { WaypointGraph } from '../../src/graph/map/waypoint-graph';
import { depth, seed } from '../support/seeded';

interface Link {
  a: number;
  b: number;
  cost: number | undefined;
  oneWay: boolean;
  terrain: number;
}

interface Edit extends Link {
  kind: 'add' | 'move' | 'remove' | 'link' | 'unlink' | 'setTerrain';
  position: Point2;
}

/** A graph, and beside it the same graph as plain lists. */
class Twins {
  readonly graph = new WaypointGraph({ dimensions: 2 });
  readonly positions = new Map<number, Point2>();
  links: Link[] = [];

  apply(edit: Edit): void {
    const ids = [...this.positions.keys()];
    const [a, b] = [ids[edit.a % ids.length], ids[edit.b % ids.length]];
    const { kind, position, cost, oneWay, terrain } = edit;
    const between = this.links.filter((link) => (link.a === a && link.b === b) || (link.a === b && link.b === a));
    if (kind === 'add' || ids.length < 4) {
      this.positions.set(this.graph.add(position), position);
    } else if (kind === 'move') {
      this.graph.move(a, position);
      this.positions.set(a, position);
    } else if (kind === 'remove') {
      this.graph.remove(a);
      this.positions.delete(a);
      this.links = this.links.filter((link) => link.a !== a && link.b !== a);
    } else if (kind === 'link' && a !== b) {
      this.graph.link(a, b, { cost, oneWay, terrain });
      this.links.push({ a, b, cost, oneWay, terrain });
    } else if (kind === 'unlink') {
      this.graph.unlink(a, b);
      this.links = this.links.filter((link) => !between.includes(link));
    } else if (kind === 'setTerrain' && between.length > 0) {
      this.graph.setTerrain(a, b, terrain);
      for (const link of between) link.terrain = terrain;
    }
  }

  lengthOf(link: Link): number {
    const [a, b] = [this.positions.get(link.a), this.positions.get(link.b)] as Point2[];
    return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
  }

  costOf(link: Link): number {
    return link.cost ?? this.lengthOf(link);
  }

  expectedEnds(): string[] {
    return this.links.flatMap((link) => [
      [link.a, link.b, true, !link.oneWay, link.terrain, this.costOf(link)].join(),
      [link.b, link.a, !link.oneWay, true, link.terrain, this.costOf(link)].join(),
    ]);
  }

  expectedLeastCostPerLength(): number {
    const rates = this.links
      .filter((link) => this.lengthOf(link) > 0)
      .map((link) => this.costOf(link) / this.lengthOf(link));
    return rates.length > 0 ? Math.min(...rates) : 0;
  }
}

function endsOf(store: GraphStore): string[] {
  const ends: string[] = [];
  for (let id = 0; id < store.idCount; id++) {
    for (let end = store.firstEnd(id); end !== -1; end = store.nextEnd(end)) {
      ends.push(
        [
          id,
          store.farId(end),
          store.canLeave(end),
          store.canEnter(end),
          store.terrainOf(end),
          store.costOf(end),
        ].join(),
      );
    }
  }
  return ends;
}

const edit: fc.Arbitrary<Edit> = fc.record({
  kind: fc.constantFrom('add', 'move', 'move', 'remove', 'link', 'link', 'link', 'link', 'unlink', 'setTerrain'),
  a: fc.nat(50),
  b: fc.nat(50),
  position: fc.tuple(fc.nat(2), fc.nat(2)),
  cost: fc.option(fc.nat(6), { nil: undefined, freq: 2 }),
  oneWay: fc.boolean(),
  terrain: fc.nat(2),
});

it('agrees with plain lists of waypoints and links after every edit', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(edit, fc.boolean()), { maxLength: 150, size: 'max' }), (steps) => {
      const twins = new Twins();
      const store = twins.graph[STORE];
      for (const [next, measure] of steps) {
        twins.apply(next);
        expect(endsOf(store).sort()).toEqual(twins.expectedEnds().sort());
        expect([store.waypointCount, store.linkCount]).toEqual([twins.positions.size, twins.links.length]);
        // Asking only now and then lets several edits fall on a stale cache.
        if (measure) expect(store.leastCostPerLength()).toBe(twins.expectedLeastCostPerLength());
      }
    }),
    { seed, numRuns: Math.ceil(100 * depth) },
  );
});
