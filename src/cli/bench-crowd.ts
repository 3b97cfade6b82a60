import type { Finder } from '../index';
import { Crowd, type Agent } from '../crowd/index';
import type { Benchmark, Trial } from './bench-scenarios';
import type { CommandLine } from './command-line';
import { createFinder } from './create-finder';
import { InputError, withUserValues } from './input-error';
import { FilePoints, type Point } from './points';
import { ProgressBar } from './progress-bar';
import { aligned, EXIT, print, printJson, showTime, type Terminal } from './terminal';

interface Traveller {
  readonly agent: Agent<Point>;
  readonly line: number;
  /** The moves of its cheapest path, were it alone. */
  readonly alone: number;
  /** The last step in which it moved or was not at its goal. */
  cost: number;
}

/** A run is given up after this many steps, plus so many for each move of the longest trip. */
const SPARE_STEPS = 1000;
const STEPS_A_MOVE = 10;
const STRAGGLERS_SHOWN = 10;

/** `wayvox bench --agents`: moves an agent for each of the first scenarios, all at once, until they have arrived. */
export function benchCrowd(benchmark: Benchmark, count: number, line: CommandLine, terminal: Terminal): number {
  const { map, scenarioFile, scenarios, edits } = benchmark;
  const stray = line.flags.find((flag) => flag === 'first' || flag === 'weight');
  if (stray) throw new InputError(`--${stray} does not go with --agents`);
  if (edits !== undefined) throw new InputError(`${scenarioFile}: --agents does not apply to dynamic scenarios`);
  if (scenarios.length < count) {
    throw new InputError(`${scenarioFile}: --agents is ${count}, but it has only ${scenarios.length} scenarios`);
  }
  // The multi-agent benchmarks are defined for four directions.
  const defaults = map.kind === 'grid' && !map.finder ? { diagonal: 'never' } : {};
  const finder = createFinder(map, line, terminal, { defaults }).finder as Finder<Point>;
  if (line.has('prepare')) finder.prepare();
  const crowd = withUserValues(map.file, () => new Crowd<Point>(finder));
  const travellers = scenarios.map((scenario) => enlist(crowd, scenario, scenarioFile));

  const [planning, ...times] = stepUntilArrived(crowd, travellers, terminal);
  const stragglers = travellers.filter(({ agent }) => agent.status !== 'arrived');
  const sumOfCosts = sum(travellers.map(({ cost }) => cost));
  const lowerBound = sum(travellers.map(({ alone }) => alone));
  const ratio = sumOfCosts === lowerBound ? 1 : sumOfCosts / lowerBound;
  const counts = { agents: count, arrived: count - stragglers.length, steps: times.length + 1 };
  const meanStep = sum(times) / Math.max(times.length, 1);
  if (line.has('json')) {
    const microseconds = { firstStepMicroseconds: 1000 * planning, meanStepMicroseconds: 1000 * meanStep };
    printJson(terminal.stdout, { ...counts, sumOfCosts, lowerBound, ratio, ...microseconds, engine: crowd.engine });
  } else {
    print(
      terminal.stdout,
      aligned([
        ['scenarios', scenarioFile],
        ['arrived', `${counts.arrived} of ${count}, in ${counts.steps} steps`],
        ['sum of costs', `${sumOfCosts}: ${ratio.toFixed(3)} times the lower bound of ${lowerBound}`],
        ['time', `first step ${showTime(planning)}, then ${showTime(meanStep)} a step, on ${crowd.engine}`],
      ]),
    );
  }
  print(terminal.stderr, describeStragglers(stragglers, scenarioFile, new FilePoints(map)));
  return stragglers.length > 0 ? EXIT.failed : EXIT.done;
}

function enlist(crowd: Crowd<Point>, { start, goal, line }: Trial, file: string): Traveller {
  const where = `${file}: line ${line}`;
  const agent = withUserValues(where, () => crowd.add(start, { goal }));
  const { status, points } = crowd.finder.findPath(start, goal);
  if (status !== 'found') throw new InputError(`${where}: even alone, this agent has no path to its goal (${status})`);
  return { agent, line, alone: points.length - 1, cost: 0 };
}

/** Returns the milliseconds of each step. */
function stepUntilArrived(crowd: Crowd<Point>, travellers: Traveller[], terminal: Terminal): number[] {
  const mostSteps = SPARE_STEPS + STEPS_A_MOVE * travellers.reduce((most, { alone }) => Math.max(most, alone), 0);
  const bar = new ProgressBar(terminal.stderr, travellers.length);
  const times: number[] = [];
  try {
    for (let arrived = 0; arrived < travellers.length && times.length < mostSteps;) {
      const started = performance.now();
      crowd.step();
      times.push(performance.now() - started);
      arrived = 0;
      for (const traveller of travellers) {
        const { status, previous, position } = traveller.agent;
        if (status === 'arrived') arrived++;
        if (status !== 'arrived' || String(previous) !== String(position)) traveller.cost = times.length;
      }
      bar.update(arrived);
    }
  } finally {
    bar.clear();
  }
  return times;
}

function describeStragglers(stragglers: Traveller[], file: string, points: FilePoints): string[] {
  const lines = stragglers.slice(0, STRAGGLERS_SHOWN).map(({ agent: { position, goal }, line }) => {
    return `${file}: line ${line}: still at ${points.show(position)}, and not at ${points.show(goal as Point)}`;
  });
  return stragglers.length > lines.length ? [...lines, `and ${stragglers.length - lines.length} more`] : lines;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
