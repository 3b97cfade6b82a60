import { Grid } from '../../grid/map/grid';
import { type FileInput, textOf } from '../input/file-input';
import { fail } from '../input/format-error';
import { checkGridSize, checkLimit, LIMITS } from '../input/limits';
import { failForm, fieldsOf, integerOf, type Line, linesOf, numberOf } from '../input/lines';
import { readOtherFile } from '../input/other-file';
import { quote } from '../input/printable';
import type { GridFile, Legend } from '../map-file';
import { type OtherFileOptions, runReader } from '../options';
import { MOVING_AI_TERRAINS } from './moving-ai-map';
import { type Patch, readPatches } from './patches';
import type { Scenario } from './scenarios';

type Cell = [x: number, y: number];

/** A change to a grid, as the arguments of `grid.write(min, size, data)`. Edits of one patch share their `data`. */
export interface GridEdit {
  min: [x: number, y: number];
  size: [width: number, height: number];
  data: Uint8Array;
}

/** A query on a map that changes. */
export interface DynamicScenario extends Scenario<[number, number]> {
  /** The edits since the scenario before, to be made in this order. */
  edits: GridEdit[];
}

/** A map as it starts, all open, and the scenarios to play on it in turn. */
export interface DynamicFile extends GridFile {
  scenarios: DynamicScenario[];
}

interface Header {
  size: GridFile['size'];
  /** Each query lists a length for each of these metrics. */
  metrics: string[];
  patchLine: Line;
}

const KEYS = ['version', 'height', 'width', 'cost', 'patch'];
const METRIC = 'octile';

/**
 * Reads a .scen file of the Grid-based Path Planning Competition's dynamic track, and through `readFile` the .patch
 * file that it names. The costs hold under the default rules of `GridFinder`.
 * @throws FormatError if a file is broken or beyond a limit.
 */
export function readDynamicScenarios(input: FileInput, options: OtherFileOptions = {}): DynamicFile {
  return runReader(options, ['readFile'], () => {
    const lines = linesOf(textOf(input));
    const header = readHeader(lines);
    const { size, patchLine } = header;
    const path = patchLine.text.replace(/^\W*patch[\s,;"]*|"$/gi, '');
    const patches = readOtherFile({ place: patchLine.number, path, noun: 'list of patches' }, options, readPatches);
    const scenarios = readCommands(lines, header, patches);
    const legend = { ...MOVING_AI_TERRAINS } as Legend;
    return { kind: 'grid', format: 'moving-ai', map: new Grid(...size), legend, size, origin: [0, 0], scenarios };
  });
}

/** Whether a .scen file is of the dynamic track, whose header ends in the line `commands`. */
export function isDynamic(input: FileInput): boolean {
  return /^[ \t"]*commands\W*?$/im.test(textOf(input));
}

function readHeader(lines: Iterator<Line, undefined>): Header {
  const found = new Map<string, Line>();
  for (let line = lines.next().value; line; line = lines.next().value) {
    const key = fieldsOf(line)[0].toLowerCase();
    if (key === 'commands') return headerOf(found, line.number);
    if (found.has(key)) fail(line.number, `the header has a second line "${key}"`);
    if (KEYS.includes(key)) found.set(key, line);
  }
  fail(1, 'expected the header of dynamic scenarios, from "version 2" to "commands"');
}

function headerOf(found: Map<string, Line>, end: number): Header {
  const [version, height, width, cost, patchLine] = KEYS.map(
    (key) => found.get(key) ?? fail(end, `the header lacks the line "${key}"`),
  );
  const valueOf = (line: Line, what: string): number => integerOf(line.number, fieldsOf(line)[1], what, 1);
  if (valueOf(version, 'the version') !== 2) failForm(version, 'version 2');
  const size: Header['size'] = [valueOf(width, 'the width'), valueOf(height, 'the height')];
  checkGridSize(width.number, ...size);
  const metrics = fieldsOf(cost)
    .slice(2)
    .map((name) => name.toLowerCase());
  if (metrics.length !== valueOf(cost, 'the number of costs')) failForm(cost, 'cost COUNT NAME...');
  if (!metrics.includes(METRIC)) fail(cost.number, `expected the cost "${METRIC}" in ${quote(cost.text)}`);
  return { size, metrics, patchLine };
}

function readCommands(lines: Iterable<Line>, header: Header, patches: Patch[]): DynamicScenario[] {
  const scenarios: DynamicScenario[] = [];
  let edits: GridEdit[] = [];
  let commands = 0;
  for (const line of lines) {
    checkLimit(line.number, ++commands, LIMITS.parts, 'edits and queries');
    const [word, , ...fields] = fieldsOf(line);
    if (word.toUpperCase() === 'P') {
      edits.push(readEdit(line, fields, header, patches));
    } else if (word.toUpperCase() === 'Q') {
      scenarios.push(readQuery(line, fields, header, edits));
      edits = [];
    } else {
      fail(line.number, `expected the command "P" or "Q", but found ${quote(word)}`);
    }
  }
  if (scenarios.length === 0) fail(undefined, 'found no query: no line begins with "Q"');
  return scenarios;
}

function readEdit(line: Line, fields: string[], header: Header, patches: Patch[]): GridEdit {
  if (fields.length !== 3) failForm(line, 'P BUCKET PATCH X Y');
  const id = integerOf(line.number, fields[0], 'the patch');
  const { size, data } = patches[id] ?? fail(line.number, `there is no patch ${id} among the ${patches.length}`);
  const min = cellOf(line, fields.slice(1), header);
  if (min.some((start, axis) => start + size[axis] > header.size[axis])) {
    fail(line.number, `at ${min.join()} the ${size.join('×')} patch reaches outside the ${header.size.join('×')} map`);
  }
  return { min, size, data };
}

function readQuery(line: Line, fields: string[], header: Header, edits: GridEdit[]): DynamicScenario {
  const { metrics } = header;
  if (fields.length !== 4 + metrics.length) failForm(line, `Q BUCKET X Y X Y${' LENGTH'.repeat(metrics.length)}`);
  const start = cellOf(line, fields, header);
  const goal = cellOf(line, fields.slice(2), header);
  const length = numberOf(line.number, fields[4 + metrics.indexOf(METRIC)].replace(',', '.'), 'the length');
  const unreachable = length < 0 || (length === 0 && start.join() !== goal.join());
  return { edits, start, goal, cost: unreachable ? Infinity : length, line: line.number };
}

function cellOf(line: Line, [x, y]: string[], { size }: Header): Cell {
  const cell: Cell = [integerOf(line.number, x, 'a coordinate'), integerOf(line.number, y, 'a coordinate')];
  if (cell[0] >= size[0] || cell[1] >= size[1])
    fail(line.number, `${cell.join()} is outside the ${size.join('×')} map`);
  return cell;
}
