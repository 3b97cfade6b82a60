import { describe, expect, it } from 'vitest';
import { readTiledMap } from '../../src/formats/index';
import { drawn, refusalOf, rowsOf } from './inspect';
import { INFINITE_TMX, TILED_ENCODINGS, tmj, tmjLayer, tmx, tmxLayer } from './sample-files';

const FLIPPED = [0, 0x80000003, 0x40000003, 0x20000003, 0x10000003, 300];
const GROUND = tmxLayer('Ground', [[1, 1, 2, 0]]);
const WALLS = tmxLayer('Walls', [[0, 5, 0, 0]]);
const TREES = tmxLayer('Trees', [[6, 0, 0, 0]]);
const LEVEL = tmx(4, 1, `${GROUND}<group name="Things">${WALLS}${TREES}<objectgroup name="Spawns"/></group>`);

describe('encodings', () => {
  it.each(TILED_ENCODINGS)('reads %s from XML and JSON, without flip flags', (encoding) => {
    const rows = [FLIPPED.slice(0, 3), FLIPPED.slice(3)];
    for (const text of [tmx(3, 2, tmxLayer('a', rows, encoding)), tmj(3, 2, [tmjLayer('a', rows, encoding)])]) {
      const file = readTiledMap(text);
      expect(rowsOf(file).join(' ')).toBe('0,3,3 3,3,1');
      expect(file.legend).toEqual({ 0: 0, 3: 3, 300: 1 });
    }
  });

  it.each(TILED_ENCODINGS)('refuses %s with too few or too many tiles', (encoding) => {
    for (const row of [
      [0, 1],
      [0, 1, 0, 1],
    ]) {
      const layer = tmxLayer('a', [row], encoding).replace(/width="\d"/, 'width="3"');
      expect(refusalOf(() => readTiledMap(tmx(3, 1, layer))).message).toMatch(/^line 4: .*(3 tiles|12 bytes)/);
    }
  });

  it('takes an empty encoding for none', () => {
    const layer = tmxLayer('a', [[0, 1]], 'xml').replace('<data', '<data encoding="" compression=""');
    expect(drawn(readTiledMap(tmx(2, 1, layer)))).toEqual(['.#']);
  });

  it('notices a damaged checksum', () => {
    const layer = tmjLayer('a', [[0, 1]], 'zlib') as { data: string };
    const bytes = Buffer.from(layer.data, 'base64');
    bytes[bytes.length - 1] ^= 1;
    const text = tmj(2, 1, [{ ...layer, data: bytes.toString('base64') }]);
    expect(() => readTiledMap(text)).toThrow('layers[0].data: the packed data is damaged');
  });

  it.each([
    [GROUND.replace('2', 'x'), 'line 4: expected a tile id for cell 2, 0, but found "x"'],
    [GROUND.replace('csv', 'hex'), 'line 4: expected the encoding "csv" or "base64", but found "hex"'],
    [GROUND.replace('csv', 'base64'), 'line 4: the tile data is not valid base64'],
    [GROUND.replace('</data>', ''), 'line 7: broken XML'],
    [GROUND.replace('1,1,2,0', ''), 'line 3: the layer "Ground" has no tile data'],
    [tmxLayer('a', [[0, 0, 0, 0, 1]]), 'line 4: these 5×1 tiles reach outside the 4×1 map'],
  ])('refuses a broken layer (%#)', (layer, message) => {
    expect(refusalOf(() => readTiledMap(tmx(4, 1, layer))).message).toContain(message);
  });
});

