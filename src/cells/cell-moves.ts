import type { CellLink, CellLinks } from './map/cell-links';
import type { Journal } from '../core/map/journal';
import type { MapStore } from '../core/map/store';
import { Scanner } from '../core/moves/scanner';
import { finish, unlimited, type Job } from '../core/slices/budget';
import { lengthOf, readCell, type Point3 } from '../core/input/points';
import type { PointSet } from '../core/moves/point-set';
import { areaAround, gapLeft, isBall, straightGap, straightGapToBox, type Area } from '../core/moves/area';
import { leastPerLength, plainBound, type CellMetric } from './cell-bound';
import { CheapLinks } from './cheap-links';
import { cellHolding, gateway, readCellPosition } from './positions';
import type { Box } from '../core/map/boxes';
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
import { farthestCorner } from '../core/moves/clusters';
import { directionBetween } from '../core/moves/direction';
import type { PathShape } from '../core/moves/path-shape';
import type { Prices } from '../core/moves/prices';
import { MOVE, STOP_SIZE, type Route } from '../core/moves/route';
import { meanPrice, type PriceAt } from './straight-line';
import { isInSight, type Scenery } from './sight';
import { Move } from '../core/generated/bindings';

/** What grids and voxel worlds have in common. */
export interface CellStore extends MapStore {
  readonly links: CellLinks;
}

/** How far `nearest` looks unless it is told. */
export const NEAREST_WITHIN = 16;

/** Up to about this many points, making them at once is quicker than setting up to make them later. */
export const MAX_EAGER_POINTS = 48;
/** How far around a blocked goal `closest` looks for standing room before it explores everything, by dimensions. */
const BESIDE_GOAL = { 2: 256, 3: 32 };

/** Up to this radius, a distance is rounded by far less than a cell. */
const MAX_STRIDDEN_RADIUS = 1e12;

/** The rules that all agents on cells share: a body, a price for each place entered, and links. */
export abstract class CellMoves<Store extends CellStore = CellStore> implements Moves, CellMetric, Scenery {
  /** The numbers in a public point. */
  abstract readonly dimensions: 2 | 3;
  abstract readonly shape: PathShape;
  abstract readonly prices: Prices;
  /** Whether every step can be taken back, on the map as it is now. */
  protected abstract readonly hasTwoWaySteps: boolean;
  /** The cost of each terrain; `Infinity` for a solid. */
  abstract readonly costs: readonly number[];
  readonly streamed: boolean = false;
  readonly turnCost: number = 0;
  readonly journal: Journal;
  readonly #cheapLinks: CheapLinks = new CheapLinks(this);

  constructor(
    readonly store: Store,
    readonly body: Point3,
    readonly extent: Box,
  ) {
    this.journal = store.journal;
  }

  abstract stands(x: number, y: number, z: number, avoided?: PointSet): Verdict;
  /** The cost of a place where the agent stands. */
  abstract costAt(x: number, y: number, z: number): number;
  /** Whether one move, not a link, leads from a place where the agent stands to another. */
  abstract canStep(from: Place, to: Place, avoided?: PointSet): boolean;
  abstract span(dx: number, dy: number, dz: number): number;
  abstract blocksSight(x: number, y: number, z: number): boolean;
  /** `forEachMove` without the links. */
  protected abstract forEachStep(
    place: Place,
    backward: boolean,
    avoided: PointSet | undefined,
    visit: MoveVisitor,
  ): void;

  gapTo(area: Area, x: number, y: number, z: number): number {
    return straightGap(area, x, y, z);
  }

  gapToBox(box: Box, x: number, y: number, z: number, body: Point3): number {
    return straightGapToBox(box, x, y, z, body);
  }

  sees(x: number, y: number, z: number, position: Point3): boolean {
    return this.canSee([x, y, z], cellHolding(position));
  }

