import type { Point3 } from '../../core/input/points';
import { staleBoxes } from '../../core/map/stale-boxes';
import type { CellLink } from '../../cells/map/cell-links';
import type { GridMoves } from '../grid-moves';
import type { Place } from '../../core/moves/moves';
import { aimsAtPlaces, isPlain, type Task } from '../../core/search/engine';
import { isAlwaysCanonical } from '../js/canonical-steps';
import { CellEncoding } from '../../cells/cell-encoding';
import type { Occupant, Plan } from '../../core/wasm/encoding';
import { GridHierarchy } from './grid-hierarchy';
import { GridTerrains, type Rectangle } from './grid-terrains';
import { TileTable } from './tile-table';
import { RegionFlag, Rule, type Kernel } from '../generated/bindings';
import type { PlaceNumber } from '../../core/wasm/kernel';
import type { FloodTerms } from '../../core/prepare/landmark-floods';
import { Landmarks } from '../../core/prepare/landmarks';
import { PIECE_EXPANSIONS, type Effort, type Pass } from '../../core/prepare/preparing';
import { Keep } from '../../core/generated/bindings';

/** The positions in one piece of encoding, and in one that is also checked against landmarks: about 0.1 ms. */
const PIECE = 32_768;
const INSPECTED_PIECE = 2048;
/** An expansion of a flood by jumps gives many cells their costs. */
const JUMPS_PER_PIECE = 32;
/** What an edit of its own costs beside its area, in positions. */
const EDIT_OVERHEAD = 256;
/** In corners for each open cell: below the first, exact jumps beat a weighted search; above the second, steps beat jumps. */
const OPEN_GROUND = 0.1;
const DENSE_NOISE = 0.45;
/** Where more than this share of the cells are borders, sweeps beat jumps. */
const UNEVEN_GROUND = 0.035;
/** A tile of a cost layer slows jumps as much as this many borders do. */
const BORDERS_PER_TILE = 16;
/** In specks for each open cell: those of a map with one cell in 1,000 blocked at random, and with one in 12. */
const FEW_SPECKS = 0.0006;
const MANY_SPECKS = 0.036;
/** A field that cannot reach this many cells is quicker to make as a list. */
const MIN_TILED_FLOOD = 2048;

/** A grid in the kernel: bits for where the agent fits, the terrains, and the regions and landmarks that follow them. */
export class GridEncoding extends CellEncoding<GridMoves, Kernel> {
  /** The positions at which the body is inside the map. */
  readonly #width = Math.max(this.moves.store.width - this.moves.size + 1, 0);
  readonly #height = Math.max(this.moves.store.height - this.moves.size + 1, 0);
  readonly #terrains = new GridTerrains(this.moves, this.#width, this.#height);
  override readonly planes = this.kernel;
  #regionsVersion = -1;
  #canSweep = false;
  protected override readonly landmarks: Landmarks = new Landmarks(this, {
    terms: () => this.#floodTerms(),
    setTolls: () => this.#inBands(this.kernel.setTolls),
    inspectAll: () => this.#inBands(this.kernel.inspectCells),
    repair: this.kernel.repairCells,
  });

  override readonly hierarchy: GridHierarchy = new GridHierarchy(this, this.moves, this.#terrains, (link) =>
    this.canTake(link),
  );

