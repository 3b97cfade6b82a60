import { describe, expect, it } from 'vitest';
import { readDynamicScenarios } from '../../src/formats/index';
import { drawn, refusalOf } from './inspect';
import { DYNAMIC, PATCHES } from './sample-files';

const read = (scenarios: string, patches = PATCHES) =>
  readDynamicScenarios(scenarios, {
    name: 'a.scen',
    readFile: (path) => (path === 'yard.patch' ? patches : undefined),
  });

describe('dynamic scenarios', () => {
  it('gives each query the edits before it', () => {
    const file = read(DYNAMIC);
    const states = file.scenarios.map(({ edits, cost, line }) => {
      for (const { min, size, data } of edits) file.map.write(min, size, data);
      return [drawn(file).join(' '), cost, line];
    });
    expect(states).toEqual([
      ['.... .... ....', 3, 7],
      ['.#.. .#.. ....', 6.41421356, 10],
      ['.#.. .#.. .#..', Infinity, 12],
    ]);
    expect(file.map.get([1, 1])).toBe(file.legend.T);
  });

  it('takes the octile length from among several', () => {
    const text = DYNAMIC.replace('1 octile', '2 anyangle octile').replace(/^(Q.*) (\S+)$/gm, '$1 99 $2');
    expect(read(text).scenarios).toEqual(read(DYNAMIC).scenarios);
  });

  it('asks for the patches', () => {
    expect(refusalOf(() => readDynamicScenarios(DYNAMIC)).settledBy).toEqual(['readFile']);
  });

  it.each([
    ['version 2', 'version 3', 'line 1: expected "version 2"'],
    ['width 4\n', '', 'line 5: the header lacks the line "width"'],
    ['width 4', 'width 99999', 'beyond the limit'],
    ['octile', 'manhattan', 'line 4: expected the cost "octile"'],
    ['yard', 'lawn', 'line 5: cannot find the list of patches "lawn.patch"'],
    ['P 1 1 1 2', 'P 1 2 1 2', 'line 9: there is no patch 2'],
    ['P 1 1 1 2', 'P 1 1 3 2', 'line 9: at 3,2 the 2×1 patch reaches outside the 4×3 map'],
    ['Q 0 0 0 3 0', 'Q 0 0 0 4 0', 'line 7: 4,0 is outside the 4×3 map'],
    ['3 0 3', '3 0', 'line 7: expected "Q BUCKET X Y X Y LENGTH"'],
    ['P 2', 'R 2', 'line 11: expected the command "P" or "Q"'],
  ])('refuses %j changed to %j', (before, after, message) => {
    expect(refusalOf(() => read(DYNAMIC.replace(before, after))).message).toContain(message);
  });

  it.each([
    ['patches 2', 'patches 3', 'the file ends after 2 of 3 patches'],
    ['patches 2', 'patches 1', 'line 10: the header gives 1 patches, but there are more lines'],
    ['patches 2', 'patches 4000000000', 'line 2: 4,000,000,000 patches are beyond the limit'],
    ['patch 1', 'patch 2', 'line 10: expected "patch 1"'],
    ['T', '?', 'line 8, column 1: "?" is no terrain'],
  ])('refuses patches with %j changed to %j', (before, after, message) => {
    expect(() => read(DYNAMIC, PATCHES.replace(before, after))).toThrow(`yard.patch: ${message}`);
  });
});
