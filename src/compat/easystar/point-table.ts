/** Values at some cells, whatever the size of the grid. Coordinates may be numeric strings. */
export class PointTable<Value> {
  size = 0;
  #rows: (Map<number, Value> | undefined)[] = [];

  /** @param editedRows receives the y of every edit */
  constructor(private readonly editedRows?: Set<number>) {}

  get(x: number, y: number): Value | undefined {
    return this.size === 0 ? undefined : this.#rows[y]?.get(x);
  }

  set(x: number, y: number, value: Value): void {
    const row = (this.#rows[+y] ??= new Map());
    if (!row.has(+x)) this.size++;
    row.set(+x, value);
    this.editedRows?.add(+y);
  }

  delete(x: number, y: number): void {
    if (!this.#rows[+y]?.delete(+x)) return;
    this.size--;
    this.editedRows?.add(+y);
  }

  clear(): void {
    for (const y of Object.keys(this.#rows)) this.editedRows?.add(+y);
    this.#rows = [];
    this.size = 0;
  }
}
