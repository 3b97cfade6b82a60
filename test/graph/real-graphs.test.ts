import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { GraphDrawing } from '../support/scenarios/graph-scenarios';
import { runScenario } from '../support/scenarios/run-scenario';
import type { Step } from '../support/scenarios/scenario';
import { Random, seed, times } from '../support/seeded';
import { hasShared, sharedPath } from '../support/shared-data';

function linesOf(name: string): string[] {
  return readFileSync(sharedPath('data', 'graphs', name), 'utf8')
    .trim()
    .split(/\r?\n/);
}

const numbersIn = (text: string) => text.split(/\s+/).filter(Boolean).map(Number);

/** Trips from 10 starts to 20 goals each, and a field each way, all held to the oracle. */
function statusesOfTrips(map: GraphDrawing): string[] {
  const random = new Random(seed);
  const anywhere = () => random.int(0, map.positions.length - 1);
  const trips = times(10, anywhere).flatMap((start) =>
    times(20, (): Step => ({ call: 'findPath', start, goal: anywhere(), options: {} })),
  );
  const fields = (['fieldTo', 'fieldFrom'] as const).map((call): Step => ({
    call,
    source: anywhere(),
    options: {},
    probes: times(5, anywhere),
  }));
  return runScenario({ map, agent: { kind: 'graph', rules: {} }, steps: ['prepare', ...fields, ...trips] });
}

describe.skipIf(!hasShared)('GraphFinder agrees with the oracle', () => {
  it("on Rome's one-way and parallel streets, which have no coordinates", () => {
    const arcs = linesOf('rome99.gr').flatMap((line) => (line.startsWith('a ') ? [numbersIn(line.slice(2))] : []));
    const statuses = statusesOfTrips({
      kind: 'graph',
      dimensions: 2,
      positions: times(3353, () => [0, 0]),
      links: arcs.map(([a, b, cost]) => [a - 1, b - 1, { cost, oneWay: true }]),
    });
    expect(new Set(statuses)).toEqual(new Set(['found']));
  });

  it.each(['mp_invasion', 'mp_rust', 'mp_terminal'])("on the bots' waypoints of %s", (level) => {
    const rows = linesOf(`${level}_wp.csv`)
      .slice(1)
      .map((line) => line.split(',', 2).map(numbersIn));
    const statuses = statusesOfTrips({
      kind: 'graph',
      dimensions: 3,
      positions: rows.map(([position]) => position),
      links: rows.flatMap(([, neighbours], a) =>
        neighbours.map((b): GraphDrawing['links'][0] => [a, b, { oneWay: true }]),
      ),
    });
    expect(statuses.filter((status) => status === 'found').length).toBeGreaterThan(150);
  });
});
