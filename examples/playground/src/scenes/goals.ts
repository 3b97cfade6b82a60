// Turns the controls into the goals that the library takes.
import type { Goal, GridFinder, HexFinder, Point2 } from 'wayvox';
import type { Board } from '../board/board';
import { choiceOf, numberOf } from '../page/controls';
import type { Pen } from '../page/pen';
import { GOAL_COLOUR, type Pin } from '../page/pins';

type GoalKind = 'point' | 'near' | 'awayFrom' | 'anyOf';

/** Where the agent can stand by a pin, so that the path holds while the pin is dragged across a wall. */
export function placeBy(pin: Pin, finder: GridFinder | HexFinder): Point2 {
  return finder.nearest(pin.cell) ?? pin.cell;
}

export function readGoal({ goals }: Board, finder: GridFinder): Goal<Point2> {
  switch (choiceOf<GoalKind>('goal')) {
    case 'point':
      return placeBy(goals[0], finder);
    case 'near':
      return { near: goals[0].cell, within: numberOf('distance') };
    case 'awayFrom':
      return { awayFrom: goals[0].cell, distance: numberOf('distance') };
    case 'anyOf':
      return { anyOf: goals.map((pin) => placeBy(pin, finder)) };
  }
}

export function goalPins({ goals }: Board): Pin[] {
  return choiceOf<GoalKind>('goal') === 'anyOf' ? goals : [goals[0]];
}

export function goalHasDistance(): boolean {
  return ['near', 'awayFrom'].includes(choiceOf<GoalKind>('goal'));
}

export function drawGoal(pen: Pen, { goals }: Board): void {
  if (goalHasDistance()) pen.circle(goals[0].cell, numberOf('distance'), GOAL_COLOUR);
}
