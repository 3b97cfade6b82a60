import type { Diagonal, GridRules } from 'wayvox';
import { choiceOf, numberOf } from '../page/controls';
import { TERRAIN } from './terrain';

/** The rules that every scene on a grid has controls for. */
export function readRules(): Required<Pick<GridRules, 'diagonal' | 'costs'>> {
  return {
    diagonal: choiceOf<Diagonal>('diagonal'),
    costs: { [TERRAIN.road]: numberOf('road'), [TERRAIN.mud]: numberOf('mud'), [TERRAIN.water]: numberOf('water') },
  };
}
