import { checkWhole } from '../core/input/checks';
import type { GraphStore } from './map/graph-store';
import type { Journal } from '../core/map/journal';
import { lengthOf, type Point3 } from '../core/input/points';
import type { PointSet } from '../core/moves/point-set';
import { areaAround, isIn, POINT_BODY, straightGap, straightGapToBox, type Area } from '../core/moves/area';
import { boxAround, farthestCorner, fewGroups } from '../core/moves/clusters';
import {
  NO,
  YES,
  type Aims,
  type Bound,
  type MoveVisitor,
  type Moves,
  type Place,
  type PlaceVisitor,
  type StepFrom,
  type Verdict,
} from '../core/moves/moves';
import { directionBetween } from '../core/moves/direction';
import { STOP_SIZE, type Route } from '../core/moves/route';
import { GRAPH_SHAPE } from './graph-shape';
import { Move } from '../core/generated/bindings';

/** Keeps the straight-line bound below a link's cost whichever way that was rounded. */
const STRAIGHT_LINE_SHARE = 1 - 3e-7;
/** Multiplying by this and taking the excess away again rounds a double to 22 bits (Veltkamp's splitting). */
const SPLITTER = 2 ** 31 + 1;
const MAX_SEARCH_COST = 1e298;

/** Up to this many, sorting by insertion is several times quicker than `Array.sort`. */
const FEW_ENDS = 16;

/** The moves of an agent on a waypoint graph. */
export class GraphMoves implements Moves {
  readonly shape = GRAPH_SHAPE;
  readonly gapTo = straightGap;
  readonly gapToBox = straightGapToBox;
  readonly body = POINT_BODY;
  readonly unit = 1;
  readonly turnCost = 0;
  readonly reach: Point3 = [0, 0, 0];
  readonly streamed = false;
  readonly journal: Journal;
  readonly #cheapest: number;

  /** @param costs the cost of each terrain */
  constructor(
    readonly store: GraphStore,
    readonly costs: readonly number[],
  ) {
    this.journal = store.journal;
    this.#cheapest = Math.min(...costs, Number.MAX_VALUE);
  }

  farthestFrom(position: Point3): number {
    const extent = boxAround(Array.from(this.store.liveIds(), (id) => this.positionOf([id, 0, 0])));
    return straightGap(areaAround(position, 0), ...farthestCorner(extent, position));
  }

  readPlace(value: unknown, name: string): Place {
    return this.store.cell(value, name);
  }

  readAnyPlace(value: unknown, name: string): Place {
    return [checkWhole(value, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, name), 0, 0];
  }

  /** A path through a waypoint that has been removed is no mistake, but illegal. */
  readPathPoint(value: unknown, name: string): Place {
    return this.readAnyPlace(value, name);
  }

  readPosition(value: unknown, name: string): Point3 {
    return this.store.position(value, name);
  }

  contains([id]: Place): boolean {
    return this.store.has(id);
  }

  isLoaded(): boolean {
    return true;
  }

  positionOf([id]: Place): Point3 {
    const { positions, dimensions } = this.store;
    const at = this.store.slotOf(id) * dimensions;
    return [positions[at], positions[at + 1], dimensions === 3 ? positions[at + 2] : 0];
  }

  stands(id: number, _y?: number, _z?: number, avoided?: PointSet): Verdict {
    return this.store.has(id) && !avoided?.touches(id, 0, 0) ? YES : NO;
  }

  forEachMove([id]: Place, backward: boolean, avoided: PointSet | undefined, visit: MoveVisitor): void {
    const { store } = this;
    for (const end of this.endsInOrder(id)) {
      const far = store.farId(end);
      const cost = (backward ? store.canEnter(end) : store.canLeave(end)) ? roundedCost(this.linkCost(end)) : Infinity;
      if (cost < Infinity && !avoided?.touches(far, 0, 0)) visit(far, 0, 0, cost, Move.Link);
    }
  }

  isTwoWayAt([id]: Place): boolean {
    const { store } = this;
    for (let end = store.firstEnd(id); end >= 0; end = store.nextEnd(end))
      if (!store.canLeave(end) || !store.canEnter(end)) return false;
    return true;
  }

  forEachLinked([id]: Place, visit: (far: Place) => void): void {
    const { store } = this;
    if (!store.has(id)) return;
    for (let end = store.firstEnd(id); end >= 0; end = store.nextEnd(end)) visit([store.farId(end), 0, 0]);
  }

  /** A position stands for the waypoint that is nearest to it. */
  directionAt(value: unknown, stepFrom: StepFrom): number[] | undefined {
    const position = this.readPosition(value, 'position');
    const here: Place | undefined = typeof value === 'number' ? [value, 0, 0] : this.nearest(position);
    const next = here && stepFrom(here)?.to;
    if (!next || next[0] === here[0] || !this.contains(next)) return undefined;
    return directionBetween(position, this.positionOf(next), this.store.dimensions);
  }

