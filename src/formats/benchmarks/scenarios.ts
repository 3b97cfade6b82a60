import { type FileInput, textOf } from '../input/file-input';
import { fail } from '../input/format-error';
import { checkLimit, LIMITS } from '../input/limits';
import { failForm, fieldsOf, integerOf, isNumber, type Line, linesOf, numberOf } from '../input/lines';
import { quote } from '../input/printable';
import { type FileOptions, runReader } from '../options';

/** A benchmark query with its published answer. */
export interface Scenario<Point> {
  start: Point;
  goal: Point;
  /** The cost of the cheapest path, to as few as two decimals; `Infinity` if there is no path. */
  cost: number;
  /** Its line in the file, from 1. */
  line: number;
}

const GRID_FORM = 'BUCKET MAP WIDTH HEIGHT X Y X Y LENGTH';
const VOXEL_FORM = 'X Y Z X Y Z LENGTH RATIO';

/**
 * Reads Moving AI grid scenarios (.scen). Their costs hold under the default rules of `GridFinder`.
 * @throws FormatError if the file is broken or beyond a limit.
 */
export function readMovingAiScenarios(input: FileInput, options: FileOptions = {}): Scenario<[number, number]>[] {
  return readScenarios(input, options, GRID_FORM, (line, fields) => {
    // The map's name may hold blanks, so columns are counted from the end.
    const nameEnd = fields.length - 8;
    if (nameEnd < 1 || (nameEnd > 1 && isNumber(fields[nameEnd]))) failForm(line, GRID_FORM);
    const [, , x0, y0, x1, y1] = fields.slice(-7, -1).map((field) => coordinate(line, field));
    return scenario<[number, number]>(line, [x0, y0], [x1, y1], fields[fields.length - 1]);
  });
}

/**
 * Reads Moving AI voxel scenarios (.3dscen). Their costs hold under the default rules of `FlyFinder`.
 * @throws FormatError if the file is broken or beyond a limit.
 */
export function readVoxelScenarios(input: FileInput, options: FileOptions = {}): Scenario<[number, number, number]>[] {
  return readScenarios(input, options, VOXEL_FORM, (line, fields) => {
    if (fields.length !== 8) failForm(line, VOXEL_FORM);
    const [x0, y0, z0, x1, y1, z1] = fields.slice(0, 6).map((field) => coordinate(line, field));
    return scenario<[number, number, number]>(line, [x0, y0, z0], [x1, y1, z1], fields[6]);
  });
}

function readScenarios<Point>(
  input: FileInput,
  options: FileOptions,
  form: string,
  parse: (line: Line, fields: string[]) => Scenario<Point>,
): Scenario<Point>[] {
  return runReader(options, [], () => {
    const scenarios: Scenario<Point>[] = [];
    for (const line of linesOf(textOf(input))) {
      const fields = fieldsOf(line);
      if (scenarios.length === 0 && isHeading(line, fields)) continue;
      checkLimit(line.number, scenarios.length + 1, LIMITS.parts, 'scenarios');
      scenarios.push(parse(line, fields));
    }
    if (scenarios.length === 0) fail(1, `found no scenario: no line has the form "${form}"`);
    return scenarios;
  });
}

/** Above the scenarios stand the version, and perhaps the map's name, a title or the columns' names. */
function isHeading(line: Line, fields: string[]): boolean {
  const [word, version] = fields;
  if (word.toLowerCase() === 'version' && isNumber(version) && Number(version) > 1) {
    fail(line.number, `scenarios of version ${quote(version)} have other columns; expected version 1`);
  }
  return !isNumber(word) && fields.filter(isNumber).length < 4;
}

function coordinate(line: Line, field: string): number {
  return integerOf(line.number, field, 'a size or coordinate');
}

function scenario<Point extends number[]>(line: Line, start: Point, goal: Point, length: string): Scenario<Point> {
  const cost = numberOf(line.number, length.replace(',', '.'), 'the length');
  if (cost < 0) fail(line.number, `the length ${cost} is negative`);
  // The files mark a goal that cannot be reached with a length of 0.
  const unreachable = cost === 0 && start.some((value, axis) => value !== goal[axis]);
  return { start, goal, cost: unreachable ? Infinity : cost, line: line.number };
}
