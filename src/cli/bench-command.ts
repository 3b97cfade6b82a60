import { benchCrowd } from './bench-crowd';
import { openBenchmark, type Trial } from './bench-scenarios';
import type { CommandLine } from './command-line';
import { type AnyFinder, createFinder } from './create-finder';
import { InputError, withUserValues } from './input-error';
import { FilePoints } from './points';
import { ProgressBar } from './progress-bar';
import { aligned, EXIT, print, printJson, showCost, showTime, type Terminal } from './terminal';

interface Outcome {
  scenario: Trial;
  verdict: 'right' | 'wrong' | 'skipped';
  cost: number;
  milliseconds: number;
}

/** Published costs have as few as two decimals. */
const ABSOLUTE_TOLERANCE = 0.01;
const RELATIVE_TOLERANCE = 1e-5;
const MISTAKES_SHOWN = 10;

/** `wayvox bench`: runs a map's scenarios, checks every cost, and reports the times. */
export function bench(files: string[], line: CommandLine, terminal: Terminal): number {
  const agents = line.wholeNumber('agents', 1);
  const benchmark = openBenchmark(files, agents ?? line.wholeNumber('first', 1), line, terminal);
  if (agents !== undefined) return benchCrowd(benchmark, agents, line, terminal);
  const { map, scenarioFile, scenarios, edits } = benchmark;
  const { file } = map;
  const started = performance.now();
  const { finder } = createFinder(map, line, terminal);
  if (line.has('prepare')) finder.prepare();
  // The first query encodes the map, which would otherwise be charged to one scenario.
  if (scenarios.length > 0) finder.findPath(scenarios[0].start, scenarios[0].start);
  const setup = performance.now() - started;

  const outcomes = withUserValues(file, () => runAll(finder, scenarios, line.number('weight'), terminal));
  const timed = outcomes.filter(({ verdict }) => verdict !== 'skipped');
  if (timed.length === 0) {
    throw new InputError(`${scenarioFile}: no scenario has two ends where the agent can stand in ${file}`);
  }
  const wrong = timed.filter(({ verdict }) => verdict === 'wrong');
  const counts = { queries: outcomes.length, wrong: wrong.length, skipped: outcomes.length - timed.length };
  const { mean, median, slowest } = statisticsOf(timed);
  if (line.has('json')) {
    printJson(terminal.stdout, {
      ...counts,
      edits,
      meanMicroseconds: 1000 * mean,
      medianMicroseconds: 1000 * median,
      maxMicroseconds: 1000 * slowest,
      setupMicroseconds: 1000 * setup,
      engine: finder.engine,
    });
  } else {
    print(
      terminal.stdout,
      aligned([
        ['scenarios', scenarioFile],
        ['queries', `${counts.queries}: ${counts.wrong} wrong, ${counts.skipped} skipped for a blocked end`],
        ...(edits === undefined ? [] : [['edits', `${edits}, each timed with the query after it`] as const]),
        ['time', `mean ${showTime(mean)}, median ${showTime(median)}, slowest ${showTime(slowest)}`],
        ['set-up', `${showTime(setup)} on ${finder.engine}`],
      ]),
    );
  }
  print(terminal.stderr, describeMistakes(wrong, scenarioFile, new FilePoints(map)));
  return wrong.length > 0 ? EXIT.failed : EXIT.done;
}

function runAll(finder: AnyFinder, scenarios: Trial[], weight: number | undefined, terminal: Terminal): Outcome[] {
  const options = weight === undefined ? undefined : { weight };
  const bar = new ProgressBar(terminal.stderr, scenarios.length);
  try {
    return scenarios.map((scenario, index): Outcome => {
      bar.update(index);
      const started = performance.now();
      scenario.edit?.();
      const path = finder.findPath(scenario.start, scenario.goal, options);
      void path.corners; // reading them builds them, so the time is that of a path ready for use
      const milliseconds = performance.now() - started;
      const { status, cost } = path;
      // Where the file itself builds the map, it knows which ends are blocked.
      if (!scenario.edit && (status === 'blocked-start' || status === 'blocked-goal'))
        return { scenario, verdict: 'skipped', cost, milliseconds };
      return { scenario, verdict: agrees(cost, scenario.cost, weight) ? 'right' : 'wrong', cost, milliseconds };
    });
  } finally {
    bar.clear();
  }
}

function agrees(cost: number, best: number, weight = 1): boolean {
  if (best === Infinity) return cost === Infinity;
  const tolerance = ABSOLUTE_TOLERANCE + RELATIVE_TOLERANCE * best;
  return cost >= best - tolerance && cost <= weight * (best + tolerance);
}

function statisticsOf(outcomes: Outcome[]): { mean: number; median: number; slowest: number } {
  const times = Float64Array.from(outcomes, ({ milliseconds }) => milliseconds).sort();
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  return { mean, median: times[times.length >> 1], slowest: times[times.length - 1] };
}

function describeMistakes(wrong: Outcome[], file: string, points: FilePoints): string[] {
  const show = (cost: number): string => (cost === Infinity ? 'no path' : showCost(cost));
  const lines = wrong.slice(0, MISTAKES_SHOWN).map(({ scenario: { start, goal, line, cost: best }, cost }) => {
    const trip = `from ${points.show(start)} to ${points.show(goal)}`;
    return `${file}: line ${line}: ${trip}: expected ${show(best)}, but found ${show(cost)}`;
  });
  return wrong.length > MISTAKES_SHOWN ? [...lines, `and ${wrong.length - MISTAKES_SHOWN} more`] : lines;
}
