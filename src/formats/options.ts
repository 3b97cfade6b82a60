import type { FileInput } from './input/file-input';
import { inFile } from './input/format-error';
import { quote } from './input/printable';

/** What every reader takes. */
export interface FileOptions {
  /** The file's name, for error messages. */
  name?: string;
}

/** Which tile ids, characters, colours or node names block. A `*` at one end of a name stands for any text. */
export interface TerrainOptions extends FileOptions {
  /** These are open, besides those that the format leaves open. */
  passable?: readonly (string | number)[];
  /** Only these block. */
  blocked?: readonly (string | number)[];
}

/** For a format whose files name others. */
export interface OtherFileOptions extends FileOptions {
  /** Gives the content of another file by its path from this file's folder, or `undefined` if there is none. */
  readFile?: (path: string) => FileInput | undefined;
}

/** What blocks in a Tiled map. Tile ids are the global ones without flip flags; 0 is a cell with no tile. */
export interface TiledOptions extends TerrainOptions, OtherFileOptions {
  /** Only tiles in these layers or groups block. Default: all tile layers. */
  layers?: readonly string[];
  /** Only tiles with this property block (and those in `blocked`): `'solid'` where it is true, or `'kind=wall'`. */
  property?: string;
}

/** What to read of an LDtk project. `passable` and `blocked` take the identifiers of values, or their numbers. */
export interface LdtkOptions extends TerrainOptions, OtherFileOptions {
  /** A level's identifier, its iid, or its position in the project from 0. Default: the only one. */
  level?: string | number;
  /** Only values in these IntGrid layers block. Default: all of them. */
  layers?: readonly string[];
}

/** Options for a ROS map, whose names are `free`, `occupied`, `unknown` and the percentages between. */
export interface RosOptions extends TerrainOptions, OtherFileOptions {}

/** Options for a MagicaVoxel file. */
export interface MagicaVoxelOptions extends TerrainOptions {
  /** Which model to read of a file that has several and no scene, from 0. Default 0. */
  frame?: number;
}

/** Options for a DIMACS graph. */
export interface DimacsOptions extends FileOptions {
  /** The content of the .co file. Without it every waypoint is at `[0, 0]`, and searches are slower. */
  coordinates?: FileInput;
}

/** The options of all readers. Each format takes those that concern it. */
export type ReadMapOptions = Omit<TiledOptions & LdtkOptions & MagicaVoxelOptions & DimacsOptions, 'name'>;

type Expectation = [description: string, holds: (value: unknown) => boolean];

const isText = (value: unknown): boolean => typeof value === 'string';
const isIndex = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 0;
const SYMBOLS: Expectation = [
  'an array of names or ids',
  (value) => Array.isArray(value) && value.every((item) => isText(item) || Number.isInteger(item)),
];
const EXPECTED: Record<keyof ReadMapOptions | 'name', Expectation> = {
  name: ['a string', isText],
  passable: SYMBOLS,
  blocked: SYMBOLS,
  layers: ['an array of names', (value) => Array.isArray(value) && value.every(isText)],
  level: ['a name, or a whole number from 0', (value) => isText(value) || isIndex(value)],
  property: ['a string', isText],
  readFile: ['a function', (value) => typeof value === 'function'],
  frame: ['a whole number from 0', isIndex],
  coordinates: ["a file's text or bytes", (value) => isText(value) || (typeof value === 'object' && value !== null)],
};

/** The name of an option of some reader. */
export type OptionName = keyof typeof EXPECTED;

/** The options in {@link TerrainOptions} that choose what blocks. */
export const TERRAIN_OPTIONS: readonly OptionName[] = ['passable', 'blocked'];

/** Checks a reader's options, of which it `takes` these and `name`, and runs it with the file named in refusals. */
export function runReader<Result>(options: FileOptions, takes: readonly OptionName[], read: () => Result): Result {
  if (typeof options !== 'object' || options === null) {
    throw new TypeError(`expected an object of options, but got ${quote(options)}`);
  }
  const known: OptionName[] = ['name', ...takes];
  for (const [key, value] of Object.entries(options)) {
    const option = known.find((name) => name === key);
    if (!option) throw new TypeError(`unknown option ${quote(key)}; this reader takes ${known.join(', ')}`);
    const [description, holds] = EXPECTED[option];
    if (value !== undefined && !holds(value)) throw new TypeError(`${key} must be ${description}, not ${quote(value)}`);
  }
  return inFile(options.name, read);
}
