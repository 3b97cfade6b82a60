import { expect, it } from 'vitest';
import { control, error, eventually, figures, mapName, openYard, playground } from './session';

const LEVEL = JSON.stringify({
  width: 3,
  height: 1,
  tilesets: [{ firstgid: 1, source: 'tiles.json' }],
  layers: [
    { type: 'tilelayer', name: 'ground', width: 3, height: 1, data: [1, 1, 1] },
    { type: 'tilelayer', name: 'high walls', width: 3, height: 1, data: [0, 2, 0] },
  ],
});

async function list(names: string) {
  await control('file-list').fill(names);
  await control('file-list').press('Enter');
}

export function fileTests() {
  it('opens a dropped Tiled map with its tileset', async () => {
    const layer = '<layer name="ground" width="3" height="1"><data encoding="csv">0,1,0</data></layer>';
    await playground.drop({
      'walls.tsx': '<tileset name="walls" tilewidth="8" tileheight="8" tilecount="1"/>',
      'level.tmx': `<map orientation="orthogonal" width="3" height="1"><tileset firstgid="1" source="../sets/walls.tsx"/>${layer}</map>`,
    });
    await mapName().toBe('level.tmx, 3 × 1');
    await figures().toMatchObject({ Status: 'unreachable' });
  });

  it('explains a file that it cannot open, keeps the map, and lets the user settle a doubt', async () => {
    await openYard();
    await playground.drop({ 'ragged.csv': '0,0,0\n0,0\n0,0,0' });
    await error().toMatch(/^ragged\.csv: line 2: /);
    await playground.drop({ 'ship.3dmap': 'voxel 2 2 2\n0 0 0\n' });
    await error().toMatch(/^ship\.3dmap: this file holds voxels/);
    await playground.drop({ 'meadow.txt': 'gggg\ngggg\nkkkk' });
    await error().toMatch(/^meadow\.txt: cannot tell what is open/);
    await mapName().toMatch(/^yard/);
    await control('file-list').fill('g');
    await control('file-list').press('Enter');
    await figures().toMatchObject({ Status: 'found', Cost: '3.41' });
    expect(await control('error').isVisible()).toBe(false);
  });

  it('opens a hexagonal map in the tab for hexagons, with its layout', async () => {
    const hexagons = { orientation: 'hexagonal', staggeraxis: 'x', staggerindex: 'even', hexsidelength: 4 };
    const level = { ...JSON.parse(LEVEL), ...hexagons, tilewidth: 8, tileheight: 8 };
    await playground.drop({ 'hive.tmj': JSON.stringify(level) });
    await error().toMatch(/^hive\.tmj: cannot tell which layers block/);
    await list('high walls');
    await mapName().toBe('hive.tmj, 3 × 1');
    await figures().toMatchObject({ Status: 'unreachable', Distance: '2' });
    expect(await control('hexagons').inputValue()).toBe('even-q');
  });

  it('opens a JSON map that is picked after its tileset, and lists its layers and tiles', async () => {
    await playground.drop({ 'tiles.png': '', 'tiles.json': '{"type":"tileset","tilecount":2}', 'level.json': LEVEL });
    await error().toMatch(/^level\.json: cannot tell which layers block/);
    expect(await control('file-contents').innerText()).toBe('Layers: ground, high walls\nTiles: 0, 1, 2');
    await list('high walls');
    await mapName().toBe('level.json, 3 × 1');
    await figures().toMatchObject({ Status: 'unreachable' });
  });

  it('keeps the list of the good map through a broken file, and a doubtful one that is cancelled', async () => {
    await openYard();
    await list('#');
    await figures().toMatchObject({ Cost: '20.73' });
    await playground.drop({ 'ragged.csv': '0,0,0\n0,0\n0,0,0' });
    await error().toMatch(/^ragged/);
    expect(await control('file-list').inputValue()).toBe('#');
    await playground.drop({ 'meadow.txt': 'g g\nggg\nkkk' });
    await eventually(() => control('file-tiles').textContent()).toBe('Tiles: space, g, k');
    await control('file-cancel').click();
    expect(await control('file-list').inputValue()).toBe('#');
    await control('file-option').selectOption('blocked');
    await figures().toMatchObject({ Cost: '21.90' });
  });

  it('refuses a tile that the map does not have', async () => {
    await openYard();
    expect(await control('file-tiles').textContent()).toBe('Tiles: #, .');
    await list('#, <b>banana');
    await error().toMatch(/^yard-\d+\.txt has no tile "<b>banana"/);
    await figures().toMatchObject({ Cost: '21.90' });
  });
}
