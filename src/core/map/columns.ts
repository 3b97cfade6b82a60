/** The types of array that a copy of a map is made of. */
export type ColumnType = typeof Uint8Array | typeof Int16Array | typeof Int32Array | typeof Float64Array;
export type Column = Uint8Array | Int16Array | Int32Array | Float64Array;

/**
 * The name and type of each array in a copy. Saved files hold them, as docs/storage-format.md lays down, so a name never
 * changes its type or meaning. Something new gets a new column, which is empty in maps that do not use it.
 */
export type Layout = Readonly<Record<string, ColumnType>>;

/** A whole map as flat arrays. It follows from what the map holds, never from how it came to hold it. */
export type Columns<Names extends Layout = Layout> = { readonly [Name in keyof Names]: Names[Name]['prototype'] };

/** The column, or an empty one if it holds nothing but the usual value. */
export function unlessAll<Values extends Column>(usual: number, column: Values): Values {
  for (let at = 0; at < column.length; at++) if (column[at] !== usual) return column;
  return column.slice(0, 0) as Values;
}
