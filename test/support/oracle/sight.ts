import { GridModel } from './grid-model';
import { terrainCost } from './space';
import { OUTSIDE, type VoxelModel } from './voxel-model';
import { costsWithClimb, type WalkRules } from './walk-space';

/** What hides things on a map. */
export interface View {
  isOpaque(cell: number[]): boolean;
  /** Whether a thin wall parts two adjacent cells. */
  isParted(a: number[], b: number[]): boolean;
}

/** Nothing off the map hides anything. */
export function viewOf(model: GridModel | VoxelModel, rules: WalkRules): View {
  const costs = costsWithClimb(rules);
  const hides = (terrain = OUTSIDE) => terrain !== OUTSIDE && terrainCost(costs, terrain) === Infinity;
  if (!(model instanceof GridModel)) return { isOpaque: (cell) => hides(model.terrainAt(cell)), isParted: () => false };
  const bars = ([x, y]: number[], to: number[]) => !model.allows(x, y, to[0] - x, to[1] - y);
  return { isOpaque: ([x, y]) => hides(model.terrainAt(x, y)), isParted: (a, b) => bars(a, b) && bars(b, a) };
}

/**
 * Sight by exact geometry. The cells that the line between two middles touches are those it enters and those it grazes.
 * It is clear if they hold a chain, from side to side and never backward, that nothing hides.
 */
export function sees(view: View, from: number[], to: number[]): boolean {
  const travel = to.map((end, axis) => end - from[axis]);
  const axes = [...travel.keys()].filter((axis) => travel[axis] !== 0);
  // Time runs from 0 to `whole`, so that the line meets every side of a cell at a whole time.
  const whole = axes.reduce((product, axis) => product * Math.abs(travel[axis]), 2);
  const timeAt = (cell: number[], axis: number, side: number) =>
    ((2 * Math.abs(cell[axis] - from[axis]) + side) * whole) / (2 * Math.abs(travel[axis]));
  const timeIn = (cell: number[]) =>
    Math.min(whole, ...axes.map((axis) => timeAt(cell, axis, 1))) -
    Math.max(0, ...axes.map((axis) => timeAt(cell, axis, -1)));

  const failed = new Set<string>();
  const leadsOn = (cell: number[], entered: number[]): boolean => {
    if (cell.every((value, axis) => value === to[axis])) return true;
    if (failed.has(`${cell}`) || (cell !== from && view.isOpaque(cell))) return false;
    const isClear = axes.some((axis) => {
      const next = cell.map((value, other) => value + (other === axis ? Math.sign(travel[axis]) : 0));
      if (timeIn(next) < 0 || view.isParted(cell, next)) return false;
      return timeIn(next) === 0 ? leadsOn(next, entered) : !view.isParted(entered, next) && leadsOn(next, next);
    });
    if (!isClear) failed.add(`${cell}`);
    return isClear;
  };
  return leadsOn(from, from);
}