  protected *takeIn(since: number): Iterator<void> {
    const { moves } = this;
    if (since < 0) this.#setUp();
    const reach = moves.size - 1;
    const rectangles = ((since >= 0 && staleBoxes(moves.journal, since)) || [moves.extent]).map(({ min, max }) => [
      Math.max(min[0] - reach, 0),
      Math.max(min[1] - reach, 0),
      Math.min(max[0], this.#width - 1),
      Math.min(max[1], this.#height - 1),
    ]);

    this.takeInLinks();

    const piece = this.landmarks.exist ? INSPECTED_PIECE : PIECE / moves.size;
    let done = 0;
    for (const [minX, minY, maxX, maxY] of rectangles) {
      const length = maxX - minX + 1;
      const band = Math.ceil(piece / length / 8) * 8;
      for (let y = minY; y <= maxY && length > 0; y += band) {
        if (done >= piece) {
          done = 0;
          yield;
        }
        const lastY = Math.min(y + band - 1, maxY);
        this.#encode([minX, y, maxX, lastY]);
        done += length * (lastY - y + 1) + EDIT_OVERHEAD;
      }
    }
  }

  #setUp(): void {
    const { kernel } = this;
    const { prices, routesNeeded, turnCost } = this.moves;
    kernel.setLengths(...prices.lengths);
    this.reserveNodes(kernel.setUpGrid(this.#width, this.#height, routesNeeded, prices.flat(turnCost)));
    this.#terrains.setUp(kernel, this.bytes);
    this.#priceSteps(0);
    this.#canSweep = kernel.weighTerrains() !== 0;
  }

  /** Writes what a straight and a diagonal step into each terrain cost; in fixed point, unless that is 0. */
  #priceSteps(scale: number): void {
    const { weights, prices } = this.moves;
    const table = new Float64Array(this.bytes.buffer, this.kernel.pricesAddress(), 2 * weights.length);
    for (let at = 0; at < table.length; at++) {
      const cost = weights[at >> 1] * prices.lengths[at & 1];
      table[at] = scale === 0 ? cost : Math.floor(cost * scale);
    }
  }

  #encode(rectangle: Rectangle): void {
    const { kernel, moves } = this;
    const [minX, minY, maxX, maxY] = rectangle;
    this.#terrains.write(this.bytes, kernel.terrainsAddress(), rectangle);
    kernel.setEvenTerrain(this.#terrains.evenTerrain);
    kernel.setAnyBarred(moves.store.barredCount > 0);
    if (moves.store.barred) {
      const barred = kernel.barredAddress();
      const { bytes } = this;
      for (let y = minY; y <= maxY; y++) {
        for (let x = minX; x <= maxX; x++) bytes[barred + y * this.#terrains.stride + x] = moves.barredAt(x, y);
      }
    }
    this.hierarchy.tally(rectangle, -1);
    kernel.encode(minX, minY, maxX, maxY);
    this.hierarchy.tally(rectangle, 1);
    this.layers?.edited(minX, minY, maxX, maxY);
    this.landmarks.noteEdit((maxX - minX + 1) * (maxY - minY + 1));
    if (!this.landmarks.exist) return;
    kernel.setTolls(minX, minY, maxX, maxY);
    // The moves that may have changed start in the rectangle, next to it, or at a link into it.
    kernel.inspectCells(minX - 1, minY - 1, maxX + 1, maxY + 1);
    for (let y = minY; y <= maxY && this.linkEnds.size > 0; y++) {
      for (let x = minX; x <= maxX; x++) {
        for (const { from } of moves.store.links.entering(x, y, 0))
          kernel.inspectCells(from[0], from[1], from[0], from[1]);
      }
    }
  }

  protected override markLinkEnd([x, y]: Point3, isEnd: boolean): void {
    this.kernel.mark(x, y, isEnd);
    this.kernel.noteLinkEnd(x, y, isEnd);
  }

  protected override canHold([x, y]: Point3): boolean {
    return x < this.#width && y < this.#height;
  }

  placeAt(x: number, y: number): PlaceNumber {
    return this.kernel.placeAt(x, y);
  }

  get #forbidsNoStep(): boolean {
    return this.moves.store.barredCount === 0;
  }

  plan(task: Task): Plan {
    const { mayReorder, weight, filter } = task;
    const { moves } = this;
    // A bound's allowance for links is worked out from the rules, not from the terrains that are on the map.
    const { leastWeight } = mayReorder && moves.store.links.size === 0 ? this.#terrains : moves.prices;
    if (moves.turnCost > 0) return { driver: this.kernel.gridTurns, canonical: false, weight, leastWeight };
    // For a search that aims at places, extras are ringed with borders. Nothing is drawn around `stopAt`.
    const mayPrune = !filter || (aimsAtPlaces(task) && !filter.stopAt && filter.extras?.allowsJumps(this) === true);
    if (mayPrune && this.#sweepsPay(task))
      return { driver: this.kernel.gridSweeps, canonical: true, weight, leastWeight };
    if (mayPrune && aimsAtPlaces(task) && this.#jumpsPay(weight)) {
      const driver = this.#fansPay(task) ? this.kernel.plainJumps : this.kernel.gridJumps;
      return { driver, canonical: true, weight: 1, leastWeight };
    }
    return {
      driver: this.kernel.gridSteps,
      canonical: (mayPrune && mayReorder && weight === 1) || isAlwaysCanonical(moves, task),
      weight,
      leastWeight,
    };
  }

  /** Sweeps serve a forward search for listed places. */
  #sweepsPay(task: Task): boolean {
    const { backward, bound, filter, weight } = task;
    if (!this.#canSweep || !aimsAtPlaces(task) || backward || weight > 1 || bound.boxes.length === 0) return false;
    if (this.kernel.specksPerCell() > MANY_SPECKS) return true;
    const layered = (filter?.extras?.tileCount ?? 0) * BORDERS_PER_TILE;
    return this.kernel.bordersPerCell() + layered / (this.#width * this.#height) > UNEVEN_GROUND;
  }

  /** Fans serve a trip from one cell to another on plain ground. Among specks there are too many, each seldom needed. */
  #fansPay(task: Task): boolean {
    const isEven = this.#forbidsNoStep && this.#terrains.evenTerrain >= 0 && this.moves.store.links.size === 0;
    const isOneToOne = task.sources.length === 3 && task.places.length === 1;
    return isEven && isOneToOne && isPlain(task) && this.kernel.specksPerCell() < FEW_SPECKS;
  }

  /** Goes by the map as it is now, never by how earlier queries went. */
  #jumpsPay(weight: number): boolean {
    const clutter = this.kernel.cornersPerCell();
    if (weight > 1) return this.#forbidsNoStep && this.#terrains.evenTerrain >= 0 && clutter < OPEN_GROUND;
    // Landmarks are dear to read, and jumps read fewer. Without corner cutting, noise is mostly corridors.
    return clutter < DENSE_NOISE || this.landmarks.exist || this.moves.routesNeeded === Rule.NoCorners;
  }

  override flood(search: Occupant): TileTable | undefined {
    const { mayReorder, maxCost, sources } = search.task;
    const leastStep = this.#terrains.leastWeight * this.moves.prices.lengths[0];
    const isSmall = (sources.length / 3) * (2 * (maxCost / leastStep) + 1) ** 2 < MIN_TILED_FLOOD;
    if (!mayReorder || this.moves.turnCost > 0 || isSmall) return undefined;
    this.focus(search);
    return new TileTable(this.kernel, search, leastStep);
  }

  protected override overlay({ handle, task }: Occupant, on: boolean): void {
    const { kernel } = this;
    const reach = this.moves.size - 1;
    if (task.places.length > 0) kernel.markGoals(handle, on);
    // What layers block is closed in the planes that they are drawn on.
    for (const point of task.avoided?.listed ?? [])
      kernel.setAvoided(point[0] - reach, point[1] - reach, point[0], point[1], on);
  }

  /** A search that ran out of places has shown that its region is worth knowing. */
  override learn(task: Task, inHaste: boolean): void {
    const { mayReorder, keep, sources } = task;
    if (!mayReorder || keep !== Keep.Path || !isPlain(task)) return;
    this.focus(undefined);
    const maxCells = inHaste ? PIECE : this.#width * this.#height;
    for (let at = 0; at < (inHaste ? 3 : sources.length); at += 3)
      this.kernel.fillRegion(sources[at], sources[at + 1], maxCells);
  }

  override connects([x, y]: Place, places: readonly Place[]): boolean | undefined {
    const { kernel } = this;
    const home = kernel.regionAt(x, y);
    for (const place of places) {
      const region = kernel.regionAt(place[0], place[1]);
      const isExact = (region & RegionFlag.IsExact) !== 0;
      if (region === home) return isExact && this.moves.store.barredCount === 0 ? true : undefined;
      if (this.linkEnds.size > 0 && home & region & RegionFlag.IsLinked) return undefined;
    }
    return false;
  }

  protected override *prepare(effort: Effort): Pass {
    if (effort.isBlocking && this.#regionsVersion !== this.version) {
      this.kernel.fillRegions();
      this.#regionsVersion = this.version;
    }
    yield* super.prepare(effort);
  }

  #floodTerms(): FloodTerms {
    const { kernel, moves } = this;
    const placeCount = kernel.placeCount();
    const isEven = this.#forbidsNoStep && this.#terrains.evenTerrain >= 0;
    const hasTolls = !isEven && this.#forbidsNoStep && moves.routesNeeded === Rule.Never && this.linkEnds.size === 0;
    const isTwoWay = (link: CellLink): boolean => moves.leastLinkCost(link.to, link.from) <= moves.linkCost(link);
    return {
      driver: kernel.gridSteps,
      nextUnreached: kernel.nextUnreachedCell,
      placeCount,
      capacity: placeCount,
      symmetric: hasTolls || (isEven && [...moves.store.links].every(isTwoWay)),
      hasTolls,
      maxScale: 1,
      // Rounding upsets the ratio of a diagonal step to a straight one, and a coarse scale even their order.
      planFor: (scale) =>
        this.#forbidsNoStep && moves.prices.isWhole && scale === 1
          ? { driver: kernel.gridJumps, canonical: true, piece: JUMPS_PER_PIECE }
          : { driver: kernel.gridSteps, canonical: scale === 1, piece: PIECE_EXPANSIONS },
      countIn: (scale) => {
        this.#priceSteps(scale);
        // Other searches have run since the flood's last piece.
        kernel.clearSpineLengths();
      },
    };
  }

  /** Visits the whole map, a band of rows at a time. */
  *#inBands(visit: (...box: Rectangle) => void): Iterable<void> {
    const band = Math.ceil(INSPECTED_PIECE / this.#width);
    for (let y = 0; y < this.#height; y += band) yield visit(0, y, this.#width - 1, y + band - 1);
  }
}
