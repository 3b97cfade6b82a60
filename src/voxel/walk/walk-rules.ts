import type { CellRules } from '../../cells/sight';
import { checkBoolean, checkKeys, checkNumber, checkTerrain, checkWhole, wrongNumber } from '../../core/input/checks';
import { checkTerrains, costTable, MAX_BODY_SIDE, MAX_COST, readCosts, readPerTerrain } from '../../core/input/rules';
import type { StepKind } from '../../core/query/path';
import type { Costs } from '../../core/query/types';
import { SIXTEENTHS } from '../generated/bindings';
import { readBody } from '../read-body';
import { STEP_KINDS } from './walk-path';

export interface WalkRules extends CellRules {
  /** Diagonal steps on one level, where the agent could stand on both sides. Default `true`. */
  diagonal?: boolean;
  /** The body's side along x and z, from 1 to 16 voxels. Default 1. */
  width?: number;
  /** The body's height, from 1 to 16 voxels; with `heights`, any fraction up to 16. Default 2. */
  height?: number;
  /** The highest step up, to 16 voxels; with `heights` it may be a fraction. Default 1. */
  stepUp?: number;
  /** The deepest drop, to 256 voxels. Default 3. */
  drop?: number;
  /** The terrains that hold a body up, such as ladders and water. They cost 1 unless `costs` lists them. */
  climb?: readonly number[];
  /** What standing on each solid multiplies a place's cost by; `Infinity` for one that is no floor. Default 1. */
  floorCosts?: Costs;
  /** The widest gap that it jumps along x or z, up to 8 voxels. Default 0. */
  jump?: number;
  /** How high each solid stands, in voxels: a multiple of 1/16 up to 1.5. A slab is 0.5, a fence 1.5. Default 1. */
  heights?: Readonly<Record<number, number>>;
  /** For a terrain in `climb`, the deepest drop that may end in it, to 256 voxels. Default `drop`. */
  dive?: Readonly<Record<number, number>>;
  /** Whether it steps up and drops diagonally too, where the body fits on both sides. Default `false`. */
  diagonalSteps?: boolean;
  /** A flat cost, from 0 to 1,000,000, that is added to each move of a kind. Default 0. */
  moveCosts?: Readonly<Partial<Record<StepKind, number>>>;
  /** The solids that it can remove, each with the cost of one voxel, from 0 to 1,000,000. Default: none. */
  dig?: Costs;
  /** Lets it place its own floor, to bridge or to tower. Default: it does not. */
  build?: BuildRule;
}

/** What a walker builds with. */
export interface BuildRule {
  /** The cost of placing one voxel, from 0 to 1,000,000. */
  readonly cost: number;
  /** What it places: a solid of full height that is a floor. */
  readonly terrain: number;
}

/** A walker's rules, checked and with their defaults. */
export type WalkAgent = Readonly<
  Required<Omit<WalkRules, 'build' | 'engine' | 'algorithm'>> & Pick<WalkRules, 'build'>
>;

// prettier-ignore
export const WALK_RULES: readonly (keyof WalkRules)[] = [
  'costs', 'diagonal', 'width', 'height', 'stepUp', 'drop', 'climb', 'floorCosts', 'jump', 'heights', 'dive',
  'diagonalSteps', 'moveCosts', 'dig', 'build', 'seeThrough', 'engine', 'algorithm',
];

const MAX_STEP_UP = 16;
const MAX_DROP = 256;
const MAX_JUMP = 8;
const MAX_TERRAIN_HEIGHT = 1.5;

