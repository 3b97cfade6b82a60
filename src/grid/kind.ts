import type { FinderKind, MapKind } from '../core/kind';
import { STORE } from '../core/map/store';
import { GRID_RULES, GridFinder } from './grid-finder';
import { Grid } from './map/grid';
import { applyGridPatch, copyGrid, patchGrid, type GridPatch } from './map/grid-patch';

export const GRID_MAP: MapKind<Grid, GridPatch> = {
  name: 'grid',
  owns: (map) => map instanceof Grid,
  copy: (map) => copyGrid(map[STORE]),
  patch: (map, since) => patchGrid(map[STORE], since),
  blank: ({ width, height }) => new Grid(width, height),
  apply: (map, patch) => applyGridPatch(map[STORE], patch),
};

export const GRID_FINDER: FinderKind<Grid> = {
  name: 'grid',
  map: GRID_MAP,
  rules: GRID_RULES,
  create: (map, rules) => new GridFinder(map, rules),
};
