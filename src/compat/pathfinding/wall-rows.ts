import { WALL } from '../handover';

/** Rows of `OPEN` and `WALL` that never change, so the same row object always means the same cells. */
export type SharedRows = readonly Uint8Array[];

/** Indexed `[y][x]`. Any truthy value is a wall. */
export type Matrix = ArrayLike<ArrayLike<unknown>>;

export function rowsOf(width: number, height: number, matrix: Matrix | undefined): SharedRows {
  if (matrix === undefined) return new Array<Uint8Array>(height).fill(new Uint8Array(width));
  if (matrix.length !== height || matrix[0].length !== width) throw new Error('Matrix size does not fit');
  const rows: Uint8Array[] = [];
  for (let y = 0; y < height; y++) {
    const values = matrix[y];
    const row = new Uint8Array(width);
    for (let x = 0; x < width; x++) if (values[x]) row[x] = WALL;
    rows.push(row);
  }
  return rows;
}

/** A grid's walls, shared with its clones and its mirror, and copied a row at a time when written. */
export class WallRows {
  /** The rows as they were last shared. Wherever `rows` holds another object, that one is ours to write. */
  #shared: SharedRows;

  constructor(public rows: SharedRows) {
    this.#shared = rows;
  }

  set(x: number, y: number, terrain: number): void {
    if (this.rows[y][x] === terrain) return;
    if (this.rows === this.#shared) this.rows = this.rows.slice();
    const rows = this.rows as Uint8Array[];
    if (rows[y] === this.#shared[y]) rows[y] = rows[y].slice();
    rows[y][x] = terrain;
  }

  share(): SharedRows {
    return (this.#shared = this.rows);
  }
}
