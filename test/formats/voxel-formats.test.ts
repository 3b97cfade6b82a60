import { describe, expect, it } from 'vitest';
import { readLuantiSchematic, readMagicaVoxel } from '../../src/formats/index';
import { WalkFinder } from '../../src/index';
import { refusalOf, solidsOf } from './inspect';
import { LADDER_MTS, mts, vox } from './sample-files';

describe('MagicaVoxel', () => {
  // An origin of colour 1, and a step from it along x, y and z in colours 2, 3 and 4.
  const tripod = vox.model(
    [2, 3, 4],
    [
      [0, 0, 0, 1],
      [1, 0, 0, 2],
      [0, 1, 0, 3],
      [0, 0, 1, 4],
    ],
  );
  const dot = vox.model([1, 1, 1], [[0, 0, 0, 9]]);
  const scene = (children: number[], ...chunks: Buffer[]) =>
    vox.file(tripod, dot, vox.transform(0, 1), vox.group(1, children), vox.shape(10, 0), vox.shape(11, 1), ...chunks);

  it('turns z up to y up without mirroring', () => {
    const file = readMagicaVoxel(vox.file(tripod));
    expect(file.size).toEqual([2, 4, 3]);
    expect(solidsOf(file)).toEqual({ '0,0,2': 1, '1,0,2': 2, '0,0,1': 3, '0,1,2': 4 });
  });

  it('gives a lone model in a scene the same voxels', () => {
    const placed = scene([2], vox.transform(2, 10, { _t: '7 -40 2' }));
    expect(solidsOf(readMagicaVoxel(placed))).toEqual(solidsOf(readMagicaVoxel(vox.file(tripod))));
  });

  it('turns a model about its centre, and applies a group’s turn to its members’ shifts', () => {
    // A quarter turn about z: (x, y) goes to (-y, x). The dot, 3 along x within the group, ends 3 along y.
    const bytes = scene(
      [2],
      vox.transform(2, 3, { _r: '17' }),
      vox.group(3, [4, 5]),
      vox.transform(4, 10),
      vox.transform(5, 11, { _t: '3 0 0' }),
    );
    const file = readMagicaVoxel(bytes);
    expect(file.size).toEqual([3, 4, 5]);
    expect(solidsOf(file)).toEqual({ '2,0,4': 1, '2,0,3': 2, '1,0,4': 3, '2,1,4': 4, '1,2,0': 9 });
  });

  it('leaves out hidden nodes and layers', () => {
    const hidden = { _hidden: '1' };
    const bytes = scene(
      [2, 3, 4],
      vox.transform(2, 11),
      vox.transform(3, 10, {}, hidden),
      vox.transform(4, 10, {}, {}, 6),
      vox.layer(6, hidden),
    );
    expect(solidsOf(readMagicaVoxel(bytes))).toEqual({ '0,0,0': 9 });
  });

  it('takes models without a scene for frames', () => {
    expect(readMagicaVoxel(vox.file(tripod, dot))).toMatchObject({ frames: 2, size: [2, 4, 3] });
    expect(readMagicaVoxel(vox.file(tripod, dot), { frame: 1 }).size).toEqual([1, 1, 1]);
    expect(() => readMagicaVoxel(vox.file(tripod, dot), { frame: 2 })).toThrow('there is no frame 2; the last is 1');
  });

  it('takes the earliest key frame of a shape and of a transform, wherever it is listed', () => {
    const shape = vox.changingShape(2, [
      [0, '5'],
      [1, '0'],
      [0, '9'],
    ]);
    const moving = vox.movingTransform(3, 11, [
      { _f: '5', _t: '9 0 0' },
      { _f: '0', _t: '2 0 0' },
    ]);
    expect(solidsOf(readMagicaVoxel(scene([2, 3], shape, moving)))).toEqual({ '0,0,0': 9, '2,0,0': 9 });
  });

  it('names colours by the palette, or by the default one', () => {
    const bytes = vox.file(
      tripod,
      vox.palette([
        [255, 0, 0],
        [0, 0, 255],
        [255, 0, 0],
        [1, 2, 3],
      ]),
    );
    expect(readMagicaVoxel(bytes).legend).toEqual({ '#ff0000': 1, '#0000ff': 2, '#010203': 4 });
    expect(Object.values(solidsOf(readMagicaVoxel(bytes, { passable: ['#ff0000'] }))).sort()).toEqual([2, 4]);
    const plain = vox.file(
      vox.model(
        [4, 1, 1],
        [2, 215, 216, 255].map((colour, x) => [x, 0, 0, colour]),
      ),
    );
    expect(readMagicaVoxel(plain).legend).toEqual({ '#ffffcc': 2, '#000033': 215, '#ee0000': 216, '#111111': 255 });
  });

  it.each([
    [vox.file(vox.model([1, 1, 1], [[0, 1, 0, 1]])), 'offset 60: voxel 0 1 0 is outside its 1×1×1 model'],
    [vox.file(tripod).subarray(0, 70), 'offset 20: cut short'],
    [vox.file(), 'the file has no model'],
    [scene([2]), 'the scene has no node 2'],
    [scene([0]), 'the scene loops'],
    [scene([2], vox.shape(2, 5)), 'there is no model 5'],
    [scene([2], vox.transform(2, 10, { _r: '5' })), '5 is not a rotation'],
    [scene([2], vox.transform(2, 10, { _t: '1 2' })), '"1 2" is not a translation'],
  ])('refuses a broken file (%#)', (bytes, message) => {
    expect(refusalOf(() => readMagicaVoxel(bytes)).message).toContain(message);
  });
});

