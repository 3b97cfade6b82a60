import type { Options } from '../checks/check-path';
import { distanceLeft } from '../oracle/goals';
import { bestCost, type Oracle } from '../oracle/oracle';
import { isPoint, YES, type Goal, type Point } from '../oracle/space';
import { times, type Random } from '../seeded';
import { drawFilter, drawLayerEdits } from './draw-filters';
import { sometimes } from './draw-rules';
import { editOracle, type Edit, type FieldQuery, type PathQuery, type Step } from './scenario';

/** What the drawing of steps needs to know about one kind of map. */
export interface Stage {
  oracle: Oracle;
  /** Any point that a query accepts as an end. */
  point(): Point;
  /** A centre for `near` and `awayFrom`, which may be fractional or off the map. */
  centre(): Point;
  /** Points for `avoid`, some of them close to the given ones. */
  obstacles(around: Point[]): Point[];
  /** One edit, or a few that belong together. They may aim at the places of a recent path. */
  edits(): Edit[];
  /** About the greatest distance on the map. */
  span: number;
}

export interface Mix {
  queries: number;
  /** Scales the chance of each option and of goals that are not points. */
  variety: number;
  /** The chances that edits come before a query, that a query is a field, and that it keeps the last one's start. */
  edits: number;
  fields: number;
  sameStart: number;
}

/** The share of scenarios that have cost layers, `stopAt` and `noStop`. */
const FILTERED_SCENARIOS = 0.3;

/** Draws edits, calls of `prepare()` and queries, and keeps the stage's model up to date. Ends with a `findPath`. */
export function drawSteps(random: Random, stage: Stage, mix: Mix, opening: Edit[] = []): Step[] {
  const steps: Step[] = [];
  const hasFilters = random.chance(FILTERED_SCENARIOS);
  const queries = new QueryDrawer(random, stage, mix, hasFilters);
  function edit(edits: Edit[]): void {
    for (const step of edits) editOracle(stage.oracle, step);
    steps.push(...edits);
  }

  edit(opening);
  if (hasFilters) times(6, () => edit(drawLayerEdits(random, stage)));
  if (random.chance(0.8)) steps.push('prepare');
  for (let left = mix.queries - 1; left >= 0; left--) {
    if (random.chance(mix.edits)) {
      times(random.int(1, 3), () => edit(stage.edits()));
      if (random.chance(0.2)) steps.push('prepare');
    }
    if (hasFilters && random.chance(0.5)) edit(drawLayerEdits(random, stage));
    steps.push(left > 0 && random.chance(mix.fields) ? queries.field() : queries.path());
  }
  return steps;
}

class QueryDrawer {
  private start?: Point;

  constructor(
    private readonly random: Random,
    private readonly stage: Stage,
    private readonly mix: Mix,
    private readonly hasFilters: boolean,
  ) {}

  path(): PathQuery {
    const { random } = this;
    const { variety } = this.mix;
    const start = this.nextStart();
    const goal = this.goal();
    const options = sometimes<Options>(random, {
      closest: [0.35 * variety, random.chance(0.95)],
      maxExpansions: [0.12 * variety, random.pick([1, 2, 5, 20, 100, 1000, 10_000_000])],
      weight: [0.15 * variety, random.pick([1, 1.01, 1.2, 1.5, 2, 10])],
    });
    if ('build' in this.stage.oracle.agent.rules && random.chance(0.4)) options.blocks = random.int(0, 3);
    if (random.chance(0.3 * variety)) options.avoid = this.stage.obstacles([start, this.place()]);
    if (options.avoid && random.chance(0.1)) options.avoid.push(start);
    if (this.hasFilters) Object.assign(options, drawFilter(random, this.stage, [start, isPoint(goal) ? goal : start]));
    if (random.chance(0.25 * variety)) options.maxCost = this.maxCost(start, goal, options);
    const slice = random.chance(0.15) ? random.pick([1, 3, 17, 250]) : undefined;
    return { call: 'findPath', start, goal, options, slice };
  }

