import type { FinderKind } from '../core/kind';
import { GRID_MAP } from '../grid/kind';
import type { Grid } from '../grid/map/grid';
import { ANY_ANGLE_RULES, AnyAngleFinder } from './any-angle-finder';

export const ANY_ANGLE_FINDER: FinderKind<Grid> = {
  name: 'any-angle',
  map: GRID_MAP,
  rules: ANY_ANGLE_RULES,
  create: (map, rules) => new AnyAngleFinder(map, rules),
};
