import { describe, expect, it } from 'vitest';
import { checkBoolean, checkKeys, checkNumber, checkWhole, describeValue } from '../../src/core/input/checks';

describe('checks', () => {
  it('describes any value briefly', () => {
    const loop: Record<string, unknown> = Object.create(null) as Record<string, unknown>;
    loop.self = loop;
    expect([loop, new Uint8Array(1000), 5n, Symbol('s'), Math.abs, 'x'.repeat(99)].map(describeValue)).toEqual([
      '{ self: {...} }',
      '[0, 0, 0, 0, ...]',
      '5n',
      'Symbol(s)',
      'a function',
      `"${'x'.repeat(40)}..."`,
    ]);
  });

  it('names an unknown key and the known ones', () => {
    expect(() => checkKeys({ c: 1 }, ['a', 'b'], 'rule', 'Finder')).toThrow(
      new TypeError('unknown rule "c"; Finder takes a, b'),
    );
    expect(() => checkKeys(3, ['a', 'b'], 'rule', 'Finder')).toThrow(
      new TypeError('Finder takes its rules as an object (a, b), not 3'),
    );
    expect(() => checkKeys(undefined, ['a'], 'rule', 'Finder')).not.toThrow();
  });

  it('includes both bounds', () => {
    expect([checkWhole(1, 1, 16, 'size'), checkWhole(16, 1, 16, 'size')]).toEqual([1, 16]);
    expect(checkNumber(Infinity, 0, Infinity, 'range')).toBe(Infinity);
  });

  it('tells a wrong number from a wrong type', () => {
    expect(() => checkWhole(17, 1, 16, 'size')).toThrow(
      new RangeError('size is 17; expected a whole number from 1 to 16'),
    );
    expect(() => checkWhole('2', 1, 16, 'size')).toThrow(
      new TypeError('size is "2"; expected a whole number from 1 to 16'),
    );
    expect(() => checkNumber(NaN, 0, Infinity, 'range')).toThrow(
      new RangeError('range is NaN; expected a number of 0 or more'),
    );
    expect(() => checkBoolean(1, 'closest')).toThrow(new TypeError('closest is 1; expected true or false'));
  });
});