  field(): FieldQuery {
    const { random, stage } = this;
    const call = random.pick(['fieldTo', 'fieldFrom'] as const);
    const start = this.nextStart();
    const options: Options = {};
    if (random.chance(0.3)) options.avoid = stage.obstacles([start]);
    if (this.hasFilters) Object.assign(options, drawFilter(random, stage, [start]));
    if (random.chance(0.5)) options.maxCost = this.maxCost(start, this.place(), options);
    const probes = [start, this.place(), stage.point(), ...(options.noStop ?? []).slice(0, 3)];
    return { call, source: call === 'fieldTo' ? this.goal() : start, options, probes };
  }

  private nextStart(): Point {
    const { start } = this;
    const canKeep = start !== undefined && this.stage.oracle.space().stands(start) === YES;
    return canKeep && this.random.chance(this.mix.sameStart) ? start : (this.start = this.place());
  }

  /** Nearly always somewhere the agent can stand. */
  private place(): Point {
    const space = this.stage.oracle.space();
    const stands = space.standsUnedited && this.random.chance(0.85) ? space.standsUnedited : space.stands;
    let point = this.stage.point();
    for (let tries = this.random.chance(0.07) ? 0 : 80; tries > 0 && stands(point) !== YES; tries--) {
      point = this.stage.point();
    }
    return point;
  }

  private goal(nesting = 0): Goal {
    const { random, stage } = this;
    if (!random.chance(0.45 * this.mix.variety)) return this.place();
    const kind = random.pick(
      nesting < 2 ? ['near', 'near', 'awayFrom', 'inside', 'anyOf', 'anyOf'] : ['near', 'awayFrom'],
    );
    if (kind === 'near') return this.near();
    if (kind === 'inside') return this.inside();
    if (kind === 'anyOf' && nesting === 0 && random.chance(0.35)) return this.manyGoals();
    if (kind === 'awayFrom') {
      const centre = random.chance(0.5) ? (this.start ?? stage.centre()) : stage.centre();
      return { awayFrom: centre, distance: random.int(0, 2 * stage.span) / 2 };
    }
    return { anyOf: times(random.pick([0, 1, 2, 2, 3, 3, 5, 12]), () => this.goal(nesting + 1)) };
  }

  private near(): Goal {
    const { random, stage } = this;
    const within = random.pick([0, 0.5, 1, 1, Math.SQRT2, 1.5, 2, Math.sqrt(5), 3, 5]);
    const more = sometimes(random, {
      beyond: [0.2, within * random.pick([0, 0.4, 0.7, 1, 1.2])],
      visible: [stage.oracle.space().sees ? 0.25 : 0, random.chance(0.9)],
    });
    return { near: stage.centre(), within, ...more };
  }

  private inside(): Goal {
    const { random, stage } = this;
    const corner = () => stage.oracle.space().positionOf?.(stage.point()) ?? (stage.point() as number[]);
    const [a, b] = [corner(), corner()];
    const reach = random.pick([0, 1, 3, Infinity]);
    const min = a.map((value, axis) => Math.min(value, b[axis]));
    const max = a.map((value, axis) => Math.min(Math.max(value, b[axis]), min[axis] + reach));
    const opened = (bounds: number[], end: number) => bounds.map((bound) => (random.chance(0.15) ? end : bound));
    return { inside: [opened(min, -Infinity), opened(max, Infinity)] };
  }

  /** More than are listed before a search, and mostly some way off. */
  private manyGoals(): Goal {
    const { random, stage, start } = this;
    const space = stage.oracle.space();
    const one = () => (random.chance(0.6) ? stage.point() : random.chance(0.9) ? this.near() : this.inside());
    const least = random.pick([0, 0.1, 0.3]) * stage.span;
    const isFar = (goal: Goal) =>
      start === undefined || !space.stands(start) || distanceLeft(space, goal, start) >= least;
    return { anyOf: times(random.pick([12, 30, 70, 130]), one).filter(isFar) };
  }

  /** Mostly right at, just under or just over the best cost. */
  private maxCost(start: Point, goal: Goal, options: Options): number {
    const best = bestCost(this.stage.oracle.survey(start, options), goal);
    if (best === Infinity) return this.random.pick([0, 1, 3, 10, 50, 1e9]);
    return best * this.random.pick([1, 1, 1, 1 - 5e-7, 1 - 1e-5, 0.9, 0.5, 0.2, 1.1, 3]);
  }
}
