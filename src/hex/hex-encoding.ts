import { staleBoxes } from '../core/map/stale-boxes';
import { CellEncoding } from '../cells/cell-encoding';
import type { Rectangle } from '../cells/corner-hierarchy';
import type { CellLink } from '../cells/map/cell-links';
import { directionOf } from '../cells/map/directions';
import type { FloodTerms } from '../core/prepare/landmark-floods';
import { Landmarks } from '../core/prepare/landmarks';
import { PIECE_EXPANSIONS } from '../core/prepare/preparing';
import type { Task } from '../core/search/engine';
import type { Occupant, Plan } from '../core/wasm/encoding';
import type { PlaceNumber } from '../core/wasm/kernel';
import type { Kernel } from './generated/bindings';
import { HexHierarchy } from './hex-hierarchy';
import type { HexMoves } from './hex-moves';

/** The cells in one piece of encoding, and in one that is also checked against landmarks: about 0.1 ms. */
const PIECE = 32_768;
const INSPECTED_PIECE = 2048;
/** What an edit of its own costs beside its area, in cells. */
const EDIT_OVERHEAD = 256;

/** Hexagons in the kernel: their terrains, their forbidden steps, and the landmarks and hierarchy that follow them. */
export class HexEncoding extends CellEncoding<HexMoves, Kernel> {
  readonly #whole: Rectangle = [0, 0, this.moves.store.width - 1, this.moves.store.height - 1];
  /** The passable terrains, cheapest first. */
  readonly #passable = [...this.moves.costs.keys()]
    .filter((terrain) => this.moves.costs[terrain] < Infinity)
    .sort((a, b) => this.moves.costs[a] - this.moves.costs[b]);
  /** The weight of the cheapest cell that is on the map, and whether all weigh the same. */
  #leastWeight = 1;
  #isEven = true;
  override readonly hierarchy: HexHierarchy = new HexHierarchy(
    this,
    this.moves,
    (link) => this.canTake(link),
    () => (this.#isEven ? this.#leastWeight : 0),
  );
  protected override readonly landmarks: Landmarks = new Landmarks(this, {
    terms: () => this.#floodTerms(),
    setTolls: () => inBands([this.#whole], INSPECTED_PIECE, this.kernel.setHexTolls),
    inspectAll: () => inBands([this.#whole], INSPECTED_PIECE, this.kernel.inspectHexes),
    repair: this.kernel.repairHexes,
  });

  protected *takeIn(since: number): Iterator<void> {
    if (since < 0) this.#setUp();
    const stale = since < 0 ? undefined : staleBoxes(this.moves.journal, since);
    const edited = stale?.map(({ min, max }): Rectangle => [min[0], min[1], max[0], max[1]]) ?? [this.#whole];
    this.takeInLinks();
    yield* inBands(edited, this.landmarks.exist ? INSPECTED_PIECE : PIECE, (...band) => this.#encode(...band));
  }

  #setUp(): void {
    const { kernel } = this;
    const { lattice, prices, store } = this.moves;
    kernel.setLengths(...prices.lengths);
    kernel.setUpHexes(store.width, store.height, lattice.inColumns, lattice.isStaggered, lattice.pushesEven);
    lattice.bars.forEach((bar, step) => {
      const [dx, dy] = [lattice.dx[step], lattice.dy[step]];
      kernel.setHexStep(Math.floor(step / 6), step % 6, dx, dy, bar, 1 << directionOf(-dx, -dy));
    });
    this.reserveNodes(kernel.hexPlaceCount());
    this.#priceSteps(0);
  }

  /** Writes what a step into each terrain costs; in fixed point, unless that is 0. */
  #priceSteps(scale: number): void {
    const { stepPrices } = this.moves;
    const table = new Float64Array(this.bytes.buffer, this.kernel.hexPricesAddress(), stepPrices.length);
    for (let at = 0; at < table.length; at++)
      table[at] = scale === 0 ? stepPrices[at] : Math.floor(stepPrices[at] * scale);
  }

  #encode(...rectangle: Rectangle): void {
    const { kernel, landmarks } = this;
    const { store } = this.moves;
    const [minX, minY, maxX, maxY] = rectangle;
    this.hierarchy.tally(rectangle, -1);
    kernel.encodeHexes(minX, minY, maxX, maxY, -1);
    this.#copy(store.cells, kernel.hexTerrainsAddress(), rectangle);
    if (store.barred) this.#copy(store.barred, kernel.hexBarredAddress(), rectangle);
    kernel.encodeHexes(minX, minY, maxX, maxY, 1);
    this.hierarchy.tally(rectangle, 1);
    this.#weigh();
    landmarks.noteEdit((maxX - minX + 1) * (maxY - minY + 1));
    if (!landmarks.exist) return;
    kernel.setHexTolls(minX, minY, maxX, maxY);
    // The moves that may have changed start in the rectangle, next to it, or at a link into it.
    kernel.inspectHexes(minX - 1, minY - 1, maxX + 1, maxY + 1);
    for (let y = minY; y <= maxY && this.linkEnds.size > 0; y++) {
      for (let x = minX; x <= maxX; x++) {
        for (const { from } of store.links.entering(x, y, 0)) kernel.inspectHexes(from[0], from[1], from[0], from[1]);
      }
    }
  }

  #copy(source: Uint8Array, address: number, [minX, minY, maxX, maxY]: Rectangle): void {
    const { width } = this.moves.store;
    const stride = this.kernel.hexRowStride();
    for (let y = minY; y <= maxY; y++) {
      this.bytes.set(source.subarray(y * width + minX, y * width + maxX + 1), address + y * stride + minX);
    }
  }

  #weigh(): void {
    const { costs, prices, store } = this.moves;
    const present = this.#passable.filter((terrain) => this.kernel.hexesOfTerrain(terrain) > 0);
    const [cheapest = -1] = present;
    this.#leastWeight = cheapest < 0 ? prices.leastWeight : prices.weight(costs[cheapest]);
    this.#isEven = costs[cheapest] === costs[present[present.length - 1]];
    this.kernel.setHexGround(this.#isEven ? cheapest : -1, store.barredCount > 0);
  }

  placeAt(x: number, y: number): PlaceNumber {
    return this.kernel.hexPlaceAt(x, y);
  }

  plan({ mayReorder, weight, filter }: Task): Plan {
    const { prices, store } = this.moves;
    // A bound's allowance for links is worked out from the rules, not from the terrains that are on the map.
    const leastWeight = mayReorder && store.links.size === 0 ? this.#leastWeight : prices.leastWeight;
    return { driver: this.kernel.hexSteps, canonical: mayReorder && weight === 1 && !filter, weight, leastWeight };
  }

  override setUp({ handle }: Occupant): void {
    this.kernel.turnHexBoxes(handle);
  }

  protected override overlay({ task }: Occupant, on: boolean): void {
    for (const [x, y] of task.avoided?.points ?? []) this.kernel.setHexAvoided(x, y, on);
  }

  #floodTerms(): FloodTerms {
    const { kernel, moves } = this;
    const { links, barredCount } = moves.store;
    const placeCount = kernel.hexPlaceCount();
    const hasTolls = !this.#isEven && barredCount === 0 && this.linkEnds.size === 0;
    const isTwoWay = (link: CellLink): boolean => moves.leastLinkCost(link.to, link.from) <= moves.linkCost(link);
    return {
      driver: kernel.hexSteps,
      nextUnreached: kernel.nextUnreachedHex,
      placeCount,
      capacity: placeCount,
      symmetric: hasTolls || (this.#isEven && barredCount === 0 && [...links].every(isTwoWay)),
      hasTolls,
      maxScale: 1,
      planFor: (scale) => ({ driver: kernel.hexSteps, canonical: scale === 1, piece: 4 * PIECE_EXPANSIONS }),
      countIn: (scale) => this.#priceSteps(scale),
    };
  }
}

/** Visits rectangles a band of rows at a time, with a pause after about every `piece` cells. */
function* inBands(
  rectangles: readonly Rectangle[],
  piece: number,
  visit: (...band: Rectangle) => void,
): Iterable<void> {
  let done = 0;
  for (const [minX, minY, maxX, maxY] of rectangles) {
    const length = maxX - minX + 1;
    const band = Math.ceil(piece / length);
    for (let y = minY; y <= maxY; y += band) {
      if (done >= piece) {
        done = 0;
        yield;
      }
      const lastY = Math.min(y + band - 1, maxY);
      visit(minX, y, maxX, lastY);
      done += length * (lastY - y + 1) + EDIT_OVERHEAD;
    }
  }
}
