import { OPEN, priceOfComparing, WALL } from '../handover';
import { isCell } from '../live-search';
import { Mirror } from './mirror';
import { Node } from './node';
import { WallRows, type SharedRows } from './wall-rows';

/** A node is an object of its own, and takes about this many times as long to compare as a tile. */
const TILES_PER_NODE = 2;

/**
 * What a grid holds. A row is bytes until someone asks for one of its nodes. From then on its nodes are the truth, since
 * their holder may change or replace them at any time, and its bytes are refreshed only for a clone or the mirror.
 */
export class Cells {
  /** Set once the user has given the grid other `nodes`, after which nothing here counts. */
  isDetached = false;
  readonly #walls: WallRows;
  /** The rows of nodes that exist. */
  #nodeRows: (Node[] | undefined)[] | undefined;
  #nodeRowCount = 0;
  /** `grid.nodes`, once it has been read. */
  #table: Node[][] | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
    rows: SharedRows,
    readonly mirror = new Mirror(width, height),
  ) {
    this.#walls = new WallRows(rows);
    // Frameworks that wrap objects in proxies leave a sealed one alone.
    Object.seal(this);
  }

  /** The walls, while no node exists that could say otherwise. */
  get plainRows(): SharedRows | undefined {
    return this.#nodeRows ? undefined : this.#walls.rows;
  }

  holds(x: number, y: number): boolean {
    return isCell(x, y, this.width, this.height);
  }

  /** The cell must be on the grid. */
  isOpen(x: number, y: number): boolean {
    const nodes = this.#existingRow(y);
    return nodes ? !!nodes[x].walkable : this.#walls.rows[y][x] === OPEN;
  }

  setOpen(x: number, y: number, open: boolean): void {
    const nodes = this.#existingRow(y);
    if (nodes) nodes[x].walkable = open;
    else this.#walls.set(x, y, open ? OPEN : WALL);
  }

  nodeRow(y: number): Node[] {
    return this.#existingRow(y) ?? this.#adopt(y, this.#makeRow(y));
  }

  /** A real array, each of whose rows is made when it is first read. */
  get table(): Node[][] {
    if (this.#table) return this.#table;
    const table: Node[][] = [];
    for (let y = 0; y < this.height; y++) {
      const row = this.#nodeRows?.[y];
      const lazy = { get: () => this.nodeRow(y), set: (nodes: Node[]) => void this.#adopt(y, nodes) };
      Object.defineProperty(table, y, row ? plainValue(row) : { ...lazy, enumerable: true, configurable: true });
    }
    return (this.#table = table);
  }

  /** What it would cost to have the mirror show these cells, in live expansions. */
  get priceOfMirror(): number {
    const nodes = this.#nodeRowCount * this.width;
    return this.mirror.priceOf(this.#walls.rows) + priceOfComparing(nodes * TILES_PER_NODE);
  }

  /** The walls as they are now. Later edits leave the result as it is. */
  snapshot(): SharedRows {
    for (let y = 0; this.#nodeRows && y < this.height; y++) {
      const nodes = this.#existingRow(y);
      if (nodes) this.#refresh(y, nodes);
    }
    return this.#walls.share();
  }

  clone(): Cells {
    return new Cells(this.width, this.height, this.snapshot(), this.mirror);
  }

  #existingRow(y: number): Node[] | undefined {
    const row = this.#nodeRows?.[y];
    return row && this.#table ? this.#table[y] : row;
  }

  #makeRow(y: number): Node[] {
    const walls = this.#walls.rows[y];
    const nodes: Node[] = [];
    for (let x = 0; x < this.width; x++) nodes.push(new Node(x, y, walls[x] === OPEN));
    return nodes;
  }

  #adopt(y: number, nodes: Node[]): Node[] {
    (this.#nodeRows ??= new Array(this.height))[y] = nodes;
    this.#nodeRowCount++;
    if (this.#table) Object.defineProperty(this.#table, y, plainValue(nodes));
    return nodes;
  }

  #refresh(y: number, nodes: readonly Node[]): void {
    const before = this.#walls.rows[y];
    for (let x = 0; x < before.length; x++) {
      const terrain = nodes[x].walkable ? OPEN : WALL;
      if (terrain !== before[x]) this.#walls.set(x, y, terrain);
    }
  }
}

/** Describes a property as an assignment would make it. */
export function plainValue(value: unknown): PropertyDescriptor {
  return { value, writable: true, enumerable: true, configurable: true };
}
