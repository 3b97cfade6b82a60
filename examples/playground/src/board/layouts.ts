// The generated maps. The same seed gives the same map.
import { Grid, type Point2 } from 'wayvox';
import { hash, noise } from './noise';
import { TERRAIN } from './terrain';

const { open, wall, road, mud, water } = TERRAIN;

/** Makes a grid with the terrain of one layout. `unit` is the size of its features, in cells. */
type Layout = (size: Point2, unit: number, seed: number) => Grid;

const caves: Layout = (size, unit, seed) =>
  tabulate(size, (x, y) => {
    const height = noise(x / unit, y / unit, seed);
    // The band around one height is a web of tunnels, which joins most of the chambers.
    const isTunnel = Math.abs(noise(x / unit / 1.5, y / unit / 1.5, seed + 1) - 0.5) < 0.035;
    return height < 0.42 || isTunnel ? open : wall;
  });

const wilderness: Layout = (size, unit, seed) =>
  tabulate(size, (x, y) => {
    const height = noise(x / unit / 2, y / unit / 2, seed);
    if (height > 0.66) return wall;
    if (height < 0.32) return water;
    if (Math.abs(noise(x / unit / 6, y / unit / 6, seed + 1) - 0.5) < 0.007) return road;
    return height < 0.39 ? mud : open;
  });

const rooms: Layout = (size, unit, seed) => {
  const side = Math.round(unit * 0.8);
  const thickness = Math.ceil(side / 12);
  const door = Math.ceil(side / 4);
  /** Whether a cell is in one of the walls that run in one direction. Some are missing, and most have a door. */
  const isWall = (across: number, along: number, salt: number): boolean => {
    if (across % side >= thickness) return false;
    const [row, column] = [Math.floor(across / side), Math.floor(along / side)];
    const kind = hash(row, column, seed + salt);
    const pastDoor =
      (along % side) - thickness - Math.floor(hash(row, column, -seed - salt) * (side - thickness - door));
    return kind > 0.25 && (kind > 0.7 || pastDoor < 0 || pastDoor >= door);
  };
  return tabulate(size, (x, y) => (isWall(x, y, 0) || isWall(y, x, 1) ? wall : open));
};

/** Digs depth first, so there is exactly one way between two junctions. */
const maze: Layout = ([width, height], unit, seed) => {
  const thickness = Math.ceil(unit / 16);
  const pitch = 3 * thickness;
  const far = pitch - thickness - 1;
  const grid = new Grid(width, height);
  grid.fill([0, 0], [width - 1, height - 1], wall);
  const isUndug = ([x, y]: Point2): boolean =>
    x > 0 && y > 0 && grid.contains([x + far + 1, y + far + 1]) && grid.get([x, y]) === wall;

  const trail: Point2[] = [[thickness, thickness]];
  while (trail.length > 0) {
    const [x, y] = trail[trail.length - 1];
    const ways = [-pitch, pitch]
      .flatMap((step): Point2[] => [
        [x + step, y],
        [x, y + step],
      ])
      .filter(isUndug);
    if (ways.length === 0) {
      trail.pop();
      continue;
    }
    const [toX, toY] = ways[Math.floor(hash(x, y, seed) * ways.length)];
    grid.fill([Math.min(x, toX), Math.min(y, toY)], [Math.max(x, toX) + far, Math.max(y, toY) + far], open);
    trail.push([toX, toY]);
  }
  return grid;
};

const empty: Layout = (size) => new Grid(...size);

const LAYOUTS = { caves, wilderness, rooms, maze, empty };

export type LayoutName = keyof typeof LAYOUTS;

/** A map in the proportions of 8 to 5. A wider one has both larger features and more of them. */
export function generate(layout: LayoutName, width: number, seed: number): Grid {
  return LAYOUTS[layout]([width, (width * 5) / 8], 1.4 * Math.sqrt(width), seed);
}

function tabulate([width, height]: Point2, terrainAt: (x: number, y: number) => number): Grid {
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) data[y * width + x] = terrainAt(x, y);
  }
  return Grid.from({ width, height, data });
}
