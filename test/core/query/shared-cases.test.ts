import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ExpectedPath, type Options } from '../../support/checks/check-path';
import type { Agent } from '../../support/oracle/oracle';
import type { Goal } from '../../support/oracle/space';
import { Contender, setups } from '../../support/scenarios/contender';
import { editOracle, oracleFor, type Edit, type MapDrawing } from '../../support/scenarios/scenario';
import { hasShared, sharedPath } from '../../support/shared-data';

interface Case {
  name: string;
  rows: string[];
  links?: { a: number[]; b: number[]; cost: number }[];
  forbidden?: number[][][];
  rules: object;
  start: number[];
  goal: Goal;
  options?: Options;
  status: string;
  cost: number;
}

function readCases(kind: 'grid' | 'walk'): Case[] {
  return JSON.parse(readFileSync(sharedPath('cases.json'), 'utf8'), (_, value) => value ?? Infinity)[kind];
}

function stage(kind: 'grid' | 'walk', { rows, rules, links = [], forbidden = [] }: Case) {
  const map: MapDrawing =
    kind === 'grid'
      ? { kind, rows }
      : { kind: 'box', origin: [0, 0, 0], size: [rows[0].length, rows.length, 1], rows: [...rows].reverse() };
  const edits = [
    ...links.map(({ a, b, cost }): Edit => ['link', a, b, { cost }]),
    ...forbidden.map(([from, to]): Edit => ['setMove', from, to, false]),
  ];
  return { map, agent: { kind, rules } as Agent, edits };
}

describe.skipIf(!hasShared).each(['grid', 'walk'] as const)('faults that other pathfinders shipped: %s', (kind) => {
  it.each(setups)('$engine, $algorithm, prepared: $prepares', (setup) => {
    for (const known of readCases(kind)) {
      const { map, agent, edits } = stage(kind, known);
      const oracle = oracleFor(map, agent);
      const contender = new Contender({ map, agent }, setup);
      for (const edit of edits) {
        editOracle(oracle, edit);
        contender.apply(edit);
      }
      contender.apply('prepare');

      const path = contender.finder.findPath(known.start, known.goal, known.options);
      expect(path.status, known.name).toBe(known.status);
      expect(path.cost, known.name).toBeCloseTo(known.cost, 9);
      // The answers are known, so this holds the oracle to account.
      new ExpectedPath(oracle, known.start, known.goal, known.options).check(path);
    }
  });
});
