// The members of `wayvox/easystar`, for its published types: see `members` in entry-points.ts.
export { js } from '../src/compat/easystar/instance';
export * from '../src/compat/easystar/sides';