  /** A box holds the cells whose middles lie in it. */
  fit(area: Area): Area {
    const { centre, radius, away, box } = area;
    const { body } = this;
    if (isBall(area)) return { centre, radius, away, body };
    return { ...area, body, box: box && ({ min: box.min.map(Math.ceil), max: box.max.map(Math.floor) } as Box) };
  }

  get perLength(): number {
    return leastPerLength(this.prices);
  }

  forEachShortcut(from: Point3, cost: number, visit: (exit: Point3, left: number) => void): void {
    if (this.store.links.size > 0) this.#cheapLinks.forEachWithin(from, cost, visit);
  }

  farthestFrom(position: Point3): number {
    return this.gapTo(areaAround(position, 0), ...farthestCorner(this.extent, position));
  }

  isOutOfRange({ centre, radius }: Area): boolean {
    return this.farthestFrom(centre) < radius;
  }

  placesBeside(place: Place, scanner: Scanner, avoided?: PointSet): Job<Place[]> {
    return this.nearestAround(place, BESIDE_GOAL[this.dimensions], scanner, avoided);
  }

  forEachMove(place: Place, backward: boolean, avoided: PointSet | undefined, visit: MoveVisitor): void {
    this.forEachStep(place, backward, avoided, visit);
    const { links } = this.store;
    for (const link of backward ? links.entering(...place) : links.leaving(...place)) {
      const far = backward ? link.from : link.to;
      const cost = this.linkCost(link);
      if (cost < Infinity && this.takesLink(link, backward, avoided) === YES)
        visit(...far, this.prices.flat(cost), Move.Link);
    }
  }

  forEachLinked(place: Place, visit: (far: Place) => void): void {
    for (const { to } of this.store.links.leaving(...place)) visit(to);
    for (const { from } of this.store.links.entering(...place)) visit(from);
  }

  get reach(): Point3 {
    const { body } = this;
    return this.dimensions === 2 ? [body[0], body[1], 0] : body;
  }

  directionAt(value: unknown, stepFrom: StepFrom): number[] | undefined {
    const position = readCellPosition(value, this.dimensions, 'position');
    const aim = this.aimFrom(cellHolding(position), stepFrom);
    return aim && directionBetween(position, aim, this.dimensions);
  }

  /** Where to head from anywhere in a cell, to follow a field. */
  protected aimFrom(cell: Place, stepFrom: StepFrom): Point3 | undefined {
    const step = stepFrom(cell);
    return step && step.move !== Move.Link ? gateway(cell, step.to) : undefined;
  }

  isTwoWayAt([x, y, z]: Place): boolean {
    const { links } = this.store;
    return this.hasTwoWaySteps && links.leaving(x, y, z).length + links.entering(x, y, z).length === 0;
  }

  /** Whether a search that has come to one end of a link may go on to the other. */
  takesLink(link: CellLink, backward: boolean, avoided?: PointSet): Verdict {
    return this.stands(...(backward ? link.from : link.to), avoided);
  }

  /** What the agent pays for a link; `Infinity` if its terrain is solid, even when the link is free. */
  linkCost({ cost, terrain }: CellLink): number {
    const factor = terrain === undefined ? 1 : this.costs[terrain];
    return factor < Infinity ? cost * factor : Infinity;
  }

  /** What the agent pays for the cheapest link from one cell to another; `Infinity` for none. */
  leastLinkCost(from: Place, to: Place): number {
    let least = Infinity;
    for (const link of this.store.links.between(from, to)) least = Math.min(least, this.linkCost(link));
    return least;
  }

  /** The true length of a move, or of a straight run of them. */
  length(dx: number, dy: number, dz: number): number {
    return lengthOf(dx, dy, dz);
  }

  /** Whether the body may slide, off the cells' centres, through a box of one or two positions a side where it stands. */
  canSlide(_box: Box, _travel: Point3): boolean {
    return true;
  }

  /** A number for each direction of step, and 0 for any other hop, if the difference of two cells does not tell. */
  headingBetween?(from: Place, to: Place): number;

  /** The mean along a line of the highest price beside it. */
  meanAlong(from: Place, to: Place, priceAt: PriceAt): number {
    return meanPrice(this, from, to, priceAt);
  }

