import { Failure, runScenario } from './run-scenario';
import type { Scenario, Step } from './scenario';

const MOST_TRIES = 600;

/** Leaves out steps, options, rules, links and walls for as long as the same promise breaks. */
export function shrinkScenario(scenario: Scenario, failure: Failure): { scenario: Scenario; failure: Failure } {
  let smallest = { scenario, failure };
  let tries = 0;
  for (const simplify of [withoutSteps, withoutOptions, withoutRules, withoutSteps, withPlainerMap]) {
    // After a success the same position holds the next candidate.
    for (let position = 0; tries < MOST_TRIES; tries++) {
      const candidate = simplify(smallest.scenario)[position];
      if (!candidate) break;
      const again = failureOf(candidate);
      if (again?.claim === failure.claim) smallest = { scenario: candidate, failure: again };
      else position++;
    }
  }
  return smallest;
}

function failureOf(scenario: Scenario): Failure | undefined {
  try {
    runScenario(scenario);
  } catch (error) {
    // Any other error is the model refusing a step that needed one that was left out.
    if (error instanceof Failure) return error;
  }
  return undefined;
}

/** The list without each of its halves, quarters and so on. */
function shorter<T>(items: T[]): T[][] {
  const lists: T[][] = [];
  for (let length = Math.ceil(items.length / 2); length > 0 && lists.length < 200; length >>= 1) {
    for (let from = 0; from < items.length; from += length) {
      lists.push([...items.slice(0, from), ...items.slice(from + length)]);
    }
  }
  return lists;
}

function withoutEachKey<T extends object>(record: T): T[] {
  return Object.keys(record).map((key) => Object.fromEntries(Object.entries(record).filter(([k]) => k !== key)) as T);
}

function withoutSteps(scenario: Scenario): Scenario[] {
  return shorter(scenario.steps).map((steps) => ({ ...scenario, steps }));
}

function withoutOptions(scenario: Scenario): Scenario[] {
  return scenario.steps.flatMap((step) => {
    if (step === 'prepare' || Array.isArray(step)) return [];
    const fewerAvoided = shorter(step.options.avoid ?? []).map((avoid) => ({ ...step.options, avoid }));
    const simpler: Step[] = [...withoutEachKey(step.options), ...fewerAvoided].map((options) => ({ ...step, options }));
    if (step.call === 'findPath' && step.slice) simpler.push({ ...step, slice: undefined });
    return simpler.map((next) => ({ ...scenario, steps: scenario.steps.map((old) => (old === step ? next : old)) }));
  });
}

function withoutRules(scenario: Scenario): Scenario[] {
  const { agent } = scenario;
  return withoutEachKey(agent.rules).map((rules) => ({ ...scenario, agent: { ...agent, rules } }) as Scenario);
}

function withPlainerMap(scenario: Scenario): Scenario[] {
  const { map } = scenario;
  if (map.kind === 'endless') return [];
  if (map.kind === 'graph') return shorter(map.links).map((links) => ({ ...scenario, map: { ...map, links } }));
  const drawn = map.rows.flatMap((row, index) => (/[^.]/.test(row) ? [index] : []));
  return shorter(drawn).map((kept) => {
    const rows = map.rows.map((row, index) => (kept.includes(index) ? row : '.'.repeat(row.length)));
    return { ...scenario, map: { ...map, rows } };
  });
}
