import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { launchChromium, serve, skipChromium, type Site } from '../runtime/browser';
import { Playground } from './playground-page';

const FOLDER = fileURLToPath(new URL('../../examples/playground', import.meta.url));
const COMMAND = ['--import', 'tsx', join(FOLDER, 'serve.ts')];
const run = promisify(execFile);
const eventually = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: 120_000 });

/** The pins start at [1, 9] and [18, 0], so the way leads through the gap at [10, 9]. */
const YARD = [...Array(9).fill('..........#.........'), '....................'].join('\n');
/** 10 steps along the bottom, 7 diagonal ones and 2 up. */
const YARD_COST = '21.90';

let browser: Browser;
let playground: Playground;
let yards = 0;

const figures = () => eventually(() => playground.figures());
const control = (id: string) => playground.page.locator(`#${id}`);
const mapName = () => eventually(() => control('map-name').textContent());
const laneCosts = () => eventually(async () => (await playground.lanes()).map(({ cost }) => cost));

/** Opens the yard under the default rules, and gives the way to find its cells in the window. */
async function openYard() {
  await playground.tab('Path');
  await control('controls').evaluate((form: HTMLFormElement) => form.reset());
  await playground.pick(`yard-${++yards}.txt`, YARD);
  await mapName().toBe(`yard-${yards}.txt, 20 × 10`);
  await figures().toMatchObject({ Status: 'found', Cost: YARD_COST });
  const [[startX, startY], [goalX]] = [await playground.tip('Start'), await playground.tip('Goal')];
  const scale = (goalX - startX) / 17;
  return (x: number, y: number): [number, number] => [startX + (x - 1) * scale, startY + (y - 9) * scale];
}