  /** What it costs to slide the body in a straight line between two places, or `Infinity` if it cannot. */
  lineCost(from: Place, to: Place): number {
    const price = meanPrice(this, from, to, (x, y, z) =>
      this.stands(x, y, z) === YES ? this.costAt(x, y, z) : Infinity,
    );
    return price < Infinity ? price * this.length(to[0] - from[0], to[1] - from[1], to[2] - from[2]) : price;
  }

  hasThinWall(_x: number, _y: number, _dx: number, _dy: number): boolean {
    return false;
  }

  /** Whether nothing blocks the line from a cell of the map to any other cell. */
  canSee(from: Place, to: Place): boolean {
    return isInSight(this, from, to);
  }

  get unit(): number {
    return this.prices.unit;
  }

  readPlace(value: unknown, name: string): Place {
    return this.store.cell(value, name);
  }

  readPathPoint(value: unknown, name: string): Place {
    return this.store.cell(value, name);
  }

  readAnyPlace(value: unknown, name: string): Place {
    return readCell(value, this.dimensions, name);
  }

  readPosition(value: unknown, name: string): Point3 {
    return this.store.position(value, name);
  }

  contains([x, y, z]: Place): boolean {
    const { min, max } = this.extent;
    return x >= min[0] && x <= max[0] && y >= min[1] && y <= max[1] && z >= min[2] && z <= max[2];
  }

  isLoaded(_place: Place): boolean {
    return true;
  }

  positionOf(place: Place): Point3 {
    return place;
  }

  boxOf({ centre, radius, away, body, box }: Area): Box {
    const min: Point3 = [0, 0, 0];
    const max: Point3 = [0, 0, 0];
    for (let axis = 0; axis < 3; axis++) {
      // The margin keeps a position whose distance rounds to the radius. A box off the map comes out empty.
      const reach = away ? Infinity : radius + 1e-6;
      const first = this.extent.min[axis];
      const last = this.extent.max[axis];
      const low = Math.max(Math.ceil(centre[axis] - reach) - body[axis] + 1, box ? box.min[axis] : first);
      const high = Math.min(Math.floor(centre[axis] + reach), box ? box.max[axis] : last);
      min[axis] = Math.min(Math.max(low, first), last + 1) | 0;
      max[axis] = Math.max(Math.min(high, last), first - 1) | 0;
    }
    return { min, max };
  }

  countIn(area: Area): number {
    const { min, max } = this.boxOf(area);
    return max.reduce((count, end, axis) => count * Math.max(end - min[axis] + 1, 0), 1);
  }

  forEachIn(area: Area, visit: PlaceVisitor): void {
    this.scan(this.boxOf(area), area, visit);
  }

  /** Returns whether the visitor stopped it. */
  protected scan({ min, max }: Box, area: Area, visit: PlaceVisitor): boolean {
    for (let z = min[2]; z <= max[2]; z++) {
      for (let y = min[1]; y <= max[1]; y++) {
        for (let x = min[0]; x <= max[0]; x++) {
          const gap = gapLeft(this, area, x, y, z);
          // A step along x changes the gap by 1 at most, so the hole of a ring is crossed in strides.
          if (gap > 0) x += gap > 2 && area.radius < MAX_STRIDDEN_RADIUS ? Math.min(gap - 1, max[0] - x) | 0 : 0;
          else if (this.#isInSightOf(area, x, y, z) && visit(x, y, z)) return true;
        }
      }
    }
    return false;
  }

  /** A line of sight takes longer to check than a footing. */
  #isInSightOf({ visible, centre }: Area, x: number, y: number, z: number): boolean {
    return !visible || (this.stands(x, y, z) !== NO && this.sees(x, y, z, centre));
  }

  nearest(position: Point3, within = NEAREST_WITHIN): Place | undefined {
    const cell = cellHolding(position);
    if (this.contains(cell) && this.stands(...cell) === YES) return cell;
    return finish(this.nearestAround(position, within, new Scanner(this, unlimited())))[0];
  }

