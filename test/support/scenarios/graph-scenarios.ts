import type { GraphModel } from '../oracle/graph-model';
import type { Oracle } from '../oracle/oracle';
import type { Point } from '../oracle/space';
import { times, type Random } from '../seeded';
import { drawAgent, drawLinkCost, sometimes, TERRAINS } from './draw-rules';
import { drawSteps, type Stage } from './draw-steps';
import { oracleFor, type Edit, type MapDrawing, type Scenario } from './scenario';

export type GraphDrawing = Extract<MapDrawing, { kind: 'graph' }>;

/** The chances that a link has a cost of its own, runs one way and has a terrain. */
interface LinkMix {
  cost: number;
  oneWay: number;
  terrain: number;
}

function drawLink(random: Random, mix: LinkMix): object {
  return sometimes(random, {
    cost: [mix.cost, drawLinkCost(random)],
    oneWay: [mix.oneWay, true],
    terrain: [mix.terrain, random.pick(TERRAINS)],
  });
}

/** Up to 24 waypoints on few positions, or all on one, so that costs often tie. */
export function smallGraphScenario(random: Random): Scenario {
  const dimensions = random.pick([2, 3]);
  const span = random.pick([0, 1, 2, 2, 3, 6, 6, 6]);
  const scale = random.pick([1, 1, 0.25, 0.37]);
  const position = () => times(dimensions, () => random.int(-span, span) * scale + 0);
  const linkMix = {
    cost: span === 0 ? 1 : random.pick([0, 0, 0.3, 1]),
    oneWay: random.pick([0, 0.3, 0.9]),
    terrain: random.pick([0, 0.4]),
  };
  const count = random.int(4, 24);
  const links = times(random.int(count - 1, 3 * count), (): GraphDrawing['links'][0] => {
    const a = random.int(0, count - 1);
    return [a, (a + random.int(1, count - 1)) % count, drawLink(random, linkMix)];
  });
  const map: GraphDrawing = { kind: 'graph', dimensions, positions: times(count, position), links };
  const agent = drawAgent(random, 'graph', 1);
  const stage = new GraphStage(random, oracleFor(map, agent), span + 1, position, linkMix);
  const mix = { queries: 10, variety: 1, edits: 0.6, fields: 0.2, sameStart: 0.2 };
  return { map, agent, steps: drawSteps(random, stage, mix) };
}

/** Streets: junctions on a loose lattice, joined by chains of waypoints, with dead ends, loops and a ring apart. */
export function streetsScenario(random: Random): Scenario {
  const side = random.int(4, 14);
  const dimensions = random.pick([2, 3]);
  const offset = random.pick([0, 0, 1_000_000]);
  const linkMix = { cost: random.pick([0, 0, 0.02]), oneWay: random.pick([0, 0.02]), terrain: random.pick([0, 0.03]) };
  const oneWayStreets = random.pick([0, 0.15, 0.5]);
  const jitter = (position: number[], by: number) => position.map((v) => v + (random.fraction() - 0.5) * by);
  const at = (x: number, y: number) => [offset + 10 * x, 10 * y, 0].slice(0, dimensions);
  const positions = times(side * side, (id) => jitter(at(id % side, Math.floor(id / side)), 6));
  const links: GraphDrawing['links'] = [];

  function street(a: number, b: number, stops: number): void {
    const direction = random.chance(oneWayStreets) ? { oneWay: true } : {};
    const between = times(stops, (i) => {
      const onLine = positions[a].map((v, axis) => v + ((positions[b][axis] - v) * (i + 1)) / (stops + 1));
      return positions.push(jitter(onLine, 2)) - 1;
    });
    const chain = random.chance(0.5) ? [a, ...between, b] : [b, ...between.reverse(), a];
    chain.slice(1).forEach((to, i) => links.push([chain[i], to, { ...drawLink(random, linkMix), ...direction }]));
  }

  const stops = () => random.pick([0, 0, 1, 2, 3, 6, 20]);
  for (let id = 0; id < side * side; id++) {
    if (id % side < side - 1 && random.chance(0.8)) street(id, id + 1, stops());
    if (id + side < side * side && random.chance(0.8)) street(id, id + side, stops());
    if (id > 0 && random.chance(0.05)) street(id, id - 1, stops());
    if (random.chance(0.05)) street(id, id, random.int(2, 6));
    if (random.chance(0.1)) street(id, positions.push(jitter(positions[id], 9)) - 1, stops());
  }
  const ring = positions.push(at(-1, -1)) - 1;
  street(ring, ring, random.int(2, 30));

  const map: GraphDrawing = { kind: 'graph', dimensions, positions, links };
  const agent = drawAgent(random, 'graph', random.pick([0, 1]));
  const position = () => jitter(random.pick(positions), 8);
  const stage = new GraphStage(random, oracleFor(map, agent), side * 10, position, linkMix);
  const mix = { queries: 30, variety: random.pick([0, 0.3, 0.6]), edits: 0.2, fields: 0.02, sameStart: 0.6 };
  return { map, agent, steps: drawSteps(random, stage, mix) };
}

class GraphStage implements Stage {
  private readonly model: GraphModel;
  private readonly doors: number[][] = [];

  constructor(
    private readonly random: Random,
    readonly oracle: Oracle,
    readonly span: number,
    private readonly position: () => number[],
    private readonly linkMix: LinkMix,
  ) {
    this.model = oracle.model as GraphModel;
  }

  point(): number {
    return this.random.pick(this.model.ids());
  }

  centre(): Point {
    return this.random.chance(0.5) ? this.point() : this.position();
  }

  obstacles(around: Point[]): number[] {
    const beside = around.flatMap((id) => this.model.waypoint(id as number).arcs.map((arc) => arc.to));
    const anywhere = times(this.random.int(0, 2 + this.span / 8), () => this.point());
    return [...beside.filter(() => this.random.chance(0.2)), ...anywhere];
  }

  edits(): Edit[] {
    const { random, model } = this;
    const [a, b] = [this.point(), this.point()];
    const linked = random.pick(model.waypoint(a).arcs)?.to;
    const count = model.ids().length;
    switch (random.pick(['add', 'move', 'remove', 'link', 'link', 'parallel', 'unlink', 'door', 'reopen', 'range'])) {
      case 'add':
        return [['add', this.position()]];
      case 'move':
        return [['move', a, this.position()]];
      case 'remove':
        return count > 2 ? [['remove', a]] : [];
      case 'link':
        return a === b ? [] : [['link', a, b, drawLink(random, this.linkMix)]];
      case 'parallel':
        return linked === undefined ? [] : [['link', linked, a, drawLink(random, this.linkMix)]];
      case 'unlink':
        return linked === undefined ? [] : [['unlink', linked, a]];
      case 'door':
        if (linked === undefined) return [];
        this.doors.push([a, linked]);
        return [['setTerrain', a, linked, random.pick([1, 1, 2, 3, 255])]];
      case 'reopen':
        return this.doors
          .splice(0)
          .filter(([from, to]) => model.has(from) && model.waypoint(from).arcs.some((arc) => arc.to === to))
          .map(([from, to]) => ['setTerrain', from, to, 0]);
      default:
        return count < 100 && random.chance(0.4) ? [['linkInRange', random.pick([1, 2, 3])]] : [];
    }
  }
}
