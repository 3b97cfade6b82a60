import { checkKeys, checkNumber, checkTerrain, describeValue, wrongType } from './checks';

/** Terrain id to cost, from 0.001 to 1,000,000 or `Infinity`. */
export type Costs = Readonly<Record<number, number>>;

/** The rules that every finder takes. */
export interface FinderRules {
  /** What a unit of length costs in each terrain. Terrain 0 costs 1 unless listed; any other unlisted one is solid. */
  costs?: Costs;
  /** `'auto'`, the default, uses Wasm and falls back to `'js'`. `'wasm'` throws instead. */
  engine?: 'auto' | 'wasm' | 'js';
  /** `'auto'`, the default, takes every exact shortcut. `'astar'` gives the same points on every engine and host. */
  algorithm?: 'auto' | 'astar';
}

export const MAX_BODY_SIDE = 16;
export const TERRAIN_COUNT = 256;
export const MIN_COST = 0.001;
export const MAX_COST = 1_000_000;

export type Method = Required<Pick<FinderRules, 'engine' | 'algorithm'>>;

/** Refuses rules that the finder does not take, and returns the two that say how it searches. */
export function readMethod(rules: FinderRules, known: readonly string[], finder: string): Method {
  checkKeys(rules, known, 'rule', finder);
  const { engine = 'auto', algorithm = 'auto' } = rules;
  return {
    engine: checkChoice(engine, ['auto', 'wasm', 'js'], 'engine'),
    algorithm: checkChoice(algorithm, ['auto', 'astar'], 'algorithm'),
  };
}

export function checkChoice<Choice extends string>(value: unknown, choices: readonly Choice[], name: string): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  const expected = choices.map((choice) => `'${choice}'`).join(', ');
  const Failure = typeof value === 'string' ? RangeError : TypeError;
  throw new Failure(`${name} is ${describeValue(value)}; expected one of ${expected}`);
}

/** The cost of every terrain. Those in `open` cost 1 unless they are listed, and the rest cost `otherwise`. */
export function costTable(costs: Costs, open: readonly number[] = [0], otherwise = Infinity): number[] {
  const table = new Array<number>(TERRAIN_COUNT).fill(otherwise);
  for (const terrain of open) table[terrain] = 1;
  return Object.assign(table, costs);
}

/** A checked and frozen copy of a rule that gives terrains their costs. */
export function readCosts(costs: unknown, name = 'costs'): Costs {
  return readPerTerrain(costs, name, 'costs', (cost, label) =>
    cost === Infinity ? cost : checkNumber(cost, MIN_COST, MAX_COST, label),
  );
}

/** A checked and frozen copy of a rule that gives terrains a number each. */
export function readPerTerrain(
  rule: unknown = {},
  name: string,
  values: string,
  check: (value: unknown, name: string) => number,
): Costs {
  const table: Record<number, number> = {};
  if (typeof rule !== 'object' || rule === null || rule instanceof Map) {
    const given = rule instanceof Map ? 'a Map' : describeValue(rule);
    throw new TypeError(`${name} is ${given}; expected an object of terrain ids and their ${values}`);
  }
  for (const [key, value] of Object.entries(rule)) {
    const terrain = checkTerrain(String(Number(key)) === key ? Number(key) : key, `a terrain in ${name}`);
    table[terrain] = check(value, `${name}[${key}]`);
  }
  return Object.freeze(table);
}

export function checkIterable(value: unknown, name: string, items: string): Iterable<unknown> {
  if (typeof value === 'object' && value !== null && Symbol.iterator in value) return value as Iterable<unknown>;
  throw wrongType(value, `a list of ${items}`, name);
}

/** A checked and frozen copy of a rule that lists terrains. */
export function checkTerrains(value: unknown, name: string): readonly number[] {
  const terrains = checkIterable(value, name, 'terrains');
  return Object.freeze(Array.from(terrains, (id) => checkTerrain(id, `a terrain in ${name}`)));
}

export const FROM_ANOTHER_COPY = 'one from another copy of wayvox, as when import and require are mixed';

export function checkMap(map: unknown, isRight: boolean, finder: string, expected: string): void {
  if (isRight) return;
  const isSomeMap = typeof (map as { unlink?: unknown } | undefined)?.unlink === 'function';
  const given = isSomeMap ? `another kind of map, or ${FROM_ANOTHER_COPY}` : describeValue(map);
  throw new TypeError(`${finder} needs a ${expected}, not ${given}`);
}
