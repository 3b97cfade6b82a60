import type { Grid } from '../grid/map/grid';
import { Lattice } from '../hex/geometry/lattice';
import { Pixels } from '../hex/geometry/pixels';
import type { HexFinder } from '../hex/hex-finder';
import type { VoxelWorld } from '../voxel/map/voxel-world';
import type { WaypointGraph } from '../graph/map/waypoint-graph';
import { Canvas, type Colour, type Pixel } from './canvas';

type Points = readonly (readonly number[])[];

const OPEN: Colour = [246, 244, 238];
const COSTLY: Colour = [214, 196, 150];
const SOLID: Colour = [52, 58, 70];
const LINK: Colour = [170, 175, 185];
const PATH: Colour = [226, 62, 62];
const START: Colour = [30, 160, 80];
const GOAL: Colour = [40, 110, 230];

/** Small maps are enlarged to about this many pixels a side. */
const PICTURE_SIDE = 1024;
const LARGEST_CELL = 32;
const SMALLEST_OUTLINED = 8;
/** The length of a regular hexagon that is 1 from side to side. */
const TIP_TO_TIP = 2 / Math.sqrt(3);

/**
 * Draws a grid and a path as PNG bytes: the path red, from a green start to a blue goal.
 * Terrains that `costs` makes passable are sandy.
 */
export function drawGrid(grid: Grid, points: Points, costs: Readonly<Record<number, number>> = {}): Uint8Array {
  const { width, height } = grid;
  const terrains = grid.read([0, 0], [width, height]);
  const colours = terrainColours(costs);
  return drawCells(width, height, (index) => colours[terrains[index]], points);
}

/** Draws a finder's map as regular hexagons, in the same colours. */
export function drawHexagons({ map, rules }: HexFinder, points: Points): Uint8Array {
  const { width, height } = map;
  const lattice = new Lattice(rules.layout);
  // In an axial map each row is pushed further, so the picture is a parallelogram.
  const across = width + (lattice.isStaggered ? 1 : height / 2);
  const cell = Math.min(LARGEST_CELL, Math.max(1, Math.floor(PICTURE_SIDE / Math.max(across, height))));
  const tile = lattice.inColumns ? [cell * TIP_TO_TIP, cell] : [cell, cell * TIP_TO_TIP];
  const pixels = new Pixels(lattice, tile, undefined);
  const [right, bottom] = pixels.middleOf(width - 1, height - 1);
  const canvas = new Canvas(Math.ceil(right + cell), Math.ceil(bottom + cell));
  const terrains = map.read([0, 0], [width, height]);
  const colours = terrainColours(rules.costs);
  const indexAt = (left: number, top: number): number => {
    const [x, y] = pixels.cellAt(left + 0.5, top + 0.5);
    return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
  };
  for (let top = 0; top < canvas.height; top++) {
    for (let left = 0; left < canvas.width; left++) {
      const index = indexAt(left, top);
      const isSide =
        cell >= SMALLEST_OUTLINED && (index !== indexAt(left + 1, top) || index !== indexAt(left, top + 1));
      if (isSide || index >= 0) canvas.square([left, top], 1, isSide ? LINK : colours[terrains[index]]);
    }
  }
  return finish(
    canvas,
    points.map(([x, y]) => pixels.middleOf(x, y)),
    Math.max(3, Math.round(cell / 5)),
  );
}

function terrainColours(costs: Readonly<Record<number, number>>): Colour[] {
  return Array.from({ length: 256 }, (_, terrain) => {
    if ((costs[terrain] ?? (terrain === 0 ? 1 : Infinity)) === Infinity) return SOLID;
    return terrain === 0 ? OPEN : COSTLY;
  });
}

/** Draws a box of voxels from above, with x to the right and z down. The higher a column, the darker. */
export function drawVoxels(world: VoxelWorld, [sizeX, sizeY, sizeZ]: readonly number[], points: Points): Uint8Array {
  const [left, bottom, back] = world.origin ?? [0, 0, 0];
  const heights = new Uint32Array(sizeX * sizeZ);
  for (let y = 0; y < sizeY; y++) {
    const level = world.read([left, bottom + y, back], [sizeX, 1, sizeZ]);
    for (let index = 0; index < level.length; index++) if (level[index] !== 0) heights[index] = y + 1;
  }
  const colourAt = (index: number): Colour => (heights[index] ? blend(COSTLY, SOLID, heights[index] / sizeY) : OPEN);
  const fromAbove = points.map(([x, , z]) => [x - left, z - back]);
  return drawCells(sizeX, sizeZ, colourAt, fromAbove);
}

/** Draws waypoints and their links, with y up as on a street map. Of three coordinates, z is left out. */
export function drawGraph(graph: WaypointGraph<2>, path: readonly number[]): Uint8Array {
  const min = [Infinity, Infinity];
  const max = [-Infinity, -Infinity];
  const ids = graph.ids();
  for (const id of ids) {
    graph.position(id).forEach((value, axis) => {
      min[axis] = Math.min(min[axis], value);
      max[axis] = Math.max(max[axis], value);
    });
  }
  const margin = 16;
  const scale = PICTURE_SIDE / (Math.max(max[0] - min[0], max[1] - min[1]) || 1);
  const pixelOf = (id: number): Pixel => {
    const [x, y] = graph.position(id);
    return [margin + (x - min[0]) * scale, margin + (max[1] - y) * scale];
  };
  const side = (axis: number): number => Math.ceil((max[axis] - min[axis]) * scale) + 2 * margin;
  const canvas = new Canvas(side(0), side(1));
  for (const id of ids) {
    for (const neighbor of graph.neighbors(id)) canvas.line(pixelOf(id), pixelOf(neighbor), 1, LINK);
  }
  return finish(canvas, path.map(pixelOf), 3);
}

function drawCells(width: number, height: number, colourAt: (index: number) => Colour, points: Points): Uint8Array {
  const cell = Math.min(LARGEST_CELL, Math.max(1, Math.floor(PICTURE_SIDE / Math.max(width, height))));
  const canvas = new Canvas(width * cell, height * cell);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) canvas.square([x * cell, y * cell], cell, colourAt(y * width + x));
  }
  const pixels = points.map(([x, y]): Pixel => [(x + 0.5) * cell, (y + 0.5) * cell]);
  return finish(canvas, pixels, Math.max(3, Math.round(cell / 5)));
}

function finish(canvas: Canvas, path: readonly Pixel[], thickness: number): Uint8Array {
  for (let index = 1; index < path.length; index++) canvas.line(path[index - 1], path[index], thickness, PATH);
  if (path.length > 0) {
    canvas.dot(path[0], 3 * thickness, START);
    canvas.dot(path[path.length - 1], 3 * thickness, GOAL);
  }
  return canvas.toPng();
}

function blend(from: Colour, to: Colour, share: number): Colour {
  const mix = (channel: number): number => from[channel] + (to[channel] - from[channel]) * share;
  return [mix(0), mix(1), mix(2)];
}
