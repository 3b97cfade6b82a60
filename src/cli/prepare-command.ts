import { PIECE_EXPANSIONS } from '../core/prepare/preparing';
import { solverOf } from '../core/query/base-finder';
import type { Storable } from '../storage/index';
import type { CommandLine } from './command-line';
import { type AnyFinder, createFinder } from './create-finder';
import { isSameFile, replaceBytes } from './disk';
import { InputError } from './input-error';
import { openMap } from './open-map';
import { ProgressBar } from './progress-bar';
import { saveOpened } from './saved-map';
import { aligned, EXIT, print, printJson, showBytes, showTime, type Terminal } from './terminal';

const EXPANSIONS_PER_UPDATE = 64 * PIECE_EXPANSIONS;

/** `wayvox prepare`: prepares a finder on a map, and saves both. */
export function prepare([file]: string[], line: CommandLine, terminal: Terminal): number {
  const out = line.text('out');
  if (out === undefined) throw new InputError(`${file}: prepare needs -o OUT, the file to write`);
  const opened = openMap(file, line, terminal);
  if (opened.format !== 'wayvox' && isSameFile(out, file)) throw new InputError(`${file}: -o would overwrite the map`);
  const { finder } = createFinder(opened, line, terminal, { prepares: true });

  const started = performance.now();
  prepareWithBar(finder, terminal);
  const milliseconds = performance.now() - started;
  const { bytes, preparationBytes } = saveOpened(opened, finder as unknown as Storable);
  replaceBytes(out, bytes);

  if (line.has('json')) {
    const { engine } = finder;
    printJson(terminal.stdout, { bytes: bytes.length, preparationBytes, microseconds: 1000 * milliseconds, engine });
  } else {
    const share =
      preparationBytes > 0
        ? `of which ${showBytes(preparationBytes)} are the preparation`
        : 'with no preparation to keep';
    print(
      terminal.stdout,
      aligned([
        ['prepared', `${showTime(milliseconds)} on ${finder.engine}`],
        ['saved', `${out}: ${showBytes(bytes.length)}, ${share}`],
      ]),
    );
  }
  return EXIT.done;
}

function prepareWithBar(finder: AnyFinder, terminal: Terminal): void {
  const solver = solverOf(finder, 'prepare');
  const bar = new ProgressBar(terminal.stderr);
  try {
    for (let share = 0; share >= 0 && share < 1; share = solver.prepare(EXPANSIONS_PER_UPDATE)) bar.update(share);
    // Slices may leave out what only a call that blocks will spend time on.
    finder.prepare();
  } finally {
    bar.clear();
  }
}
