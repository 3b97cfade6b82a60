// Where a goal may have gained or lost places, for a field to repair.
import type { Box } from '../map/boxes';
import { changesBetween, leastIn } from '../moves/box-tree';
import type { BoundBox, Moves, Place } from '../moves/moves';
import type { GoalTree, Part } from './goal-list';

/** Visits the box of each part that came or went. Returns false if one has none, as an area of a graph has not. */
export function noteChangedParts(moves: Moves, old: GoalTree, now: GoalTree, note: (box: Box) => void): boolean {
  const { gone, come } = changesBetween(old, now);
  return [...gone, ...come].every((part) => notePart(moves, part, note));
}

/** Visits the box of each `visible` part whose lines of sight may cross these edited cells. */
export function noteSightAcross(moves: Moves, tree: GoalTree, edited: Box, note: (box: Box) => void): void {
  // A line runs from the body's first cell, and touches the cells beside it.
  const margin = Math.max(...moves.body) + 2;
  const gapTo = ({ min, max, extra }: BoundBox): number =>
    Math.max(...min.map((low, axis) => Math.max(low - edited.max[axis], edited.min[axis] - max[axis]))) + extra;
  if (moves.boxOf) leastIn(tree, gapTo, margin, (part) => part.area?.visible && notePart(moves, part, note));
}

function notePart(moves: Moves, { place, area }: Part, note: (box: Box) => void): boolean {
  const box = area ? moves.boxOf?.(moves.fit(area)) : { min: place as Place, max: place as Place };
  if (box) note(box);
  return box !== undefined;
}
