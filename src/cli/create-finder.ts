import { TERRAIN_COUNT } from '../core/input/rules';
import type { FinderKind } from '../core/kind';
import { solverOf } from '../core/query/base-finder';
import type { Recipe } from '../core/query/solver';
import { HEX_LAYOUTS } from '../hex/geometry/lattice';
import type { Path, PathOptions } from '../index';
import { finderKind } from '../kinds';
import type { CommandLine } from './command-line';
import type { FlagName } from './flags';
import { InputError, withUserValues } from './input-error';
import type { OpenMap } from './map-types';
import type { Point } from './points';
import { print, type Terminal } from './terminal';
import { TerrainFlags } from './terrain-flags';

/** What the commands ask of a finder of any kind. Its points are of the map's kind, which `FilePoints` sees to. */
export interface AnyFinder {
  readonly engine: string;
  findPath(start: Point, goal: Point | { near: Point; within: number }, options?: PathOptions<Point>): Path<Point>;
  nearest(position: Point): Point | undefined;
  prepare(): void;
}

interface FinderUse {
  /** Whether the command is about to prepare it. */
  prepares?: boolean;
  /** The rules where neither a flag nor the file says otherwise. */
  defaults?: object;
}

/** Reads the flag that is named like a rule. */
type RuleReader = (flag: FlagName, from: { line: CommandLine; terrains: TerrainFlags; opened: OpenMap }) => unknown;

const readNumber: RuleReader = (flag, { line }) => line.number(flag);
const readCosts: RuleReader = (flag, { terrains }) => terrains.costs(flag);

/** The flags that set rules. Each applies to the kinds of finder that take its rule. */
const RULE_FLAGS: Partial<Record<FlagName, RuleReader>> = {
  costs: readCosts,
  engine: (flag, { line }) => line.choice(flag, ['auto', 'wasm', 'js']),
  algorithm: (flag, { line }) => line.choice(flag, ['auto', 'astar']),
  diagonal(flag, { line, opened }): unknown {
    if (opened.kind === 'grid') return line.choice(flag, ['no-corners', 'one-corner', 'always', 'never']);
    return !['false', 'never'].includes(line.choice(flag, ['true', 'false', 'no-corners', 'never']) ?? 'true');
  },
  layout: (flag, { line }) => line.choice(flag, HEX_LAYOUTS),
  size: readNumber,
  solid: (flag, { terrains }) => terrains.terrains(flag),
  'turn-cost': readNumber,
  width: readNumber,
  height: readNumber,
  'step-up': readNumber,
  drop: readNumber,
  climb: (flag, { terrains }) => terrains.terrains(flag),
  'floor-costs': readCosts,
};

/**
 * Makes the finder that suits a map, under the rules that the flags give, and beneath them any that the file holds. Also
 * returns the terrains' costs.
 */
export function createFinder(
  opened: OpenMap,
  line: CommandLine,
  terminal: Terminal,
  { prepares = false, defaults = {} }: FinderUse = {},
): { finder: AnyFinder; costs: Record<number, number> | undefined } {
  const kind = kindOf(opened, line);
  const from = { line, opened, terrains: new TerrainFlags(opened, line, terminal) };
  const rules: Record<string, unknown> = {
    ...defaults,
    ...(opened.kind === 'grid' && kind.name === 'hex' && { layout: opened.layout }),
    ...(opened.finder?.kind === kind.name && opened.finder.rules),
  };
  for (const flag of line.flags) {
    const read = RULE_FLAGS[flag];
    if (!read) continue;
    const rule = flag.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    if (!kind.rules.includes(rule)) throw notFor(flag, opened, describe(kind, rule));
    rules[rule] = read(flag, from);
  }
  const finder = withUserValues(opened.file, () => kind.create(opened.map, rules));
  if (!prepares && !line.has('prepare')) warnIfUnprepared(opened, solverOf(finder, 'the command').recipe, terminal);
  const costs = rules.solid
    ? costsBeside(rules.solid as number[])
    : (rules.costs as Record<number, number> | undefined);
  return { finder: finder as unknown as AnyFinder, costs };
}

function warnIfUnprepared({ file, finder: saved }: OpenMap, recipe: Recipe, terminal: Terminal): void {
  const agentOf = ({ kind, rules: { engine, algorithm, ...agent } }: Recipe): string => JSON.stringify([kind, agent]);
  if (!saved || saved.preparation === 'none') return;
  if (saved.preparation === 'ready' && agentOf(saved) === agentOf(recipe)) return;
  const cause = saved.preparation === 'ready' ? 'for other rules' : 'by another release';
  print(terminal.stderr, [
    `wayvox: warning: ${file}: it was prepared ${cause}, so queries are slower; prepare it again`,
  ]);
}

/** The costs under which just these terrains are solid. */
function costsBeside(solid: readonly number[]): Record<number, number> {
  return Array.from({ length: TERRAIN_COUNT }, (_, terrain) => (solid.includes(terrain) ? Infinity : 1));
}

function kindOf(opened: OpenMap, line: CommandLine): FinderKind {
  const saved = opened.finder?.kind;
  const isHexagonal = opened.kind === 'grid' && (line.has('layout') || opened.layout !== undefined || saved === 'hex');
  if (isHexagonal && line.has('any-angle')) throw notFor('any-angle', opened, 'hexagons');
  if (line.has('any-angle') || saved === 'any-angle') {
    if (opened.kind !== 'grid') throw notFor('any-angle', opened, opened.kind === 'graph' ? 'a graph' : 'voxels');
    const stray = line.flags.find((flag) => ['agent', 'within', 'weight', 'max-expansions'].includes(flag));
    if (stray) throw notFor(stray, opened, 'a path at any angle');
    return finderKind('any-angle');
  }
  if (opened.kind === 'voxels') {
    return finderKind(line.choice('agent', ['walk', 'fly']) ?? saved ?? (opened.format === '3dmap' ? 'fly' : 'walk'));
  }
  if (line.flags.includes('agent')) throw notFor('agent', opened, `a ${opened.kind}`);
  return finderKind(isHexagonal ? 'hex' : (saved ?? opened.kind));
}

/** What a rule does not apply to: the map, or only this way of moving on it. */
function describe({ name, map }: FinderKind, rule: string): string {
  if (name === 'fly' && finderKind('walk').rules.includes(rule)) return 'a flying agent; add --agent walk';
  if (name === 'hex') return 'hexagons';
  if (name === 'any-angle') return 'a path at any angle';
  if (name === 'grid' && rule === 'solid') return 'steps from cell to cell; add --any-angle, or use --costs';
  return map.name === 'voxels' ? 'voxels' : `a ${map.name}`;
}

function notFor(flag: FlagName, { file }: OpenMap, description: string): InputError {
  return new InputError(`${file}: --${flag} does not apply to ${description}`);
}