describe('Luanti schematics', () => {
  const names = ['default:stone', 'air', 'ignore'];

  it.each([1, 2, 3, 4])('reads version %i, with air open whatever its id', (version) => {
    const file = readLuantiSchematic(mts({ version, names, size: [2, 2, 2], ids: [1, 0, 2, 1, 1, 1, 0, 1] }));
    expect(file.legend).toEqual({ air: 0, ignore: 0, 'default:stone': 1 });
    expect(solidsOf(file)).toEqual({ '1,0,0': 1, '0,1,1': 1 });
  });

  it('counts a node that is never placed as air', () => {
    const row = { names, size: [3, 1, 1], ids: [0, 0, 0], chances: [0, 0x80, 5] };
    expect(Object.keys(solidsOf(readLuantiSchematic(mts(row))))).toEqual(['2,0,0']);
    expect(Object.keys(solidsOf(readLuantiSchematic(mts({ ...row, version: 1 }))))).toHaveLength(3);
  });

  it.each([2, 3])('halves the chances of version %i, so that 1 is never', (version) => {
    const row = { version, names, size: [3, 1, 1], ids: [0, 0, 0], chances: [1, 0x80, 255] };
    expect(Object.keys(solidsOf(readLuantiSchematic(mts(row))))).toEqual(['1,0,0', '2,0,0']);
  });

  it.each([
    [4, 0],
    [3, 1],
  ])('in version %i, leaves out a layer of chance %i and lowers those above', (version, chance) => {
    const columns = { names: ['air', 'a', 'b', 'c'], size: [1, 3, 2], ids: [1, 2, 3, 0, 2, 1] };
    const file = readLuantiSchematic(mts({ ...columns, version, layerChances: [127, chance, 60] }));
    expect([file.size, solidsOf(file)]).toEqual([[1, 3, 2], { '0,0,0': 1, '0,1,0': 3, '0,1,1': 1 }]);
  });

  it('lets a walker through named doors and up a named ladder', () => {
    const { map, legend } = readLuantiSchematic(LADDER_MTS, { passable: ['doors:*'] });
    const climber = new WalkFinder(map, { climb: [legend['default:ladder_wood']] });
    expect(climber.findPath([0, 1, 0], [2, 4, 0]).status).toBe('found');
    expect(new WalkFinder(map).findPath([0, 1, 0], [2, 4, 0]).status).toBe('unreachable');
  });

  it('keeps a node named like a member of Object as plain data', () => {
    const { legend } = readLuantiSchematic(mts({ names: ['__proto__'], size: [1, 1, 1], ids: [0] }));
    expect(Object.entries(legend)).toContainEqual(['__proto__', 1]);
  });

  it.each([
    [mts({ names, size: [1, 1, 1], ids: [3] }), 'node 0 has the id 3, but there are 3 names'],
    [mts({ names, size: [1, 1, 1], ids: [0], version: 5 }), 'offset 4: expected version 1 to 4, not 5'],
    [mts({ names, size: [2, 1, 1], ids: [0] }), 'holds only 4 of the expected 8 bytes'],
    [LADDER_MTS.subarray(0, -2), 'the packed data is cut short'],
  ])('refuses a broken file (%#)', (bytes, message) => {
    expect(refusalOf(() => readLuantiSchematic(bytes)).message).toContain(message);
  });
});