describe('shape', () => {
  it('spans the chunks of an infinite map, and gives their origin', () => {
    const file = readTiledMap(INFINITE_TMX);
    expect(file.origin).toEqual([-2, -2]);
    expect(drawn(file)).toEqual(['.#..', '.#..', '.#..', '....']);
  });

  it('keeps the bounds of an infinite map whichever layer is chosen', () => {
    const layer = (name: string, x: number) => ({
      type: 'tilelayer',
      name,
      chunks: [{ x, y: 5, width: 1, height: 1, data: [1] }],
    });
    const file = readTiledMap(tmj(9, 9, [layer('a', -1), layer('b', 1)], { infinite: true }), { layers: ['b'] });
    expect([file.origin, drawn(file)]).toEqual([[-1, 5], ['..#']]);
  });

  it.each(['isometric', 'oblique'])('loads an %s map', (orientation) => {
    expect(drawn(readTiledMap(tmx(4, 1, WALLS, `orientation="${orientation}"`)))).toEqual(['.#..']);
  });

  it('refuses a staggered map by name', () => {
    expect(() => readTiledMap(tmx(4, 1, WALLS, 'orientation="staggered"'))).toThrow('the map is "staggered"');
  });

  it.each([
    [1, 0, ['.#.#', '..#.']],
    [-1, 1, ['....', '.#..']],
  ])('moves a layer by its x of %i and y of %i, within the map', (x, y, expected) => {
    const rows = [
      [1, 0, 1, 0],
      [0, 1, 0, 1],
    ];
    const xml = tmx(4, 2, tmxLayer('a', rows).replace('<layer', `<layer x="${x}" y="${y}"`));
    const json = tmj(4, 2, [{ ...tmjLayer('a', rows), x, y }]);
    for (const text of [xml, json]) expect(drawn(readTiledMap(text))).toEqual(expected);
  });

  it('moves the chunks of an infinite layer too', () => {
    expect(readTiledMap(INFINITE_TMX.replace('<layer', '<layer x="5"')).origin).toEqual([3, -2]);
  });
});

describe('hexagons', () => {
  const measures = { tilewidth: 14, tileheight: 12, hexsidelength: 6 };

  it.each([
    ['y', 'odd', [0, 0], 'odd-r'],
    ['y', 'even', [0, 0], 'even-r'],
    ['x', 'odd', [0, 0], 'odd-q'],
    ['x', 'even', [0, 0], 'even-q'],
    ['y', 'odd', [2, -3], 'even-r'],
    ['y', 'even', [0, 1], 'odd-r'],
    ['y', 'odd', [-3, -16], 'odd-r'],
    ['x', 'odd', [-1, 0], 'even-q'],
    ['x', 'even', [5, 2], 'odd-q'],
    ['x', 'even', [4, 1], 'even-q'],
  ])('staggered along %s at %s indexes, from %j, are %s', (staggeraxis, staggerindex, [x, y], layout) => {
    const header = { orientation: 'hexagonal', infinite: 1, staggeraxis, staggerindex, ...measures };
    const json = tmj(9, 9, [{ type: 'tilelayer', chunks: [{ x, y, width: 2, height: 1, data: [0, 1] }] }], header);
    const chunk = `<chunk x="${x}" y="${y}" width="2" height="1">0,1</chunk>`;
    const attributes = Object.entries(header).map(([name, value]) => `${name}="${value}"`);
    const xml = tmx(9, 9, `<layer><data encoding="csv">${chunk}</data></layer>`, attributes.join(' '));
    for (const text of [xml, json]) {
      expect(readTiledMap(text)).toMatchObject({ layout, origin: [x, y], tileSize: [14, 12], hexSideLength: 6 });
    }
  });

  it('are not claimed for squares, nor read with an unknown stagger', () => {
    expect(readTiledMap(tmx(4, 1, WALLS))).not.toHaveProperty('layout');
    const text = tmx(4, 1, WALLS, 'orientation="hexagonal" staggeraxis="z"');
    expect(() => readTiledMap(text)).toThrow('expected "y" or "x" for the staggeraxis, but found "z"');
  });
});

