import {
  checkLinkCost,
  checkList,
  checkNumber,
  isLinkCost,
  isList,
  wrongNumber,
  wrongType,
} from '../../core/input/checks';
import { MAX_POSITION, MAX_WAYPOINTS, type GraphArrays } from './graph-store';
import { MAX_LINKS } from './link-lists';
import { readPosition, wrongCoordinates, type Point3 } from '../../core/input/points';

/** Returns 2 or 3, or throws. */
export function checkDimensions(dimensions: unknown = 3): 2 | 3 {
  if (dimensions === 2 || dimensions === 3) return dimensions;
  throw wrongNumber(dimensions, '2 or 3', 'dimensions');
}

/** Copies the position that a user gives to a waypoint. */
export function readWaypointPosition(value: unknown, dimensions: 2 | 3): Point3 {
  const position = readPosition(value, dimensions, 'position');
  if (position.every(isCoordinate)) return position;
  throw wrongCoordinates(position, dimensions, `coordinates from ${-MAX_POSITION} to ${MAX_POSITION}`, 'position');
}

/** Refuses a number of waypoint ids beyond the limit. */
export function checkWaypointCount(count: number): void {
  if (count <= MAX_WAYPOINTS) return;
  throw new RangeError(`the graph would need ${count} waypoint ids; expected at most ${MAX_WAYPOINTS} (2^24)`);
}

/** Refuses a number of links beyond the limit. */
export function checkLinkCount(count: number): void {
  if (count <= MAX_LINKS) return;
  throw new RangeError(`the graph would have at least ${count} links; expected at most ${MAX_LINKS} (2^27)`);
}

/** Checks the arrays given to `WaypointGraph.from`: their lengths first, so that limits are refused at once. */
export function checkGraphArrays({ positions, links, costs, oneWay }: GraphArrays, dimensions: 2 | 3): void {
  const waypointCount = countGroups(positions, dimensions, 'positions', 'waypoint');
  const linkCount = countGroups(links, 2, 'links', 'link');
  checkWaypointCount(waypointCount);
  checkLinkCount(linkCount);

  for (let i = 0; i < positions.length; i++) {
    if (!isCoordinate(positions[i])) checkNumber(positions[i], -MAX_POSITION, MAX_POSITION, `positions[${i}]`);
  }
  checkLinkEnds(links, waypointCount);
  if (costs !== undefined) checkCosts(costs, linkCount);
  if (typeof oneWay !== 'boolean') checkFlags(oneWay, linkCount);
}

function isCoordinate(value: unknown): boolean {
  return typeof value === 'number' && Math.abs(value) <= MAX_POSITION;
}

function countGroups(values: unknown, groupSize: number, name: string, noun: string): number {
  checkList(values, name);
  if (values.length % groupSize === 0) return values.length / groupSize;
  throw new RangeError(`${name} has ${values.length} values; expected a flat array with ${groupSize} for each ${noun}`);
}

function checkLinkEnds(links: ArrayLike<number>, waypointCount: number): void {
  for (let i = 0; i < links.length; i++) {
    const id = links[i];
    if (!Number.isInteger(id) || id < 0 || id >= waypointCount) {
      throw wrongNumber(id, `the id of one of the ${waypointCount} waypoints, counted from 0`, `links[${i}]`);
    }
    if (i % 2 === 1 && id === links[i - 1])
      throw wrongNumber(id, `a waypoint other than links[${i - 1}]`, `links[${i}]`);
  }
}

function checkCosts(costs: unknown, linkCount: number): void {
  checkList(costs, 'costs', linkCount);
  for (let i = 0; i < linkCount; i++) if (!isLinkCost(costs[i])) checkLinkCost(costs[i], `costs[${i}]`);
}

function checkFlags(flags: unknown, linkCount: number): void {
  if (!isList(flags)) throw wrongType(flags, 'true, false or an array with a flag for each link', 'oneWay');
  checkList(flags, 'oneWay', linkCount);
  for (let i = 0; i < linkCount; i++) {
    const flag = flags[i];
    if (typeof flag !== 'boolean' && flag !== 0 && flag !== 1)
      throw wrongNumber(flag, 'true, false, 1 or 0', `oneWay[${i}]`);
  }
}
