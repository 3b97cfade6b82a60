import { fail } from './format-error';
import { quote } from './printable';

/** One line of a text file. */
export interface Line {
  /** Counted from 1. */
  number: number;
  text: string;
}

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const PADDING = /[\s,;]/;

/** The lines that hold something, one at a time, without the blanks and separators that trail them. */
export function* linesOf(text: string): Generator<Line, undefined> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const newline = text.indexOf('\n', start);
    const next = newline < 0 ? text.length : newline;
    const line = withoutPadding(text.slice(start, next));
    if (line !== '') yield { number, text: line };
    start = next + 1;
  }
}

/** A line without the blanks and separators that trail it. A pattern anchored at the end would take quadratic time. */
export function withoutPadding(line: string): string {
  let end = line.length;
  while (end > 0 && PADDING.test(line[end - 1])) end--;
  return line.slice(0, end);
}

/** No record has this many fields, and splitting all of an endless line would exhaust the memory. */
const MOST_FIELDS = 256;

/** A line's fields, set apart by blanks, semicolons or commas. Among other separators a comma may be a decimal one. */
export function fieldsOf(line: Line): string[] {
  const text = line.text.replaceAll('"', '').trim();
  const fields = text.split(/,?[\s;]+/, MOST_FIELDS);
  const commasInFields = fields.length > 1 && fields.every((field) => field.indexOf(',') === field.lastIndexOf(','));
  return commasInFields ? fields : text.split(/[\s,;]+/, MOST_FIELDS);
}

/** Whether a field is a decimal number. `Number` alone would also take blanks, `0x10` and `Infinity`. */
export function isNumber(field: string | undefined): boolean {
  return field !== undefined && NUMBER.test(field);
}

/** A field as a finite number. `what` names it in the refusal. */
export function numberOf(place: string | number, field: string | undefined, what: string): number {
  const value = isNumber(field) ? Number(field) : NaN;
  if (!Number.isFinite(value)) fail(place, `expected a number for ${what}, but found ${quote(field)}`);
  return value;
}

/** A field as a whole number, `least` or more. */
export function integerOf(place: string | number, field: string | undefined, what: string, least = 0): number {
  const value = isNumber(field) ? Number(field) : NaN;
  if (!Number.isInteger(value) || value < least) {
    const range = least > -Infinity ? ` from ${least}` : '';
    fail(place, `expected a whole number${range} for ${what}, but found ${quote(field)}`);
  }
  return value;
}

/** Refuses a line that does not have the form of its record, such as `a FROM TO COST`. */
export function failForm(line: Line, form: string): never {
  fail(line.number, `expected "${form}", but found ${quote(line.text)}`);
}
