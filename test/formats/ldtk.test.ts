import { describe, expect, it } from 'vitest';
import { readLdtkProject } from '../../src/formats/index';
import { drawn, refusalOf, rowsOf } from './inspect';
import { LDTK, ldtk, ldtkLayer, ldtkLevel } from './sample-files';

const WALLS = ldtkLayer('Walls', [[1, 2, 0, 0]]);
const PROPS = ldtkLayer('Props', [[0, 1, 1, 0]]);
const ENTITIES = { __identifier: 'Actors', __type: 'Entities', intGridCsv: [] };
const levelOf = (...layers: object[]) => ldtk([ldtkLevel('Yard', ...layers)]);

describe('values', () => {
  it('are their own terrains, under their identifiers', () => {
    const file = readLdtkProject(LDTK);
    expect(rowsOf(file).join(' ')).toBe('0,1,0 0,2,7');
    expect(file).toMatchObject({ size: [3, 2], tileSize: [16, 16], level: 'Yard' });
    expect(file.legend).toEqual({ 0: 0, stone: 1, water: 2, 7: 7 });
  });

  it.each([
    [{ passable: ['water'] }, '.#. ..#'],
    [{ passable: [2] }, '.#. ..#'],
    [{ blocked: ['1', 7] }, '.#. ..#'],
    [{ blocked: [0] }, '#.# #..'],
  ])('follow %j', (options, expected) => {
    expect(drawn(readLdtkProject(LDTK, options)).join(' ')).toBe(expected);
  });

  it('need a choice where every cell has one', () => {
    expect(refusalOf(() => readLdtkProject(levelOf(ldtkLayer('Walls', [[1, 2]])))).settledBy).toContain('passable');
  });
});

describe('layers', () => {
  const text = levelOf(ENTITIES, PROPS, WALLS);

  it('need a choice where several are IntGrids', () => {
    expect(() => readLdtkProject(text)).toThrow(
      'the IntGrid layers are "Walls", "Props"; choose with the option layers',
    );
    expect(drawn(readLdtkProject(text, { layers: ['props'] }))).toEqual(['.##.']);
    expect(() => readLdtkProject(text, { layers: ['Actors'] })).toThrow('no IntGrid layer is named "Actors"');
  });

  it('keep apart one number with two names, and the topmost that blocks wins', () => {
    const file = readLdtkProject(text, { layers: ['Walls', 'Props'] });
    expect([file.legend, rowsOf(file)]).toEqual([{ 0: 0, stone: 1, water: 2, crate: 3 }, [[1, 3, 3, 0]]]);
    expect(rowsOf(readLdtkProject(text, { passable: ['crate'] }))).toEqual([[1, 2, 0, 0]]);
  });

  it('combine in the smaller of their cells, if those line up', () => {
    const mixed = (cellSize: number) =>
      levelOf(
        ldtkLayer(
          'Props',
          [
            [0, 0, 0],
            [1, 0, 0],
          ],
          cellSize,
        ),
        ldtkLayer('Walls', [[0, 1]]),
      );
    const file = readLdtkProject(mixed(8), { passable: [] });
    expect([file.tileSize, drawn(file)]).toEqual([
      [8, 8],
      ['..#', '#.#'],
    ]);
    expect(refusalOf(() => readLdtkProject(mixed(10), { passable: [] })).settledBy).toEqual(['layers']);
  });
});

describe('levels', () => {
  const levels = [ldtkLevel('Yard', WALLS), ldtkLevel('Cellar', PROPS)];

  it('need a choice, by name, iid or position', () => {
    expect(() => readLdtkProject(ldtk(levels))).toThrow(
      'the levels are "Yard", "Cellar"; choose with the option level',
    );
    for (const level of ['Cellar', 'id-of-Cellar', 1]) {
      const file = readLdtkProject(ldtk(levels), { level });
      expect([drawn(file), file.level, file.levels]).toEqual([['.##.'], 'Cellar', ['Yard', 'Cellar']]);
    }
    expect(() => readLdtkProject(ldtk(levels), { level: 'Attic' })).toThrow('no level is named "Attic"');
    expect(() => readLdtkProject(ldtk(levels), { level: 2 })).toThrow('there is no level 2');
  });

  it('are found in several worlds', () => {
    const text = ldtk([], {
      worlds: [
        { identifier: 'Day', levels },
        { identifier: 'Night', levels: [ldtkLevel('Yard', PROPS)] },
      ],
    });
    expect(drawn(readLdtkProject(text, { level: 'Night/Yard' }))).toEqual(['.##.']);
    expect(readLdtkProject(text, { level: 'Cellar' }).level).toBe('Day/Cellar');
    expect(() => readLdtkProject(text, { level: 'Yard' })).toThrow('could be any of "Day/Yard", "Night/Yard"');
  });

  it('are read from their own files', () => {
    const project = ldtk([{ identifier: 'Yard', externalRelPath: 'game/Yard.ldtkl', layerInstances: null }]);
    const own = JSON.stringify(levels[0]);
    const readFile = (path: string) => (path === 'game/Yard.ldtkl' ? own : undefined);
    expect(readLdtkProject(project, { readFile }).legend).toEqual({ 0: 0, stone: 1, water: 2 });
    expect(readLdtkProject(own).legend).toEqual({ 0: 0, 1: 1, 2: 2 });
    expect(refusalOf(() => readLdtkProject(project)).settledBy).toEqual(['readFile']);
    expect(refusalOf(() => readLdtkProject(project, { name: 'a.ldtk', readFile: () => '{}' })).file).toBe(
      'game/Yard.ldtkl',
    );
  });
});

it.each([
  [ldtk([]), 'the project has no level'],
  [levelOf(ENTITIES), 'the level "Yard" has no IntGrid layer'],
  [
    levelOf({ ...WALLS, __cHei: 2 }),
    'levels[0].layerInstances[0].intGridCsv: 4×2 cells need 8 values, but there are 4',
  ],
  [levelOf(ldtkLayer('Walls', [[0, -1]])), 'intGridCsv[1]: expected a whole number from 0, but found -1'],
])('refuses a broken project (%#)', (text, message) => {
  expect(refusalOf(() => readLdtkProject(text)).message).toContain(message);
});