export function readWalkRules(rules: WalkRules): WalkAgent {
  const { height = 2, stepUp = 1, drop = 3, climb = [], jump = 0, diagonalSteps = false } = rules;
  const takesFractions = rules.heights !== undefined;
  const agent: WalkAgent = {
    costs: readCosts(rules.costs),
    ...readBody(takesFractions ? { ...rules, height: undefined } : rules, 2),
    ...(takesFractions && { height: checkNumber(height, 1 / SIXTEENTHS, MAX_BODY_SIDE, 'height') }),
    stepUp: (takesFractions ? checkNumber : checkWhole)(stepUp, 0, MAX_STEP_UP, 'stepUp'),
    drop: checkWhole(drop, 0, MAX_DROP, 'drop'),
    climb: checkTerrains(climb, 'climb'),
    floorCosts: readCosts(rules.floorCosts, 'floorCosts'),
    jump: checkWhole(jump, 0, MAX_JUMP, 'jump'),
    heights: readPerTerrain(rules.heights, 'heights', 'heights', checkTerrainHeight),
    dive: readPerTerrain(rules.dive, 'dive', 'deepest drops', (depth, name) => checkWhole(depth, 0, MAX_DROP, name)),
    diagonalSteps: checkBoolean(diagonalSteps, 'diagonalSteps'),
    moveCosts: readMoveCosts(rules.moveCosts),
    dig: readPerTerrain(rules.dig, 'dig', 'costs', (cost, name) => (cost === Infinity ? cost : checkFlat(cost, name))),
    build: readBuild(rules.build),
  };
  checkAgreement(agent);
  return agent;
}

/** Whether a walker changes the world as it goes. */
export function edits({ dig, build }: WalkAgent): boolean {
  return build !== undefined || Object.values(dig).some((cost) => cost < Infinity);
}

function checkFlat(cost: unknown, name: string): number {
  return checkNumber(cost, 0, MAX_COST, name);
}

function checkTerrainHeight(height: unknown, name: string): number {
  const isInRange = typeof height === 'number' && height > 0 && height <= MAX_TERRAIN_HEIGHT;
  if (isInRange && Number.isInteger(height * SIXTEENTHS)) return height;
  throw wrongNumber(height, `a multiple of 1/16 from 0.0625 to ${MAX_TERRAIN_HEIGHT}`, name);
}

function readMoveCosts(given: WalkRules['moveCosts'] = {}): WalkAgent['moveCosts'] {
  checkKeys(given, STEP_KINDS, 'kind', 'moveCosts');
  if (given instanceof Map) throw new TypeError('moveCosts is a Map; expected an object of kinds and their costs');
  const listed = STEP_KINDS.filter((kind) => given[kind] !== undefined);
  return Object.freeze(Object.fromEntries(listed.map((kind) => [kind, checkFlat(given[kind], `moveCosts.${kind}`)])));
}

function readBuild(build: BuildRule | undefined): BuildRule | undefined {
  if (build === undefined) return undefined;
  checkKeys(build, ['cost', 'terrain'], 'key', 'build');
  return Object.freeze({
    cost: checkFlat(build.cost, 'build.cost'),
    terrain: checkTerrain(build.terrain, 'build.terrain'),
  });
}

/** Refuses rules that another rule would silently undo. */
function checkAgreement(agent: WalkAgent): void {
  const { climb, build } = agent;
  const costs = costTable(agent.costs, [0, ...climb]);
  const refuse = (rule: 'heights' | 'dig' | 'dive', isWrong: (terrain: number) => boolean, cause: string): void => {
    const terrain = Object.keys(agent[rule]).map(Number).find(isWrong);
    if (terrain !== undefined) throw new RangeError(`${rule} lists terrain ${terrain}, which ${cause}`);
  };
  const isOpen = (terrain: number): boolean => costs[terrain] < Infinity;
  refuse('heights', isOpen, 'is not solid under costs and climb; expected only solids');
  refuse('dig', isOpen, 'is not solid under costs and climb; expected only solids');
  refuse('dive', (terrain) => !climb.includes(terrain), 'is not in climb; add it there');
  refuse('dig', () => !isOpen(0), 'would leave terrain 0 behind, and costs makes that solid');
  refuse('dig', () => climb.includes(0), 'would leave terrain 0 behind, and that is in climb');
  if (!build) return;
  const { terrain } = build;
  if (isOpen(terrain) || agent.floorCosts[terrain] === Infinity || (agent.heights[terrain] ?? 1) !== 1) {
    throw new RangeError(`build.terrain is ${terrain}; expected a solid of full height that is a floor`);
  }
}
