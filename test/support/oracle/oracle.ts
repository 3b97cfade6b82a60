// The tests' own reading of the rules. It shares no code with the package and is written to be right, not quick.
import { costsFrom, type Reach } from './dijkstra';
import { filteredSpace, LAYER_COUNT, LayerModel, type Filter } from './filter';
import { flySpace, type FlyRules } from './fly-space';
import { isReached } from './goals';
import type { GraphModel } from './graph-model';
import { graphSpace } from './graph-space';
import type { GridModel } from './grid-model';
import { gridSpace, type GridRules } from './grid-space';
import { hexSpace, type HexRules } from './hex-space';
import { sees, viewOf } from './sight';
import {
  canStartAt,
  cellsOfBox,
  isPoint,
  keyOf,
  lastCell,
  perPoint,
  YES,
  type Costs,
  type Goal,
  type Point,
  type Space,
} from './space';
import type { VoxelModel } from './voxel-model';
import { walkSpace, type WalkRules } from './walk-space';

export type Agent =
  | { kind: 'grid'; rules: GridRules }
  | { kind: 'hex'; rules: HexRules }
  | { kind: 'walk'; rules: WalkRules }
  | { kind: 'fly'; rules: FlyRules }
  | { kind: 'graph'; rules: { costs?: Costs } };

export type Model = GridModel | VoxelModel | GraphModel;

/** A space, and all that an agent reaches in it from one start. */
export interface Survey {
  space: Space;
  reach: Reach;
}

export class Oracle {
  private plainSpace?: Space;
  private plainSurveys?: (start: Point) => Survey;

  constructor(
    readonly model: Model,
    readonly agent: Agent,
    readonly layers = Array.from({ length: LAYER_COUNT }, () => new LayerModel()),
  ) {}

  /** A walker with no blocks is one that cannot build. */
  withoutBuilding(): Oracle {
    return new Oracle(this.model, { kind: 'walk', rules: { ...this.agent.rules, build: undefined } }, this.layers);
  }

  /** To be called after each edit of the model. */
  forget(): void {
    this.plainSpace = this.plainSurveys = undefined;
  }

  /** Points of the filter that the body covers at `start` are ignored. */
  space({ avoid = [], stopAt = [], noStop = [], extra = [] }: Filter = {}, start?: Point): Space {
    const plain = (this.plainSpace ??= this.makeSpace([]));
    const counted = (points: Point[]) =>
      points.filter((point) => start === undefined || !this.covers(plain, start, point));
    const layers = extra.map((number) => this.layers[number]);
    const blocked = counted([...avoid, ...layers.flatMap((layer) => layer.blocked())]);
    const space = blocked.length === 0 ? plain : this.makeSpace(blocked);
    if (layers.length + stopAt.length + noStop.length === 0) return space;
    return filteredSpace(space, (place) => this.bodyAt(place), layers, counted(stopAt), counted(noStop));
  }

  survey(start: Point, filter: Filter = {}): Survey {
    const space = this.space(filter, start);
    if (space !== this.plainSpace) return surveyFrom(space, start);
    this.plainSurveys ??= perPoint((point: Point) => surveyFrom(this.space(), point));
    return this.plainSurveys(start);
  }

  private bodyAt(place: Point): Point[] {
    if (typeof place === 'number') return [place];
    const { kind, rules } = this.agent;
    const { size = 1, width = 1, height = kind === 'walk' ? 2 : 1 } = rules as GridRules & WalkRules;
    return cellsOfBox(place, lastCell(place, place.length === 2 ? [size, size] : [width, Math.ceil(height), width]));
  }

  private covers(space: Space, place: Point, point: Point): boolean {
    return this.agent.kind === 'graph' ? place === point : space.gap(place, point) === 0;
  }

  private makeSpace(avoid: Point[]): Space {
    const { agent, model } = this;
    if (agent.kind === 'graph') return graphSpace(model as GraphModel, agent.rules, avoid as number[]);
    if (agent.kind === 'hex') return hexSpace(model as GridModel, agent.rules, avoid as number[][]);
    const space =
      agent.kind === 'grid'
        ? gridSpace(model as GridModel, agent.rules, avoid as number[][])
        : (agent.kind === 'walk' ? walkSpace : flySpace)(model as VoxelModel, agent.rules, avoid as number[][]);
    const view = viewOf(model as GridModel | VoxelModel, agent.rules);
    return { ...space, sees: (place, cell) => sees(view, place, cell) };
  }
}

function surveyFrom(space: Space, start: Point): Survey {
  return { space, reach: canStartAt(space, start) === YES ? costsFrom(space, start) : new Map() };
}

/** `Infinity` where there is no path. */
export function bestCost({ space, reach }: Survey, goal: Goal): number {
  if (isPoint(goal) && !space.isNoStop) return reach.get(keyOf(goal))?.cost ?? Infinity;
  for (const { point, cost } of reach.values()) if (isReached(space, goal, point)) return cost;
  return Infinity;
}
