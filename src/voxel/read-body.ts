import { checkBoolean, checkWhole } from '../core/input/checks';
import type { VoxelAgent } from './voxel-moves';
import { MAX_BODY_SIDE } from '../core/input/rules';
import { readSeeThrough } from '../cells/sight';

type Body = Omit<VoxelAgent, 'costs'>;

/** The rules that walkers and flyers share. */
export function readBody(rules: Partial<Body>, usualHeight: number): Body {
  const { diagonal = true, width = 1, height = usualHeight } = rules;
  return {
    diagonal: checkBoolean(diagonal, 'diagonal'),
    width: checkWhole(width, 1, MAX_BODY_SIDE, 'width'),
    height: checkWhole(height, 1, MAX_BODY_SIDE, 'height'),
    seeThrough: readSeeThrough(rules),
  };
}