  fit(area: Area): Area {
    return area;
  }

  countIn(): number {
    return this.store.waypointCount;
  }

  forEachIn(area: Area, visit: PlaceVisitor, inHaste = false): void {
    const { store } = this;
    const { centre, radius } = ballAround(area);
    for (const id of area.away ? store.liveIds() : store.idsAround(centre, radius, inHaste)) {
      const position = this.positionOf([id, 0, 0]);
      if (isIn(this, area, position[0], position[1], position[2]) && visit(id, 0, 0)) return;
    }
  }

  nearest(position: Point3, within = Infinity): Place | undefined {
    const id = this.store.nearest(position, within);
    return id < 0 ? undefined : [id, 0, 0];
  }

  /** A waypoint's link ends by the id at their far end, so that the order of linking never decides a tie. */
  endsInOrder(id: number): number[] {
    const { store } = this;
    const ends: number[] = [];
    for (let end = store.firstEnd(id); end >= 0; end = store.nextEnd(end)) ends.push(end);
    if (ends.length > FEW_ENDS) return ends.sort((a, b) => store.farId(a) - store.farId(b));
    for (let i = 1; i < ends.length; i++) {
      const end = ends[i];
      let at = i;
      for (; at > 0 && store.farId(ends[at - 1]) > store.farId(end); at--) ends[at] = ends[at - 1];
      ends[at] = end;
    }
    return ends;
  }

  /** What the agent pays for the link at this end; `Infinity` if its terrain is solid, even when the link is free. */
  linkCost(end: number): number {
    const cost = this.costs[this.store.terrainOf(end)];
    return cost < Infinity ? cost * this.store.costOf(end) : Infinity;
  }

  /** The straight distance, at the least cost per length that any link has. */
  bound({ groups, areas }: Aims): Bound {
    const positions = groups.map((group) => group.map((place) => this.positionOf(place)));
    return {
      boxes: [],
      areas: [...fewGroups(positions).map(enclose), ...areas.map(ballAround)],
      perLength: this.perLength,
    };
  }

  get perLength(): number {
    return Math.min(this.store.leastCostPerLength() * this.#cheapest * STRAIGHT_LINE_SHARE, 1e100);
  }

  /** @param isLegal whether every hop is known to be a link; if not, one that is none costs `Infinity` */
  price(route: Route, isLegal = true): number {
    const { store } = this;
    let cost = 0;
    for (let at = STOP_SIZE; at < route.length; at += STOP_SIZE) {
      const [from, to] = [route[at - STOP_SIZE], route[at]];
      // Looking a link up misses the cache several times.
      cost += isLegal && store.hasPlainLinks ? this.costs[0] * store.distance(from, to) : this.#hopCost(from, to);
    }
    return cost;
  }

  costOf(places: readonly Place[], avoided?: PointSet): number {
    if (places.length === 0 || places.some(([id]) => this.stands(id, 0, 0, avoided) !== YES)) return Infinity;
    return places.reduce((cost, [id], i) => (i === 0 ? 0 : cost + this.#hopCost(places[i - 1][0], id)), 0);
  }

  moveBetween(): Move {
    return Move.Link;
  }

  #hopCost(from: number, to: number): number {
    const { store } = this;
    let least = Infinity;
    for (let end = store.firstEnd(from); end >= 0; end = store.nextEnd(end)) {
      if (store.farId(end) === to && store.canLeave(end)) least = Math.min(least, this.linkCost(end));
    }
    return least;
  }
}

/** A link's cost as searches count it: within 2.4e-7, in 32 bits, and with all the range that a 32-bit float lacks. */
export function roundedCost(exact: number): number {
  if (exact === Infinity) return exact;
  const cost = Math.min(exact, MAX_SEARCH_COST);
  return cost * SPLITTER - (cost * SPLITTER - cost);
}

/** An area that holds all of the positions. */
function enclose(positions: readonly Point3[]): Area {
  const { min, max } = boxAround(positions);
  const centre = areaAround(min.map((low, axis) => (low + max[axis]) / 2) as Point3, 0);
  return areaAround(
    centre.centre,
    positions.reduce((radius, position) => Math.max(radius, straightGap(centre, ...position)), 0),
  );
}

/** A ball that holds an area. That around a box has a margin for the rounding of its middle. */
function ballAround(area: Area): Area {
  if (!area.box) return area;
  const { centre, radius } = enclose([area.box.min, area.box.max]);
  return areaAround(centre, radius + 1e-9 * (radius + lengthOf(...centre)));
}
