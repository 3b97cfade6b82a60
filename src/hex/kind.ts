import type { FinderKind } from '../core/kind';
import { GRID_MAP } from '../grid/kind';
import type { Grid } from '../grid/map/grid';
import { HEX_RULES, HexFinder, type HexRules } from './hex-finder';

export const HEX_FINDER: FinderKind<Grid> = {
  name: 'hex',
  map: GRID_MAP,
  rules: HEX_RULES,
  create: (map, rules) => new HexFinder(map, rules as HexRules),
};
