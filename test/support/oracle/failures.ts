import { isReached } from './goals';
import type { Oracle, Survey } from './oracle';
import { cellsOfBox, isPoint, keyOf, NO, terrainCost, UNKNOWN } from './space';
import type { Goal, Point, Space, Truth } from './space';
import { shifted } from './voxel-body';
import { UNLOADED, VoxelModel } from './voxel-model';
import { costsWithClimb, type WalkRules } from './walk-space';

const FACES = cellsOfBox([-1, -1, -1], [1, 1, 1]).filter((offset) => offset.filter(Boolean).length === 1);

/** Only a loaded point can be blocked. */
export function standsAtEnd({ model }: Oracle, space: Space, end: Point): Truth {
  if (model instanceof VoxelModel && model.terrainAt(end as number[]) === UNLOADED) return UNKNOWN;
  return mayEndAt(space, end);
}

function mayEndAt(space: Space, place: Point): Truth {
  return space.isNoStop?.(place) ? NO : space.stands(place);
}

/** The statuses that may explain why no path leads from a good start to a goal that is not a blocked point. */
export function failuresOf(oracle: Oracle, survey: Survey, goal: Goal): string[] {
  const { model } = oracle;
  const { space, reach } = survey;
  if (!(model instanceof VoxelModel && model.endless)) return ['unreachable'];
  if (isPoint(goal) && standsAtEnd(oracle, space, goal) === UNKNOWN) return ['unloaded'];

  const target = inspectGoal(oracle, model, space, goal);
  if (target.stands === NO) return target.isLoaded ? ['unreachable'] : ['unreachable', 'unloaded'];

  const places = [...reach.values()].map(({ point }) => point as number[]);
  const left = places.filter((place) => !space.isStop?.(place));
  if (left.some((place) => space.moves(place).some((move) => move.legal === UNKNOWN))) return ['unloaded'];
  // No move hangs on an unloaded voxel, but unless rock seals the agent in, a search may well have looked at one.
  return target.isLoaded && isSealed(oracle, model, places) ? ['unreachable'] : ['unreachable', 'unloaded'];
}

/** Whether the agent could stand somewhere in the goal, and whether all that decides it is loaded. */
function inspectGoal(
  oracle: Oracle,
  model: VoxelModel,
  space: Space,
  goal: Goal,
): { stands: Truth; isLoaded: boolean } {
  if (isPoint(goal)) {
    const stands = standsAtEnd(oracle, space, goal);
    return { stands, isLoaded: stands !== UNKNOWN };
  }
  if ('awayFrom' in goal || 'inside' in goal) return { stands: 'inside' in goal ? NO : UNKNOWN, isLoaded: false };
  if ('anyOf' in goal) {
    const members = goal.anyOf.map((member) => inspectGoal(oracle, model, space, member));
    return { stands: Math.max(NO, ...members.map((m) => m.stands)), isLoaded: members.every((m) => m.isLoaded) };
  }
  const { width = 1, height = 2 } = oracle.agent.rules as WalkRules;
  const centre = (goal.near as number[]).map(Math.round);
  const [across, up] = [Math.ceil(goal.within) + width, Math.ceil(goal.within) + Math.ceil(height)];
  const around = cellsOfBox(shifted(centre, -across, -up, -across), shifted(centre, across, up, across));
  return {
    stands: around
      .filter((place) => isReached(space, goal, place))
      .reduce((any, place) => Math.max(any, mayEndAt(space, place)), NO),
    isLoaded: around.every((voxel) => model.terrainAt(voxel) !== UNLOADED),
  };
}

/** Whether water poured on these places would never touch an unloaded chunk. */
function isSealed(oracle: Oracle, model: VoxelModel, places: number[][]): boolean {
  const costs = { ...costsWithClimb(oracle.agent.rules), ...(oracle.agent.rules as WalkRules).dig };
  const wet = new Map(places.map((place) => [keyOf(place), place]));
  for (const voxel of wet.values()) {
    for (const [dx, dy, dz] of FACES) {
      const next = shifted(voxel, dx, dy, dz);
      const terrain = model.terrainAt(next);
      if (terrain === UNLOADED) return false;
      if (terrainCost(costs, terrain) < Infinity) wet.set(keyOf(next), next);
    }
  }
  return true;
}
