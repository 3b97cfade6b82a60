import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { Grid, GridFinder, VoxelWorld, WaypointGraph } from '../../src/index';
import { load, save } from '../../src/storage/index';
import { contentsOf } from './contents';
import { FINDERS, islands, SAMPLES, streets, yard } from './samples';

describe('load gives back what was saved', () => {
  it.each(Object.entries(SAMPLES))('%s', (_, make) => {
    const again = load(save(make()));
    expect(contentsOf(again)).toEqual(contentsOf(make()));
    expect(save(again)).toEqual(save(make()));
  });

  it.each([
    ['a grid of one cell', new Grid(1, 1)],
    ['a world with no chunk', new VoxelWorld()],
    ['a graph with no waypoint', new WaypointGraph()],
  ])('%s', (_, map) => {
    expect(contentsOf(load(save(map)))).toEqual(contentsOf(map));
  });

  it('a graph, which does not give the id of a removed waypoint again', () => {
    expect(load<WaypointGraph<2>>(save(streets())).add([0, 0])).toBe(6);
  });

  it('a link into an unloaded chunk, which serves once the chunk is back', () => {
    const finder = load<ReturnType<(typeof FINDERS.fly)[0]>>(save(FINDERS.fly[0]()));
    expect(finder.map.get([20, 0, 0])).toBeUndefined();
    finder.map.loadChunk([1, 0, 0]);
    expect(finder.findPath([0, 0, 0], [20, 0, 0]).cost).toBe(1.5);
  });
});

it('keeps nothing of the bytes, and shares nothing with the original', () => {
  for (const make of [yard, islands, streets]) {
    const bytes = save(make());
    const again = load(bytes);
    bytes.fill(0);
    expect(contentsOf(again)).toEqual(contentsOf(make()));
  }
  const grid = yard();
  load<Grid>(save(grid)).set([0, 0], 1);
  expect(grid.get([0, 0])).toBe(0);
});

it('gives the same bytes for the same map, however it came about', () => {
  const [plain, winding] = [new Grid(3, 3), new Grid(3, 3)];
  winding.setMove([0, 0], [1, 1], false);
  winding.setMove([0, 0], [1, 1], true);
  for (const x of [1, 2]) plain.link([0, 0], [x, 2], { cost: 1 });
  for (const x of [2, 1]) winding.link([x, 2], [0, 0], { cost: 1 });
  expect(save(winding)).toEqual(save(plain));
});

it('takes a few bytes for each chunk of one terrain, and none for the air in a box', () => {
  const world = new VoxelWorld({ size: [1024, 1024, 1024] });
  world.fill([0, 0, 0], [1023, 15, 1023], 1);
  expect(save(world).length).toBeLessThan(64 * 64 * 15);
});

it('takes an ArrayBuffer, a Buffer at any offset, and the array of another realm', () => {
  const bytes = save(streets());
  const shifted = Buffer.concat([Buffer.alloc(3), bytes]).subarray(3);
  for (const input of [bytes.buffer, shifted, runInNewContext('Uint8Array.from(bytes)', { bytes })]) {
    expect(contentsOf(load(input))).toEqual(contentsOf(streets()));
  }
});

it('keeps the saved engine, unless told another', () => {
  const bytes = save(new GridFinder(yard(), { engine: 'js' }));
  expect(load<GridFinder>(bytes).engine).toBe('js');
  expect(load<GridFinder>(bytes, { engine: 'wasm' }).engine).toBe('wasm');
});

it('refuses wrong arguments by name', () => {
  const bytes = save(yard());
  expect(() => save({} as never)).toThrow(/^save needs a map or a finder, not /);
  expect(() => save(null as never)).toThrow('save needs a map or a finder, not null');
  expect(() => save({ findPathAsync() {} } as never)).toThrow('another copy of wayvox');
  expect(() => save(yard(), { prepared: true } as never)).toThrow('unknown option "prepared"');
  expect(() => load('map.wayvox' as never)).toThrow(/bytes .*Uint8Array/);
  expect(() => load(bytes, { engine: 'gpu' } as never)).toThrow(/^engine /);
  expect(() => load(bytes, { preparation: 'no' } as never)).toThrow(/^preparation /);
});
