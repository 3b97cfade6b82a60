import { beforeAll, expect, it } from 'vitest';
import { control, eventually, figures, laneCosts, openYard, playground, YARD_COST } from './session';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** The text of whatever under the map overflows its own box or the screen. */
function cutOff() {
  return playground.page
    .locator('footer :is(dt, dd, code, button, caption, th, td):visible')
    .evaluateAll((parts) =>
      parts
        .filter((part) => part.scrollWidth > part.clientWidth + 1 || part.getBoundingClientRect().right > 360)
        .map((part) => part.textContent),
    );
}

export function phoneTests(open: () => Promise<void>) {
  beforeAll(open);

  it('zooms by a pinch without painting, and paints by one finger', async () => {
    const cell = await openYard();
    await playground.page.getByRole('radio', { name: 'Wall' }).check();
    const screen = await playground.page.context().newCDPSession(playground.page);
    const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...fingers: [number, number][]) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });

    await touch('touchStart', cell(10, 9));
    await touch('touchStart', cell(10, 9), cell(10, 5));
    await touch('touchMove', cell(10, 9), cell(10, 1));
    await touch('touchMove', cell(10, 9));
    await touch('touchMove', cell(12, 9));
    await touch('touchEnd');
    await eventually(async () => (await playground.tip('Start'))[0]).toBeLessThan(cell(-4, 9)[0]);
    await control('fit').tap();
    await playground.nextFrame();
    await figures().toMatchObject({ Cost: YARD_COST });

    await playground.page.touchscreen.tap(...cell(10, 9));
    await figures().toMatchObject({ Status: 'unreachable' });
  });

  it('shows every figure whole, and the bars of the race', async () => {
    const cell = await openYard();
    await playground.paint('Wall', cell(10, 9));
    await figures().toMatchObject({ Status: 'unreachable' });
    expect(await cutOff()).toEqual([]);
    await control('undo').tap();
    await playground.tab('Race');
    await laneCosts().toEqual([YARD_COST, YARD_COST, YARD_COST]);
    expect(await cutOff()).toEqual([]);
    const widths = () => playground.page.locator('.bar').evaluateAll((bars) => bars.map((bar) => bar.clientWidth));
    await eventually(async () => Math.max(...(await widths()))).toBeGreaterThan(300);
    await playground.tab('Crowd');
    await figures().toHaveProperty('Agents');
    expect(await cutOff()).toEqual([]);
    expect(await playground.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await playground.tab('Graph');
    await figures().toHaveProperty('Links');
    expect(await cutOff()).toEqual([]);
  });
}
