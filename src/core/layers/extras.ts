import type { Moves, Place } from '../moves/moves';
import { PointSet, type Obstacles } from '../moves/point-set';
import { STOP_SIZE, type Route } from '../moves/route';
import type { Budget, Job } from '../slices/budget';
import type { Handle } from '../wasm/kernel';
import { KernelLayers } from './kernel-layers';
import type { LayerCells } from './layer-cells';
import type { LayerHost } from './layer-host';
import { Zones } from './zone';

/** Zones of up to this many tiles are avoided point by point, which needs no copy of a map's planes. */
const MAX_LISTED_TILES = 2;
/** An expansion on the js engine takes about as long as marking this many cells of a zone in a kernel. */
const CELLS_PER_EXPANSION = 32;
/** Fewer expansions than this would end too few searches. */
const MIN_TRY = 32;

type Host = LayerHost & { layers: KernelLayers | undefined };

interface HostEngine {
  withEncoding<Result>(work: (encoding: Host) => Result): Result;
}

/** The layers of one query, as its agent pays for them. All that the searches need of layers goes through here. */
export class Extras {
  /** What the layers block, unless that is listed among the points to avoid. */
  zones: Zones | undefined;
  #shownVersion = -1;

  constructor(
    readonly layers: readonly LayerCells[],
    private readonly moves: Moves,
  ) {}

  /** It rises with every edit of a layer. */
  get version(): number {
    return this.layers.reduce((sum, layer) => sum + layer.version, 0);
  }

  /** How many tiles the layers have anything in. */
  get tileCount(): number {
    return this.layers.reduce((sum, layer) => sum + layer.tiles.size, 0);
  }

  /** What a body pays for entering a position, unrounded. What is blocked is no part of it. */
  costAt(x: number, y: number, z: number): number {
    let cost = 0;
    for (const layer of this.layers) cost += layer.highest(x, y, z, this.moves.body);
    return cost;
  }

  /** The same in a search's units, rounded as in the kernel's tables. */
  unitsAt(x: number, y: number, z: number): number {
    const { body, unit } = this.moves;
    let units = 0;
    for (const layer of this.layers) units += Math.fround(layer.highest(x, y, z, body) * unit);
    return units;
  }

  costOf(places: readonly Place[]): number {
    return places.slice(1).reduce((cost, place) => cost + this.costAt(...place), 0);
  }

  /** A route has a stop at every place with an extra, since no search skips those. */
  price(route: Route): number {
    let cost = 0;
    for (let at = STOP_SIZE; at < route.length; at += STOP_SIZE) {
      const [x, y, z] = [route[at], route[at + 1], route[at + 2]];
      const stays = x === route[at - STOP_SIZE] && y === route[at - STOP_SIZE + 1] && z === route[at - STOP_SIZE + 2];
      if (!stays) cost += this.costAt(x, y, z);
    }
    return cost;
  }

  /** The points to avoid, and with them what the layers block now. @param setOf leaves out points that do not count */
  avoiding(
    avoid: readonly Place[],
    start: Place | undefined,
    setOf: (points: readonly Place[], others?: Obstacles) => PointSet | undefined,
  ): PointSet | undefined {
    const { moves } = this;
    const all = this.layers.flatMap((layer) => (start ? layer.zone?.without(start, moves.body) : layer.zone) ?? []);
    if (all.length === 0) return setOf(avoid);
    const zones = new Zones(all, moves.body, (point) => moves.contains(point));
    const isSmall = all.reduce((tiles, { masks }) => tiles + masks.size, 0) <= MAX_LISTED_TILES;
    if (isSmall) return setOf([...avoid, ...zones.points]);
    this.zones = zones;
    return setOf(avoid, zones) ?? new PointSet([], moves.body, zones);
  }

  /** Whether the kernel still has the layers as they are. */
  get isShown(): boolean {
    return this.#shownVersion === this.version;
  }

  /**
   * A kernel with no planes marks every cell of the zones for each search, where the js engine reads them as it goes. So
   * a job for the js engine gets as long as the marking would take. Returns its result, if that was long enough.
   */
  tryWithout<Result>(engine: HostEngine, jobOn: (budget: Budget) => Job<Result>): Result | undefined {
    const cells = this.zones?.all.reduce((sum, { size }) => sum + size, 0) ?? 0;
    const expansions = Math.floor(cells / CELLS_PER_EXPANSION);
    if (expansions < MIN_TRY || engine.withEncoding(({ planes }) => planes)) return undefined;
    const job = jobOn({ expansions, timed: false });
    const step = job.next();
    job.return(undefined as Result);
    return step.done ? step.value : undefined;
  }

  /**
   * Brings the kernel's copy of the layers up to date, and pauses between short pieces of that.
   *
   * @param mayJump whether the searches to come may reorder their work
   */
  *sendTo(engine: HostEngine, mayJump: boolean): Job<void> {
    let first: Host | undefined;
    let work: Iterator<void> | undefined;
    const doPiece = (encoding: Host): boolean => {
      work ??= (encoding.layers ??= new KernelLayers(encoding)).takeIn(this, mayJump);
      // An encoding that has taken over during a pause is left to the search.
      return encoding === (first ??= encoding) && !work.next().done;
    };
    while (engine.withEncoding(doPiece)) yield;
  }

  /** Brings the kernel's copy of the layers up to date, and has a search use it. */
  show(host: Host, handle: Handle, mayJump: boolean): void {
    (host.layers ??= new KernelLayers(host)).show(this, handle, mayJump);
    this.#shownVersion = this.version;
  }

  /** Whether jumps can read the planes that hold these layers. */
  allowsJumps(host: Host): boolean {
    return (host.layers ??= new KernelLayers(host)).allowsJumps();
  }
}
