import { Grid } from 'wayvox';
import { FormatError, readMap, type GridFile, type ReadMapOptions } from 'wayvox/formats';
import { Board } from './board';
import { TERRAIN } from './terrain';

/** The largest picture that every browser's canvas can hold. */
const MAX_SIDE = 4096;

/**
 * Opens the map among some files. A Tiled map may come with its tilesets and their pictures.
 * @throws Error with a message for the user.
 */
export async function openFiles(files: File[], options: ReadMapOptions): Promise<Board> {
  const { name } = files.find((file) => /\.(tmx|tmj)$/i.test(file.name)) ?? files[0];
  const contents = new Map<string, ArrayBuffer>();
  for (const file of files) contents.set(file.name, await file.arrayBuffer());

  // Dropped files have no folders, so a tileset is known by its name alone.
  const readFile = (path: string): ArrayBuffer | undefined => contents.get(path.replace(/.*[/\\]/, ''));
  const { map, size } = readGrid(contents.get(name)!, name, { ...options, readFile });
  const [width, height] = size;
  if (width > MAX_SIDE || height > MAX_SIDE) {
    throw new Error(`${name}: the map is ${width} × ${height}; this page draws at most ${MAX_SIDE} cells a side`);
  }
  // Each solid tile has a terrain id of its own, which here would be taken for road, mud or water.
  const data = map.read([0, 0], size).map((terrain) => (terrain === 0 ? TERRAIN.open : TERRAIN.wall));
  return new Board(Grid.from({ width, height, data }), name);
}

function readGrid(content: ArrayBuffer, name: string, options: ReadMapOptions): GridFile {
  try {
    const file = readMap(content, name, options);
    if (file.kind === 'grid') return file;
    const kind = file.kind === 'voxels' ? 'voxels' : 'a graph';
    throw new Error(`${name}: this file holds ${kind}, and this page opens grids; try "npx wayvox path" on it`);
  } catch (error) {
    if (!(error instanceof FormatError) || error.settledBy.length === 0) throw error;
    throw new Error(`${name}: ${error.reason}. List what is open or solid in the box under "Open a file".`);
  }
}
