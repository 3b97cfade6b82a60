import JSON5 from 'json5';
import { lineAt } from './file-input';
import { fail, messageOf } from './format-error';
import { checkLimit, LIMITS } from './limits';
import { integerOf } from './lines';
import { quote } from './printable';

/** A JSON object whose members are yet to be checked. */
export type JsonObject = Partial<Record<string, unknown>>;

/** The forgiving parser is many times slower and hungrier, so it only gets texts that a person might have typed. */
const LONGEST_TYPED = 8 * 2 ** 20;

/** Parses JSON, forgiving what people type into it: comments, trailing commas, single quotes. */
export function parseJson(text: string): unknown {
  checkLimit(undefined, text.length, LIMITS.parsedCharacters, 'characters of JSON');
  checkLimit(undefined, occurrences(text, '[') + occurrences(text, '{'), LIMITS.parts, 'lists and objects');
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.length <= LONGEST_TYPED) return parseTyped(text);
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    fail(position && lineAt(text, Number(position)), `broken JSON: ${messageOf(error)}`);
  }
}

/** Whether a text opens a list or an object, perhaps after comments. A title such as `[Level 1]` does not. */
export function looksLikeJson(text: string): boolean {
  const start = text.slice(0, 4096).replace(/\/\/.*|\/\*[^]*?\*\//g, '');
  return /^\s*(\{|\[\s*([[\]{"'\d-]|$))/.test(start);
}

/** Whether a value is a JSON object, and not a list. */
export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value at a path, which must be a list. */
export function listAt(path: string, value: unknown): unknown[] {
  if (!Array.isArray(value)) fail(path, `expected a list, but found ${quote(value)}`);
  return value;
}

/** The value at a path, which must be an object. */
export function objectAt(path: string, value: unknown): JsonObject {
  if (!isObject(value)) fail(path, `expected an object, but found ${quote(value)}`);
  return value;
}

/** The objects in the list at a path, each with its own path. */
export function objectsAt(path: string, list: unknown): [path: string, object: JsonObject][] {
  return listAt(path, list).map((item, index) => [`${path}[${index}]`, objectAt(`${path}[${index}]`, item)]);
}

/** A member of the object at a path, which must be a whole number, `least` or more. */
export function integerIn(path: string, object: JsonObject, key: string, least = 0): number {
  return integerOf(path ? `${path}.${key}` : key, scalarText(object[key]), `the ${key}`, least);
}

/** A number, string or boolean as the text that a field of a line would hold. Anything else gives `undefined`. */
export function scalarText(value: unknown): string | undefined {
  return ['number', 'string', 'boolean'].includes(typeof value) ? String(value) : undefined;
}

function parseTyped(text: string): unknown {
  try {
    // JSON5 writes a warning to the console for these two.
    return JSON5.parse(text.replace(/[\u2028\u2029]/g, ' '));
  } catch (error) {
    const { lineNumber, columnNumber } = error as { lineNumber: number; columnNumber: number };
    const cause = messageOf(error).replace(/^JSON5: | at \d+:\d+$/g, '');
    fail(`line ${lineNumber}, column ${columnNumber}`, `broken JSON: ${cause}`);
  }
}

function occurrences(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}
