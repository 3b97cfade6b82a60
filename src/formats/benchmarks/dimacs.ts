import { WaypointGraph } from '../../graph/map/waypoint-graph';
import { type FileInput, textOf } from '../input/file-input';
import { fail, inFile } from '../input/format-error';
import { checkLimit, LIMITS } from '../input/limits';
import { failForm, fieldsOf, integerOf, isNumber, type Line, linesOf, numberOf } from '../input/lines';
import { grouped } from '../input/printable';
import type { GraphFile } from '../map-file';
import { type DimacsOptions, type FileOptions, runReader } from '../options';

/** A DIMACS file: a problem line that ends in the number of records, then the records. */
interface Problem {
  line: number;
  /** The numbers on the problem line. */
  counts: number[];
  records: Iterable<{ line: number; fields: string[] }>;
}

const FIRST_NODE = 1;

/**
 * Reads a graph of the 9th DIMACS Challenge (.gr). Each arc becomes a one-way link, and node n is waypoint n − 1.
 * @throws FormatError if a file is broken or beyond a limit.
 */
export function readDimacs(input: FileInput, options: DimacsOptions = {}): GraphFile {
  return runReader(options, ['coordinates'], () => {
    const { line, counts, records } = readProblem(input, 'p sp NODES ARCS', 'a FROM TO COST');
    const [nodes, arcs] = counts;
    checkLimit(line, nodes, LIMITS.waypoints, 'nodes');
    const links = new Uint32Array(2 * arcs);
    const costs = new Float64Array(arcs);
    let kept = 0;
    for (const { line, fields } of records) {
      const from = waypointOf(line, fields[1], nodes);
      const to = waypointOf(line, fields[2], nodes);
      const cost = numberOf(line, fields[3], 'the cost');
      if (cost < 0) fail(line, `the cost ${cost} is negative; cheapest paths need costs of 0 or more`);
      if (cost > Number.MAX_SAFE_INTEGER) fail(line, `the cost ${cost} is too large to add up exactly`);
      if (from === to) continue; // a loop is on no cheapest path
      links[2 * kept] = from;
      links[2 * kept + 1] = to;
      costs[kept++] = cost;
    }
    const map = WaypointGraph.from({
      dimensions: 2,
      positions: positionsOf(options, nodes),
      links: links.subarray(0, 2 * kept),
      costs: costs.subarray(0, kept),
      oneWay: true,
    });
    return { kind: 'graph', format: 'dimacs', map, legend: {}, size: [nodes, arcs], firstNode: FIRST_NODE };
  });
}

/** Reads DIMACS point-to-point queries (.p2p) as waypoint ids. The format gives no costs. */
export function readDimacsQueries(
  input: FileInput,
  nodes: number,
  options: FileOptions = {},
): { start: number; goal: number; line: number }[] {
  return runReader(options, [], () => {
    const { line, counts, records } = readProblem(input, 'p aux sp p2p QUERIES', 'q FROM TO');
    checkLimit(line, counts[0], LIMITS.parts, 'queries');
    return Array.from(records, ({ line, fields }) => ({
      start: waypointOf(line, fields[1], nodes),
      goal: waypointOf(line, fields[2], nodes),
      line,
    }));
  });
}

/** What a refusal calls the .co file, whose own name the reader is not told. */
export function coordinatesName(graph = 'the graph'): string {
  return `the coordinates of ${graph}`;
}

function positionsOf({ name, coordinates }: DimacsOptions, nodes: number): Float64Array {
  const positions = new Float64Array(2 * nodes);
  if (coordinates === undefined) return positions;
  return inFile(coordinatesName(name), () => {
    const { line, counts, records } = readProblem(coordinates, 'p aux sp co NODES', 'v NODE X Y');
    if (counts[0] !== nodes) fail(line, `these are for ${counts[0]} nodes, but the graph has ${nodes}`);
    const placed = new Uint8Array(nodes);
    for (const { line, fields } of records) {
      const id = waypointOf(line, fields[1], nodes);
      if (placed[id]) fail(line, `node ${fields[1]} is placed twice`);
      placed[id] = 1;
      positions[2 * id] = coordinateOf(line, fields[2], 'x');
      positions[2 * id + 1] = coordinateOf(line, fields[3], 'y');
    }
    return positions;
  });
}

function coordinateOf(line: number, field: string, axis: string): number {
  const value = numberOf(line, field, axis);
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) fail(line, `${axis} is too far out: ${value}`);
  return value;
}

function waypointOf(line: number, field: string, nodes: number): number {
  const node = integerOf(line, field, 'a node', FIRST_NODE);
  if (node > nodes) fail(line, `there is no node ${node}; the graph has nodes 1 to ${nodes}`);
  return node - FIRST_NODE;
}

/** In the two forms, lower-case words stand for themselves and capitals for numbers. */
function readProblem(input: FileInput, problemForm: string, recordForm: string): Problem {
  const text = textOf(input);
  const lines = linesOf(text);
  const header = findProblemLine(lines, problemForm, recordForm[0]);
  const words = problemForm.split(' ');
  const fields = fieldsOf(header).map((field) => field.toLowerCase());
  const isKeyword = (word: string): boolean => word === word.toLowerCase();
  if (fields.length !== words.length || words.some((word, index) => isKeyword(word) && word !== fields[index])) {
    failForm(header, problemForm);
  }
  const counts = words.flatMap((word, index) => (isKeyword(word) ? [] : integerOf(header.number, fields[index], word)));
  const promised = counts[counts.length - 1];
  checkLimit(header.number, promised, LIMITS.links, 'records');
  if (promised > text.length / 'q 1 2'.length) {
    fail(header.number, `the header promises ${grouped(promised)} lines "${recordForm}", but the file is too short`);
  }
  return { line: header.number, counts, records: recordsOf(lines, recordForm, promised, header.number) };
}

/** Passes over comments and a title, but not over a record. */
function findProblemLine(lines: Iterator<Line, undefined>, form: string, recordLetter: string): Line {
  for (let line = lines.next().value; line; line = lines.next().value) {
    const [word, next] = fieldsOf(line);
    if (word.toLowerCase() === 'p') return line;
    if (word.toLowerCase() === recordLetter && isNumber(next)) failForm(line, form);
  }
  fail(1, `expected the header "${form}"`);
}

function* recordsOf(lines: Iterable<Line>, form: string, promised: number, headerLine: number): Problem['records'] {
  const fieldCount = form.split(' ').length;
  let count = 0;
  let last = headerLine;
  for (const line of lines) {
    const fields = fieldsOf(line);
    const letter = fields[0].toLowerCase();
    if (letter.startsWith('c')) continue;
    if (letter !== form[0] || fields.length !== fieldCount) failForm(line, form);
    if (count === promised) fail(line.number, `the header promises ${promised} lines "${form}", but there are more`);
    last = line.number;
    count++;
    yield { line: last, fields };
  }
  if (count < promised) fail(last, `the file ends after ${count} of ${promised} lines "${form}"`);
}
