import { init, NavMeshQuery, type Vector3 } from 'recast-navigation';
import { generateTiledNavMesh } from 'recast-navigation/generators';
import { OPEN, type Cells } from '../generators/cells';
import type { Cell } from '../harness/query';
import type { Solver } from '../harness/race';

await init();

/** Too high to climb and too low to walk under, so that the floor beside a wall is no ledge and keeps its full width. */
const WALL_HEIGHT = 1.25;
/** Keeps a face from spilling into the voxels beside it. */
const INSET = 0.01;

/** Two voxels to a cell, an agent of no width, and edges as long as they can be, for the fewest polygons. */
const CONFIG = {
  cs: 0.5,
  ch: 0.25,
  tileSize: 128,
  walkableRadius: 0,
  walkableHeight: 8,
  walkableClimb: 1,
  maxEdgeLen: 0,
  minRegionArea: 0,
};
const LIMITS = { maxPathPolys: 4096, maxStraightPathPoints: 1024 };

/** Detour on a mesh that Recast builds of the map. The mesh smooths jagged walls, so its paths may cut their corners. */
export function recast(cells: Cells): Solver<Cell, Vector3[]> & { destroy(): void } {
  const { positions, indices } = toTriangles(cells);
  const { navMesh } = generateTiledNavMesh(positions, indices, CONFIG);
  if (!navMesh) throw new Error('Recast could not build a mesh');
  const query = new NavMeshQuery(navMesh, { maxNodes: 65535 });
  const middle = ([x, z]: Cell): Vector3 => ({ x: x + 0.5, y: 0.25, z: z + 0.5 });
  return {
    inexact: true,
    solve: ({ start, goal }) => query.computePath(middle(start), middle(goal), LIMITS).path,
    costOf(path, { goal }): number {
      const gap = (a: Vector3, b: Vector3): number => Math.hypot(a.x - b.x, a.z - b.z);
      if (path.length === 0 || gap(path[path.length - 1], middle(goal)) > 0.5) return Infinity;
      return path.slice(1).reduce((length, point, index) => length + gap(path[index], point), 0);
    },
    destroy(): void {
      query.destroy();
      navMesh.destroy();
    },
  };
}

/** A level face for each run of a row, with a wall all round. */
function toTriangles(cells: Cells): { positions: number[]; indices: number[] } {
  const { width, height } = cells;
  const isOpen = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && cells.get(x, y) === OPEN;
  const [positions, indices]: number[][] = [[], []];
  for (let y = -1; y <= height; y++) {
    for (let x = -1, end = x; x <= width; x = end) {
      while (end <= width && isOpen(end, y) === isOpen(x, y)) end++;
      const level = isOpen(x, y) ? 0 : WALL_HEIGHT;
      const [left, top, right, bottom, first] = [
        x + INSET,
        y + INSET,
        end - INSET,
        y + 1 - INSET,
        positions.length / 3,
      ];
      positions.push(left, level, top, left, level, bottom, right, level, bottom, right, level, top);
      indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
    }
  }
  return { positions, indices };
}
