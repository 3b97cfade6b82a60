import { geometricMean } from './statistics';

export interface Bound {
  readonly atLeast?: number;
  readonly atMost?: number;
  /** Judge the worst column rather than the geometric mean. */
  readonly worst?: boolean;
}

/** A figure for each column, `NaN` where it does not apply. One with no bound is only reported. */
export interface Target extends Bound {
  readonly figure: string;
  readonly values: readonly number[];
}

/** Prints a Markdown table with one row for each entry of `rows`. */
export function printFigures(title: string, columns: readonly string[], rows: Record<string, readonly number[]>): void {
  printTable([[title, ...columns], ...Object.entries(rows).map(([name, values]) => [name, ...values.map(format)])]);
}

/** Prints a Markdown table with one column for each entry of `columns`. */
export function printColumns(title: string, columns: ReadonlyMap<string, Record<string, number>>): void {
  const records = [...columns.values()];
  const rows = Object.keys(records[0]).map((name) => [name, records.map((record) => record[name])] as const);
  printFigures(title, [...columns.keys()], Object.fromEntries(rows));
}

/** Prints each figure beside its target, and marks those that fall short. */
export function printTargets(columns: readonly string[], targets: readonly Target[]): void {
  const detailed = columns.length > 1;
  const rows = targets.map((target) => {
    const overall = summarize(target);
    const details = detailed ? target.values.map(format) : [];
    const figure = detailed && target.worst ? `${target.figure} (worst)` : target.figure;
    return [figure, ...details, format(overall), describeBound(target), verdict(target, overall)];
  });
  printTable([['', ...columns, ...(detailed ? ['overall'] : []), 'target', ''], ...rows]);
}

export function printNote(text: string): void {
  console.log(`${text}\n`);
}

function summarize({ values, worst, atLeast }: Target): number {
  const known = values.filter((value) => !Number.isNaN(value));
  if (known.length === 0) return NaN;
  if (!worst) return geometricMean(known);
  return atLeast === undefined ? Math.max(...known) : Math.min(...known);
}

function describeBound({ atLeast, atMost }: Bound): string {
  if (atLeast !== undefined) return `≥ ${atLeast.toLocaleString('en')}`;
  return atMost === undefined ? '' : `≤ ${atMost.toLocaleString('en')}`;
}

function verdict({ atLeast, atMost }: Bound, value: number): string {
  if (atLeast === undefined && atMost === undefined) return '';
  if (Number.isNaN(value)) return 'not measured';
  return value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity) ? 'met' : '**short**';
}

export function format(value: number): string {
  return Number.isNaN(value) ? '–' : value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

function printTable([header, ...body]: readonly (readonly string[])[]): void {
  const widths = header.map((title, column) => Math.max(3, title.length, ...body.map((row) => row[column].length)));
  const rule = widths.map((width, column) => (column === 0 ? '-' : ':').padStart(width, '-'));
  for (const row of [header, rule, ...body]) {
    const cells = row.map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column])));
    console.log(`| ${cells.join(' | ')} |`);
  }
  console.log();
}
