import { setUpCorners } from './corners';
import { setUpObstacles } from './obstacles';
import { setUpPreparing } from './prepare/stages';
import { setUpScans } from './scan';
import { CornerSearch, Progress } from './search';

export { bytesTaken, Shortage, shortage } from '../core/memory';
export { LEAN_TOLERANCE } from './corners';
export { cornerRecordAt, packCorner, unpackCorner } from './prepare/records';
export { beginAdopting, prepareCorners, preparedStage, recordedCorners, Stage } from './prepare/stages';
export { setObstacles } from './obstacles';
export { Progress, Report, STRETCH } from './search';
export { areViewsWornOut } from './views';

/** @param words the words of a row of obstacles, which all start out free */
export function setUpAnyAngle(words: i32, rows: i32, radius: f64): void {
  setUpObstacles(words, rows, radius);
  setUpCorners();
  setUpScans();
  setUpPreparing();
}

/** A search can be used again and again, and any number can be paused while others run. */
export function createCornerSearch(): CornerSearch {
  return CornerSearch.create();
}

/** The agent must fit at both ends. */
export function beginCornerSearch(
  search: CornerSearch,
  startX: f64,
  startY: f64,
  goalX: f64,
  goalY: f64,
  maxCost: f64,
  plain: bool,
): Progress {
  search.startX = startX;
  search.startY = startY;
  search.goalX = goalX;
  search.goalY = goalY;
  search.maxCost = maxCost;
  search.plain = plain;
  search.begin();
  return search.progress;
}

export function runCornerSearch(search: CornerSearch, expansions: i32): Progress {
  search.run(expansions);
  return search.progress;
}
