import type { FinderKind, MapKind } from '../core/kind';
import { STORE } from '../core/map/store';
import { GRID_RULES, GridFinder } from './grid-finder';
import { Grid } from './map/grid';
import { copyGrid, GRID_LAYOUT, restoreGrid } from './map/grid-columns';
import { applyGridPatch, patchGrid, type GridPatch } from './map/grid-patch';

export const GRID_MAP: MapKind<Grid, GridPatch, typeof GRID_LAYOUT> = {
  name: 'grid',
  layout: GRID_LAYOUT,
  owns: (map) => map instanceof Grid,
  copy: (map) => copyGrid(map[STORE]),
  restore: restoreGrid,
  patch: (map, since) => patchGrid(map[STORE], since),
  apply: (map, patch) => applyGridPatch(map[STORE], patch),
};

export const GRID_FINDER: FinderKind<Grid> = {
  name: 'grid',
  map: GRID_MAP,
  rules: GRID_RULES,
  create: (map, rules) => new GridFinder(map, rules),
};