describe('choosing what blocks', () => {
  it('lists the layers when there is no choice', () => {
    const error = refusalOf(() => readTiledMap(LEVEL));
    expect(error.message).toContain('the tile layers are "Ground", "Things/Walls", "Things/Trees"');
    expect(error.settledBy).toContain('layers');
  });

  it('asks which tiles block when the only layer is full', () => {
    expect(refusalOf(() => readTiledMap(tmx(2, 1, tmxLayer('a', [[1, 2]])))).settledBy).toContain('blocked');
  });

  it.each([
    [{ layers: ['Walls'] }, '.#..'],
    [{ layers: ['walls'] }, '.#..'],
    [{ layers: ['Things/Trees'] }, '#...'],
    [{ layers: ['Things'] }, '##..'],
    [{ layers: ['Trees', 'Walls'] }, '##..'],
    [{ blocked: [2, 5] }, '.##.'],
    [{ blocked: [1] }, '##..'],
    [{ passable: [1, 2, 6] }, '.#..'],
    [{ layers: ['Ground'], blocked: [0] }, '...#'],
    [{ blocked: [] }, '....'],
  ])('follows %j', (options, expected) => {
    expect(drawn(readTiledMap(LEVEL, options))).toEqual([expected]);
  });

  it('gives a cell the terrain of its topmost blocking tile', () => {
    expect(rowsOf(readTiledMap(LEVEL, { passable: [] }))).toEqual([[6, 5, 2, 0]]);
  });

  it('describes every layer', () => {
    const layers = readTiledMap(LEVEL, { blocked: [] }).layers?.map(({ name, type }) => `${name}: ${type}`);
    expect(layers).toEqual([
      'Ground: tiles',
      'Things: group',
      'Things/Walls: tiles',
      'Things/Trees: tiles',
      'Things/Spawns: objects',
    ]);
  });

  it('refuses a layer that is missing, holds no tiles, or could be either of two', () => {
    expect(() => readTiledMap(LEVEL, { layers: ['Wall'] })).toThrow('no layer is named "Wall"; the tile layers are');
    expect(() => readTiledMap(LEVEL, { layers: ['Spawns'] })).toThrow('"Spawns" holds no tiles');
    const twice = tmx(4, 1, `<group name="A">${WALLS}</group><group name="B">${WALLS}</group>`);
    expect(() => readTiledMap(twice, { layers: ['Walls'] })).toThrow('any of the layers "A/Walls", "B/Walls"');
  });
});

