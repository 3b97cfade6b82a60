// One page on a phone, which all of these tests share.
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { startServer, type RunningServer } from '../../../examples/voxel-server/server/server';
import { Block } from '../../../examples/voxel-server/shared/blocks';
import { distance } from '../../../examples/voxel-server/shared/vectors';
import { launchChromium, skipChromium } from '../../runtime/browser';
import { flatGame, GROUND } from './arena';
import { join, PATIENTLY, pixels, type Hue } from './page';

type Pixel = [x: number, y: number];

const PHONE = { viewport: { width: 320, height: 480 }, hasTouch: true, isMobile: true };
const MIDDLE = { x: 110, y: 190, width: 100, height: 100 };
const BAND = { ...MIDDLE, x: 0, width: 320 };
const LEAFY: Hue = (red, green) => green > 1.8 * red && green > 40;
const ORANGE: Hue = (red, green, blue) => red > green + 25 && red > blue + 40;
const MINT: Hue = (red, green) => green > 150 && green > red + 80;

describe.skipIf(skipChromium)('the voxel client on a phone', () => {
  const game = flatGame();
  let browser: Browser;
  let server: RunningServer;
  let page: Page;
  let errors: string[];
  let isServerHeard = true;

  const eventually = <Value>(read: () => Value) => expect.poll(read, PATIENTLY);
  const status = () => eventually(() => page.textContent('#status'));
  const position = () => game.players[0].position;

  /** Puts down fingers, takes them through some more places, and lifts them once `until` is done. */
  async function touch(places: Pixel[][], until?: () => Promise<void>) {
    const screen = await page.context().newCDPSession(page);
    for (const [step, fingers] of places.entries()) {
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await screen.send('Input.dispatchTouchEvent', { type: step === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    await until?.();
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), startServer(game, 0)]);
    page = await browser.newPage(PHONE);
    await page.routeWebSocket(/./, (client) => {
      client.connectToServer().onMessage((message) => isServerHeard && client.send(message));
    });
    errors = await join(page, server.url);
  });
  afterAll(() => Promise.all([browser.close(), server.close()]));
  afterEach(() => expect(errors).toEqual([]));

  it('zooms by a pinch, which uses no tool', async () => {
    const far = await pixels(page, ORANGE, MIDDLE);
    await touch([
      [
        [150, 250],
        [170, 250],
      ],
      [
        [90, 250],
        [230, 250],
      ],
    ]);
    await eventually(() => pixels(page, ORANGE, MIDDLE)).toBeGreaterThan(far + 40);
    expect([...game.world.chunks()].some(({ blocks }) => blocks.includes(Block.torch))).toBe(false);
  });

  it('gives another player another colour', async () => {
    expect(await page.textContent('#me')).toBe('player 1');
    expect(await pixels(page, MINT, MIDDLE)).toBe(0);
    const other = game.join();
    other.position = [15.5, GROUND, 16.5];
    await eventually(() => pixels(page, MINT, MIDDLE)).toBeGreaterThan(50);
    game.leave(other);
  });

  it('moves for a key that goes down and up at once', async () => {
    const start = position();
    await page.evaluate(() => {
      for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'KeyW' }));
    });
    await eventually(() => distance(position(), start)).toBeCloseTo(0.3);
  });

  it('walks by the stick, stops when it is let go, and jumps by the button', async () => {
    const { x, y, width } = (await page.locator('#stick').boundingBox())!;
    await touch([[[x + width / 2, y + 4]]], () => eventually(() => position()[2]).toBeLessThan(15));
    await eventually(() => Math.hypot(game.players[0].move.x, game.players[0].move.z)).toBe(0);
    const jump = (await page.locator('#jump').boundingBox())!;
    await touch([[[jump.x + 30, jump.y + 30]]], () => eventually(() => position()[1]).toBeGreaterThan(GROUND));
  });

  it('says that a tap is out of reach, or on nothing', async () => {
    const hints = await page.evaluateHandle(() => {
      const [hint, seen] = [document.getElementById('hint')!, [] as string[]];
      new MutationObserver(() => seen.push(hint.textContent)).observe(hint, { childList: true });
      return seen;
    });
    await page.getByRole('button', { name: 'ladder' }).tap();
    // From this corner the middle of the picture runs along the diagonal, toward ground that is 30 blocks away.
    game.players[0].position = [31.5, GROUND, 31.5];
    const tapFar = async () => {
      await page.touchscreen.tap(160, 90);
      return hints.jsonValue();
    };
    await eventually(tapFar).toContainEqual(expect.stringMatching(/out of reach/));
    await page.touchscreen.tap(315, 5);
    await eventually(() => hints.jsonValue()).toContain('There is no block there.');
  });

  it('shows the player through leaves, and the leaves further off', async () => {
    expect(await pixels(page, LEAFY, BAND)).toBeLessThan(500);
    game.players[0].position = [16.5, GROUND, 16.5];
    // A hedge across the line from the player to the camera.
    for (let along = -4; along <= 4; along++) {
      for (let up = 0; up < 6; up++) game.world.setBlock([19 + along, GROUND + up, 19 - along], Block.leaves);
    }
    await eventually(() => pixels(page, LEAFY, BAND)).toBeGreaterThan(2000);
    await eventually(() => pixels(page, ORANGE, MIDDLE)).toBeGreaterThan(40);
  });

  it('says so while the server is silent', async () => {
    isServerHeard = false;
    await status().toMatch(/^The server is not answering/);
    isServerHeard = true;
    await status().toBe('');
  });

  it('says so while the WebGL context is lost, and draws again once it is back', async () => {
    const extension = await page.evaluateHandle(() =>
      document.querySelector('canvas')!.getContext('webgl2')!.getExtension('WEBGL_lose_context')!,
    );
    await extension.evaluate((context) => context.loseContext());
    await status().toMatch(/lost its WebGL context/);
    await extension.evaluate((context) => context.restoreContext());
    await status().toBe('');
    await eventually(() => pixels(page, ORANGE, MIDDLE)).toBeGreaterThan(10);
  });

  it('says that it needs WebGL, and does not join without it', async () => {
    await page.addInitScript('HTMLCanvasElement.prototype.getContext = () => null');
    await page.reload();
    await status().toMatch(/needs WebGL 2/);
    await eventually(() => game.players).toEqual([]);
    expect(game.join().id).toBe(2);
  });
});
