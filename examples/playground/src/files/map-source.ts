import { Grid } from 'wayvox';
import { readMap, type GridFile, type ReadMapOptions } from 'wayvox/formats';
import { TERRAIN } from '../board/terrain';
import { Hexagons, SQUARES, type Tiling } from '../board/tiling';

/** What the user says blocks. With no names, it is left to the file's format. */
export interface TileChoice {
  option: 'passable' | 'blocked' | 'layers';
  names: string[];
}

export const NO_CHOICE: TileChoice = { option: 'passable', names: [] };

/** The largest picture that every browser's canvas can hold. */
const MAX_SIDE = 4096;
/** The tiles of a drawing that could not be typed into a list. */
const SPELLINGS = new Map([
  [' ', 'space'],
  [',', 'comma'],
]);

/** A file that holds a grid. It is kept, so that it can be read again with another choice of what blocks. */
export class MapSource {
  /** Its tile ids, characters or colours. */
  readonly tiles: string[];
  /** Only a Tiled map has any. */
  readonly layers: string[];
  readonly tiling: Tiling;
  /** The tiles as the file has them, by the names in `tiles`. */
  private readonly symbols: Map<string, string>;

  /** @throws Error with a message for the user, if no choice could open the file. */
  constructor(
    readonly name: string,
    private readonly content: ArrayBuffer,
  ) {
    // With nothing blocked there is nothing in doubt, so this lists the tiles of any file that is sound.
    const { size, legend, layout, layers = [] } = this.parse({ blocked: [] });
    if (Math.max(...size) > MAX_SIDE) {
      throw new Error(`${name}: the map is ${size.join(' × ')}; this page draws at most ${MAX_SIDE} cells a side`);
    }
    this.symbols = new Map(Object.keys(legend).map((symbol) => [SPELLINGS.get(symbol) ?? symbol, symbol]));
    this.tiling = layout ? new Hexagons(layout) : SQUARES;
    this.tiles = [...this.symbols.keys()];
    this.layers = layers.filter(({ type }) => type === 'tiles').map((layer) => layer.name);
  }

  /**
   * The map as open ground and walls.
   * @throws Error if the choice names what the map does not have, or FormatError if it leaves a doubt.
   */
  read({ option, names }: TileChoice): Grid {
    const listed = option === 'layers' ? names : names.map((tile) => this.symbolOf(tile));
    const { map, size } = this.parse(listed.length > 0 ? { [option]: listed } : {});
    // Each solid tile has a terrain id of its own, which here would be taken for road, mud or water.
    const data = map.read([0, 0], size).map((terrain) => (terrain === 0 ? TERRAIN.open : TERRAIN.wall));
    return Grid.from({ width: map.width, height: map.height, data });
  }

  private symbolOf(tile: string): string {
    // Letter case tells the tiles of a drawing apart, but not colours or words.
    const symbol = this.symbols.get(tile.length > 1 ? tile.toLowerCase() : tile);
    if (symbol === undefined) throw new Error(`${this.name} has no tile "${tile}". Its tiles are under the list.`);
    return symbol;
  }

  private parse(options: ReadMapOptions): GridFile {
    const file = readMap(this.content, this.name, options);
    if (file.kind === 'grid') return file;
    const kind = { voxels: 'voxels', graph: 'a graph' }[file.kind];
    throw new Error(`${this.name}: this file holds ${kind}, and this page opens grids`);
  }
}
