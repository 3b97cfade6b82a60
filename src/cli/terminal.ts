import { printable } from '../formats/input/printable';

/** Somewhere to write text. */
export interface Stream {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

/** Results go to `stdout`; progress, warnings and errors to `stderr`. */
export interface Terminal {
  stdout: Stream;
  stderr: Stream;
}

/** The exit statuses. */
export const EXIT = { done: 0, failed: 1, badInput: 2 } as const;

/** Writes lines. Any may hold text from a file, so control characters are escaped. */
export function print(stream: Stream, lines: readonly string[]): void {
  stream.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

/** Writes a value as one line of JSON. */
export function printJson(stream: Stream, value: unknown): void {
  print(stream, [JSON.stringify(value)]);
}

/** Lines of a label and a value, with the values aligned. */
export function aligned(rows: readonly (readonly [label: string, value: string])[]): string[] {
  const width = rows.reduce((widest, [label]) => Math.max(widest, label.length), 0);
  return rows.map(([label, value]) => `${label.padEnd(width)}  ${value}`);
}

/** A cost to at most four decimals. */
export function showCost(cost: number): string {
  return String(Number(cost.toFixed(4)));
}

/** A time in the unit that suits it. */
export function showTime(milliseconds: number): string {
  if (milliseconds < 1) return `${(milliseconds * 1000).toFixed(1)} µs`;
  return milliseconds < 1000 ? `${milliseconds.toFixed(1)} ms` : `${(milliseconds / 1000).toFixed(2)} s`;
}

/** A size in the unit that suits it. */
export function showBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} bytes`;
  return bytes < 1e6 ? `${(bytes / 1000).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