describe.skipIf(skipChromium)('the playground', () => {
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());
  afterEach(() => expect(playground.faults).toEqual([]));

  describe('served', () => {
    let server: ChildProcess;
    let url: string;

    beforeAll(async () => {
      server = spawn(process.execPath, COMMAND, {
        env: { ...process.env, PORT: '0' },
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      for await (const line of createInterface(server.stdout!)) {
        url = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0] ?? '';
        if (url) break;
      }
      server.stdout!.resume();
      playground = await Playground.open(browser, url);
    });
    afterAll(async () => {
      await playground?.page.close();
      if (server.kill()) await once(server, 'exit');
    });

    it('opens on a path across a large generated map', async () => {
      await figures().toMatchObject({ Status: 'found', Engine: 'wasm' });
      await mapName().toBe('Caves, 1,024 × 640');
      expect(await playground.count('Cost')).toBeGreaterThan(800);
    });

    it('races on a picked file', async () => {
      await openYard();
      await playground.tab('Race');
      await laneCosts().toEqual([YARD_COST, YARD_COST, YARD_COST]);
    });

    it('says so when its port is taken', async () => {
      const env = { ...process.env, PORT: new URL(url).port };
      await expect(run(process.execPath, COMMAND, { env })).rejects.toThrow(/playground: Port \d+ is already in use/);
    });
  });

  describe('built, and hosted in a subfolder', () => {
    let site: Site;

    beforeAll(async () => {
      await run(process.execPath, [...COMMAND, '--build'], { env: { ...process.env, NODE_ENV: 'production' } });
      const dist = join(FOLDER, 'dist');
      const names = readdirSync(dist, { recursive: true, encoding: 'utf8' }).filter((name) =>
        statSync(join(dist, name)).isFile(),
      );
      site = await serve(Object.fromEntries(names.map((name) => [`demo/${name}`, readFileSync(join(dist, name))])));
      playground = await Playground.open(browser, `${site.url}demo/index.html`);
    });
    afterAll(() => site?.close());

    it('generates every layout with a way between the pins', async () => {
      await control('width').selectOption('256');
      await mapName().toBe('Caves, 256 × 160');
      for (const layout of ['Wilderness', 'Rooms', 'Maze', 'Empty']) {
        await control('layout').selectOption({ label: layout });
        await mapName().toBe(`${layout}, 256 × 160`);
        await figures().toMatchObject({ Status: 'found' });
        expect(await playground.count('Cost')).toBeGreaterThan(150);
      }
    });

    it('draws the path, which follows a pin before it is let go', async () => {
      const cell = await openYard();
      expect(await playground.colourAt(cell(5, 9))).toEqual([255, 194, 71]);
      await playground.hold(cell(18, -0.4), cell(1, 1.6));
      await figures().toMatchObject({ Cost: '7.00' });
      await playground.page.mouse.up();
      expect(await playground.colourAt(cell(1, 5))).toEqual([255, 194, 71]);
      await playground.pin('Start').press('ArrowUp');
      await figures().toMatchObject({ Cost: '6.00' });
    });

    it('pans, zooms about the pointer and fits again', async () => {
      const cell = await openYard();
      const near = (point: number[]) => point.map((at) => expect.closeTo(at, -0.5));
      await playground.paint('Pan', cell(5, 5), cell(7, 4));
      await eventually(() => playground.tip('Start')).toEqual(near(cell(3, 8)));
      await playground.page.mouse.wheel(0, 300);
      await eventually(() => playground.tip('Start')).toEqual(near(cell(5, 6)));
      await control('fit').click();
      await eventually(() => playground.tip('Start')).toEqual(near(cell(1, 9)));
    });

    it('paints walls and terrain, also after prepare()', async () => {
      const cell = await openYard();
      await control('prepare').click();
      await eventually(() => control('prepared').textContent()).toMatch(/^took/);
      await playground.paint('Wall', cell(10, 9));
      await figures().toMatchObject({ Status: 'unreachable', Cost: '–' });
      await control('closest').check();
      await figures().toMatchObject({ Status: 'unreachable', Cost: '12.31' });
      await playground.paint('Mud', cell(10, 9));
      await figures().toMatchObject({ Status: 'found', Cost: '23.90' });
      await control('mud').fill('10');
      await figures().toMatchObject({ Cost: '30.90' });
      await playground.paint('Erase', cell(10, 9));
      await figures().toMatchObject({ Cost: YARD_COST });
    });

    it('obeys the rules and each kind of goal', async () => {
      await openYard();
      await control('diagonal').selectOption('never');
      await control('engine').selectOption('js');
      await control('turn-cost').fill('5');
      await figures().toMatchObject({ Cost: '31.00', Corners: '3', Engine: 'js' });
      await control('goal').selectOption('awayFrom');
      await control('distance').fill('20');
      await figures().toMatchObject({ Cost: '1.00' });
      await control('goal').selectOption('near');
      await control('distance').fill('9');
      await figures().toMatchObject({ Cost: '17.00' });
      await control('goal').selectOption('anyOf');
      await figures().toMatchObject({ Cost: '20.00' });
      await control('goal').selectOption('point');
      await control('size').fill('2');
      await figures().toMatchObject({ Status: 'unreachable' });
    });

    it('smooths a path to fewer corners', async () => {
      await openYard();
      expect(await playground.count('Corners')).toBeGreaterThan(3);
      await control('smooth').check();
      await figures().toMatchObject({ Corners: '3' });
    });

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
      const error = () => eventually(() => control('error').textContent());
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

    it('races three solvers in workers that hear of every edit', async () => {
      const cell = await openYard();
      await playground.tab('Race');
      await laneCosts().toEqual([YARD_COST, YARD_COST, YARD_COST]);
      expect(playground.page.workers()).toHaveLength(3);
      expect(await playground.lanes()).toMatchObject(
        ['wayvox, Wasm', 'wayvox, js', 'PathFinding.js'].map((name) => ({
          name,
          time: expect.stringMatching(/\d [µm]?s$/),
        })),
      );
      await control('rival').selectOption('jump');
      await control('prepare').click();
      await playground.paint('Wall', cell(10, 9));
      await laneCosts().toEqual(['–', '–', '–']);
      // PathFinding.js cannot see that water is dear, so it wades through the nearer gap.
      await playground.paint('Erase', cell(10, 9));
      await playground.paint('Water', cell(10, 4));
      await eventually(async () => (await playground.lanes())[2]?.remark).toMatch(/% dearer/);
      await laneCosts().toEqual([YARD_COST, YARD_COST, expect.any(String)]);
      await playground.tab('Path');
      await eventually(async () => playground.page.workers()).toEqual([]);
    });

    it('steers 5,000 agents to the goal until a wall shuts them out', async () => {
      await playground.tab('Crowd');
      await control('layout').selectOption('empty');
      await mapName().toMatch(/^Empty/);
      await figures().toMatchObject({ Agents: '5,000', 'Cut off': '0' });
      await eventually(() => playground.count('Arrivals')).toBeGreaterThan(0);
      const [x, y] = await playground.tip('Goal');
      await playground.paint('Wall', [x - 40, y - 40], [x - 40, y + 40], [x + 100, y + 40]);
      await eventually(() => playground.count('Cut off')).toBeGreaterThan(4500);
      await playground.paint('Erase', [x - 60, y], [x - 20, y]);
      await eventually(() => playground.count('Cut off')).toBeLessThan(100);
    });

    it('links more waypoints, and finds a cheaper way, as the range grows', async () => {
      await playground.tab('Graph');
      await figures().toMatchObject({ Status: 'found', Links: expect.any(String) });
      const [links, cost] = [await playground.count('Links'), await playground.count('Cost')];
      await control('range').fill('40');
      await eventually(() => playground.count('Links')).toBeGreaterThan(2 * links);
      expect(await playground.count('Cost')).toBeLessThan(cost);
      await control('range').fill('5');
      await figures().toMatchObject({ Status: 'unreachable' });
    });
  });
});
