import { expect, it } from 'vitest';
import {
  control,
  eventually,
  figures,
  laneCosts,
  locateYard,
  mapName,
  openYard,
  playground,
  YARD_COST,
} from './session';

export function sceneTests() {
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
    expect(await playground.coloursBelow(cell(5, 9))).toEqual(['255,194,71']);
    await playground.hold(cell(18, -0.4), cell(1, 1.6));
    await figures().toMatchObject({ Cost: '7.00' });
    await playground.page.mouse.up();
    expect(await playground.coloursBelow(cell(1, 5))).toEqual(['255,194,71']);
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

  it('smooths a path, and says so in the cost and in the code that it copies', async () => {
    await openYard();
    expect(await playground.count('Corners')).toBeGreaterThan(3);
    await control('smooth').check();
    // 10 along the bottom, and then 7 across and 9 up.
    await figures().toMatchObject({ Corners: '3', Cost: (10 + Math.hypot(7, 9)).toFixed(2), Unsmoothed: YARD_COST });
    await playground.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await control('copy').click();
    await eventually(() => playground.page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^const finder = .*\nconst path = finder.findPath\(\[1, 9\], \[18, 0\].*\nconst points = finder.smooth\(path\);$/,
    );
  });

  it('takes the old route out of a new wall while the search goes on', async () => {
    await control('algorithm').selectOption('astar');
    await playground.pick('field.txt', `${'.'.repeat(500)}\n`.repeat(300));
    await mapName().toBe('field.txt, 500 × 300');
    await figures().toMatchObject({ Status: 'found' });
    const [[left, bottom], [right, top]] = [await playground.tip('Start'), await playground.tip('Goal')];
    const middle = Math.round((left + right) / 2);
    // With a clock that leaps, a slice ends as soon as it may, and the search takes many frames.
    const clock = await playground.page.evaluateHandle(() => {
      let now = 0;
      performance.now = () => (now += 1000);
      return performance;
    });
    await playground.paint('Wall', [middle, top], [middle, bottom]);
    await figures().toMatchObject({ Status: 'searching…', Cost: '…' });
    expect(await playground.coloursBelow([middle, top], bottom - top)).toEqual(['66,81,112']);
    await clock.evaluate((performance) => Reflect.deleteProperty(performance, 'now'));
    await figures().toMatchObject({ Status: 'found' });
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
    expect(await playground.page.locator('caption').innerText()).toContain('PathFinding.js ignores terrain');
    const remarks = async () => (await playground.lanes()).map(({ remark }) => remark);
    await eventually(remarks).toContainEqual(expect.stringMatching(/^quickest/));
    for (const remark of await remarks()) expect(remark).toMatch(/^(quickest|about [\d.,]+× the time$)/);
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

  it('draws the shortest line at any angle beside the path', async () => {
    await openYard();
    await control('any-angle').check();
    // The body slides along the bottom until it has cleared the wall.
    await figures().toMatchObject({ Cost: YARD_COST, 'Any angle': (10 + Math.hypot(7, 9)).toFixed(2) });
    expect(await control('code').textContent()).toContain('.findPath([1.5, 9.5], [18.5, 0.5]);');
    const cell = await locateYard();
    const isBluish = (colour: string) => Number(colour.split(',')[2]) > 150;
    expect((await playground.coloursBelow(cell(14.5, 4.3), 20)).some(isBluish)).toBe(true);
    await playground.paint('Wall', cell(10, 9));
    await figures().toMatchObject({ Status: 'unreachable', 'Any angle': '–' });
  });

  it('pays for painted danger, goes round what it can, and undoes and erases it', async () => {
    const cell = await openYard();
    await playground.paint('Danger', cell(10, 9));
    await figures().toMatchObject({ Cost: '25.90' });
    expect(await control('code').textContent()).toContain('extra: danger');
    await control('danger').fill('20');
    await playground.paint('Danger', cell(5, 9));
    await figures().toMatchObject({ Cost: (21.8995 + 4 + 2 * (Math.SQRT2 - 1)).toFixed(2) });
    await control('smooth').check();
    await figures().toHaveProperty('Unsmoothed');
    // A line through the danger would cost 20 more, and one that paid for none 4 less.
    expect(await playground.count('Cost')).toBeGreaterThan(25);
    expect(await playground.count('Cost')).toBeLessThan(await playground.count('Unsmoothed'));
    await control('smooth').uncheck();
    await control('undo').click();
    await figures().toMatchObject({ Cost: '25.90' });
    await playground.paint('Erase', cell(10, 9));
    await figures().toMatchObject({ Cost: YARD_COST });
    expect(await control('code').textContent()).not.toContain('extra');

    await playground.press('7');
    await playground.tab('Race');
    expect(await control('pan').isChecked()).toBe(true);
  });

  it('routes on hexagons, paints the one under the pointer, and keeps that in another layout', async () => {
    await playground.tab('Hexagons');
    await control('layout').selectOption('empty');
    await mapName().toBe('Empty, 48 × 30');
    await control('movement').fill('1');
    await figures().toMatchObject({ Status: 'found', 'In range': '7', Steps: '57', Cost: '57.00', Distance: '57' });
    await playground.nextFrame();
    const [x, y] = await playground.tip('Start');
    await playground.pin('Start').press('Shift+ArrowRight');
    await figures().toMatchObject({ Distance: '56' });
    await control('brush').fill('2');
    await playground.paint('Wall', [x - 2, y]);
    await figures().toMatchObject({ 'In range': '6' });
    await control('hexagons').selectOption('axial');
    await figures().toMatchObject({ 'In range': '6', Distance: '42' });
    await control('brush').fill('16');
  });

  it('moves a crowd, gathers it at the goal, and says who is cut off or buried', async () => {
    await playground.tab('Crowd');
    await control('layout').selectOption('empty');
    await mapName().toMatch(/^Empty/);
    await control('agents').fill('200');
    await control('carts').check();
    await figures().toMatchObject({ Agents: '200', 'Cut off': '0', Buried: '0' });
    await eventually(() => playground.count('Arrivals')).toBeGreaterThan(0);
    await control('orders').selectOption('gather');
    await eventually(() => playground.count('Arrived')).toBeGreaterThan(0);
    const [x, y] = await playground.tip('Goal');
    await playground.paint('Wall', [x - 40, y - 40], [x - 40, y + 40], [x + 100, y + 40]);
    await eventually(() => playground.count('Cut off')).toBeGreaterThan(100);
    await playground.paint('Wall', [x - 3, y + 3]);
    await eventually(() => playground.count('Buried')).toBeGreaterThan(0);
    await playground.press('Control+z', 'Control+z');
    await figures().toMatchObject({ 'Cut off': '0', Buried: '0' });
  });

  it('steers 5,000 agents down a field until a wall shuts them out', async () => {
    await playground.tab('Field');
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
}