  /** The places where the agent stands that are nearest to a position: all of them, if several are equally near. */
  *nearestAround(position: Point3, within: number, scanner: Scanner, avoided?: PointSet): Job<Place[]> {
    const centre = areaAround(position, 0);
    const everything = this.countIn(areaAround(position, Infinity));
    let nearest: Place[] = [];
    let least = within;
    // Doubling the radius keeps the work in proportion to the distance of the answer.
    for (let radius = Math.min(1, within); ; radius = Math.min(radius * 2, within)) {
      const whole = this.countIn(areaAround(position, radius)) >= everything;
      yield* scanner.scan(areaAround(position, whole ? within : radius), (x, y, z) => {
        const gap = this.gapTo(centre, x, y, z);
        if (gap > least || this.stands(x, y, z, avoided) !== YES) return;
        if (gap < least) nearest = [];
        least = gap;
        nearest.push([x, y, z]);
      });
      if (nearest.length > 0 || whole || radius === within) return nearest;
    }
  }

  bound(aims: Aims, backward: boolean): Bound {
    const plain = plainBound(this, aims);
    return this.store.links.size === 0 ? plain : this.#cheapLinks.lower(plain, backward);
  }

  /** The cost of the one move from a place to another; `Infinity` for none. */
  stepCost(from: Place, to: Place, avoided?: PointSet): number {
    if (!this.canStep(from, to, avoided)) return Infinity;
    return this.length(to[0] - from[0], to[1] - from[1], to[2] - from[2]) * this.costAt(...to);
  }

  price(route: Route): number {
    let cost = 0;
    let heading = NO_HEADING;
    for (let at = STOP_SIZE; at < route.length; at += STOP_SIZE) {
      const x = route[at];
      const y = route[at + 1];
      const z = route[at + 2];
      const dx = x - route[at - STOP_SIZE];
      const dy = y - route[at - STOP_SIZE + 1];
      const dz = z - route[at - STOP_SIZE + 2];
      if (route[at + MOVE] === Move.Link) {
        cost += this.leastLinkCost([x - dx, y - dy, z - dz], [x, y, z]);
        heading = NO_HEADING;
      } else if (dx !== 0 || dy !== 0 || dz !== 0) {
        if (this.turnCost > 0) {
          if (heading !== NO_HEADING && heading !== headingOf(dx, dy)) cost += this.turnCost;
          heading = headingOf(dx, dy);
        }
        cost += this.length(dx, dy, dz) * this.costAt(x, y, z);
      }
    }
    return cost;
  }

  costOf(places: readonly Place[], avoided?: PointSet): number {
    if (!places.every((place) => this.stands(...place, avoided) === YES)) return Infinity;
    // Neighbours may be linked too, and a link spares the turns on both sides, so both readings are carried along.
    let afterStep = Infinity;
    let afterLink = places.length > 0 ? 0 : Infinity;
    let heading = NO_HEADING;
    for (let i = 1; i < places.length; i++) {
      const from = places[i - 1];
      const to = places[i];
      const next = headingOf(to[0] - from[0], to[1] - from[1]);
      const ready = Math.min(afterLink, afterStep + (next === heading ? 0 : this.turnCost));
      afterLink = Math.min(afterLink, afterStep) + this.leastLinkCost(from, to);
      afterStep = ready + this.stepCost(from, to, avoided);
      heading = next;
    }
    return Math.min(afterStep, afterLink);
  }

  moveBetween(from: Place, to: Place, avoided?: PointSet): Move {
    const cost = this.leastLinkCost(from, to);
    // A link may spare a turn at each end.
    return cost < Infinity && cost < this.stepCost(from, to, avoided) + 2 * this.turnCost ? Move.Link : Move.Step;
  }
}

const NO_HEADING: number = 0;

/** A different number for each direction in the plane. */
function headingOf(dx: number, dy: number): number {
  return Math.sign(dx) + 3 * Math.sign(dy);
}
