const MAX_SHOWN_ITEMS = 4;
const MAX_SHOWN_CHARACTERS = 40;

/** Whether a value is an array, a typed array or something shaped like one. Strings are not. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return typeof value === 'object' && value !== null && typeof (value as ArrayLike<unknown>).length === 'number';
}

/** A short picture of any value, for error messages. */
export function describeValue(value: unknown): string {
  if (typeof value !== 'object' || value === null) return describeItem(value);
  if (isList(value)) return `[${describeFirst(value, describeItem)}]`;
  const fields = describeFirst(Object.entries(value), ([key, item]) => `${key}: ${describeItem(item)}`);
  return fields ? `{ ${fields} }` : '{}';
}

function describeFirst<T>(items: ArrayLike<T>, describe: (item: T) => string): string {
  const shown = Array.from({ length: Math.min(items.length, MAX_SHOWN_ITEMS) }, (_, i) => describe(items[i]));
  return shown.join(', ') + (items.length > MAX_SHOWN_ITEMS ? ', ...' : '');
}

function describeItem(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > MAX_SHOWN_CHARACTERS ? `${value.slice(0, MAX_SHOWN_CHARACTERS)}...` : value);
  }
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'object' && value !== null) return isList(value) ? '[...]' : '{...}';
  return String(value);
}

/** The error for a value of the wrong type. */
export function wrongType(value: unknown, expected: string, name: string): TypeError {
  return new TypeError(`${name} is ${describeValue(value)}; expected ${expected}`);
}

/** The error for a value that should be a certain kind of number: a RangeError if it is at least a number. */
export function wrongNumber(value: unknown, expected: string, name: string): RangeError | TypeError {
  if (typeof value !== 'number') return wrongType(value, expected, name);
  return new RangeError(`${name} is ${value}; expected ${expected}`);
}

/** Refuses anything but `undefined` or an object whose keys are all known, so that a typo is never ignored. */
export function checkKeys(object: unknown, known: readonly string[], noun: string, owner: string): void {
  if (object === undefined) return;
  if (typeof object !== 'object' || object === null || Array.isArray(object)) {
    throw new TypeError(`${owner} takes its ${noun}s as an object (${known.join(', ')}), not ${describeValue(object)}`);
  }
  for (const key of Object.keys(object)) {
    if (!known.includes(key)) throw new TypeError(`unknown ${noun} "${key}"; ${owner} takes ${known.join(', ')}`);
  }
}

/** Returns a whole number from `min` to `max`, both included, or throws. -0 becomes 0. */
export function checkWhole(value: unknown, min: number, max: number, name: string): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value + 0;
  throw wrongNumber(value, `a whole number ${describeRange(min, max)}`, name);
}

/** Returns a number from `min` to `max`, both included, or throws. -0 becomes 0. */
export function checkNumber(value: unknown, min: number, max: number, name: string): number {
  if (typeof value === 'number' && value >= min && value <= max) return value + 0;
  throw wrongNumber(value, `a number ${describeRange(min, max)}`, name);
}

function describeRange(min: number, max: number): string {
  return max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`;
}

/** Returns `true` or `false`, or throws. */
export function checkBoolean(value: unknown, name: string): boolean {
  if (typeof value === 'boolean') return value;
  throw wrongType(value, 'true or false', name);
}

/** Whether a value is a terrain id. Loops ask this first, so that they build a name only for a bad value. */
export function isTerrain(value: unknown): value is number {
  return typeof value === 'number' && (value & 255) === value;
}

/** Returns a terrain id, or throws. */
export function checkTerrain(value: unknown, name: string): number {
  return checkWhole(value, 0, 255, name);
}

/** Whether a value may be the cost of a link. */
export function isLinkCost(value: unknown): value is number {
  return typeof value === 'number' && value >= 0 && value < Infinity;
}

/** Returns the cost of a link, or throws. */
export function checkLinkCost(value: unknown, name: string): number {
  if (isLinkCost(value)) return value + 0;
  throw wrongNumber(value, 'a finite number of 0 or more', name);
}

/** Refuses anything but a function or `undefined`. */
export function checkCallback(value: unknown, name: string): void {
  if (value !== undefined && typeof value !== 'function') throw wrongType(value, 'a function', name);
}

/** Refuses anything but an array or typed array, of exactly `length` values if that is given. */
export function checkList(value: unknown, name: string, length?: number): asserts value is ArrayLike<unknown> {
  if (!isList(value)) throw wrongType(value, 'an array or typed array', name);
  if (length !== undefined && value.length !== length) {
    throw new RangeError(`${name} has ${value.length} values; expected ${length}`);
  }
}