describe('tile properties', () => {
  const tiles = `<tile id="0" type="rock"><properties><property name="solid" type="bool" value="true"/></properties></tile>
    <tile id="1"><properties><property name="solid" type="bool" value="false"/></properties></tile>`;
  const layer = tmxLayer('a', [[1, 2, 11, 12]]);
  const external = tmx(
    4,
    1,
    `<tileset firstgid="1">${tiles}</tileset><tileset firstgid="11" source="sets/b"/>${layer}`,
  );

  it.each([
    ['XML', '<tileset><tile id="1"><properties><property name="solid" value="1"/></properties></tile></tileset>'],
    ['JSON', '{ "tiles": [{ "id": 1, "properties": [{ "name": "solid", "type": "bool", "value": true }] }] }'],
    ['old JSON', '{ "tileproperties": { "1": { "solid": true } } }'],
  ])('blocks by a property, inline and in an external %s tileset', (_, tileset) => {
    const readFile = (path: string) => (path === 'sets/b' ? tileset : undefined);
    expect(drawn(readTiledMap(external, { property: 'solid', readFile }))).toEqual(['#..#']);
  });

  it('blocks by a value or a class', () => {
    const inline = tmx(4, 1, `<tileset firstgid="1">${tiles}</tileset>${layer}`);
    expect(drawn(readTiledMap(inline, { property: 'solid=false' }))).toEqual(['.#..']);
    expect(drawn(readTiledMap(inline, { property: 'class=rock', blocked: [12] }))).toEqual(['#..#']);
    expect(() => readTiledMap(inline, { property: 'Solid' })).toThrow('their properties are "class", "solid"');
    expect(() => readTiledMap(inline, { property: 'class=tree' })).toThrow('the values are "rock"');
  });

  it('finds classes beside properties in the JSON of Tiled 1.1', () => {
    const tileset = {
      firstgid: 1,
      tiles: { 0: { type: 'rock' } },
      tileproperties: { 0: { wet: true }, 1: { wet: true } },
    };
    const text = tmj(3, 1, [tmjLayer('a', [[1, 2, 3]])], { tilesets: [tileset] });
    expect(drawn(readTiledMap(text, { property: 'class=rock' }))).toEqual(['#..']);
    expect(drawn(readTiledMap(text, { property: 'wet' }))).toEqual(['##.']);
  });

  describe('that hold a class', () => {
    const nested = (solid: string) =>
      `<properties><property name="body" type="class" propertytype="Body">${solid}</property></properties>`;
    const solid = (value: boolean) => `<properties><property name="solid" type="bool" value="${value}"/></properties>`;
    const tiles = [solid(true), solid(false), ''].map((members, id) => `<tile id="${id}">${nested(members)}</tile>`);
    const tilesOfJson = [{ solid: true }, { solid: false }, {}].map((value, id) => ({
      id,
      properties: [{ name: 'body', type: 'class', propertytype: 'Body', value }],
    }));

    it.each([
      ['XML', (row: number[]) => tmx(2, 1, `<tileset firstgid="1">${tiles.join('')}</tileset>${tmxLayer('a', [row])}`)],
      [
        'JSON',
        (row: number[]) => tmj(2, 1, [tmjLayer('a', [row])], { tilesets: [{ firstgid: 1, tiles: tilesOfJson }] }),
      ],
    ])('are named with a dot in %s', (_, mapOf) => {
      expect(drawn(readTiledMap(mapOf([1, 2]), { property: 'body.solid' }))).toEqual(['#.']);
      expect(drawn(readTiledMap(mapOf([0, 3]), { property: 'body.class=Body' }))).toEqual(['.#']);
      expect(() => readTiledMap(mapOf([1, 2]), { property: 'solid' })).toThrow('"body.class", "body.solid"');
      expect(() => readTiledMap(mapOf([1, 3]), { property: 'body.solid' })).toThrow(
        'tile 3 leaves "body.solid" to its class "Body"',
      );
    });
  });

  it('does not guess the default of a class', () => {
    const door = '<tile id="0" type="wall"><properties><property name="solid" value="false"/></properties></tile>';
    const text = tmx(
      3,
      1,
      `<tileset firstgid="1">${door}<tile id="1" type="wall"/><tile id="2" type="grass"/></tileset>${tmxLayer('a', [[1, 2, 3]])}`,
    );
    expect(refusalOf(() => readTiledMap(text, { property: 'solid' }))).toMatchObject({
      reason: expect.stringMatching(/tile 2 leaves "solid" to its class "wall".*default values are not in the file/),
      settledBy: ['passable', 'blocked'],
    });
    expect(() => readTiledMap(text, { property: 'wet' })).toThrow('default values are not in the file');
    expect(drawn(readTiledMap(text, { property: 'solid', blocked: [2] }))).toEqual(['.#.']);
    expect(drawn(readTiledMap(text, { property: 'solid', passable: [2] }))).toEqual(['...']);
  });

  it('needs an external tileset only for a property', () => {
    expect(drawn(readTiledMap(external, { blocked: [11] }))).toEqual(['..#.']);
    expect(refusalOf(() => readTiledMap(external, { property: 'solid' })).settledBy).toEqual(['readFile']);
    const read = (tileset?: string) => () =>
      readTiledMap(external, { name: 'a.tmx', property: 'solid', readFile: () => tileset });
    expect(read()).toThrow('a.tmx: line 4: cannot find the tileset "sets/b"');
    expect(read('<tileset>')).toThrow(/^sets\/b: line 1: broken XML/);
  });
});
