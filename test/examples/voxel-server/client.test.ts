import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { startServer } from '../../../examples/voxel-server/server/server';
import { Block } from '../../../examples/voxel-server/shared/blocks';
import { pointsIn } from '../../../examples/voxel-server/shared/vectors';
import { launchChromium, skipChromium } from '../../runtime/browser';
import { flatGame, GROUND } from './arena';
import { join, PATIENTLY, pixels, type Hue } from './page';

const MAIN = fileURLToPath(new URL('../../../examples/voxel-server/main.ts', import.meta.url));

const GRASSY: Hue = (red, green, blue) => green > red + 15 && green > blue;
const TORCHLIT: Hue = (red, _green, blue) => red > 130 && red > blue + 60;
const SPIDERY: Hue = (red, green, blue) => red > green + 20 && blue > green;

describe.skipIf(skipChromium)('the voxel client in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function open(url: string) {
    const page = await browser.newPage({ viewport: { width: 480, height: 300 } });
    onTestFinished(() => page.close());
    return { page, errors: await join(page, url) };
  }

  it('starts by one command, and shows the landscape, 300 mobs and the tick time', async () => {
    const server = spawn(process.execPath, ['--import', 'tsx', MAIN], {
      env: { ...process.env, PORT: '0' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => void server.kill());
    const [output] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    expect(String(output)).toMatch(/http:\/\/127\.0\.0\.1:\d+\/\n$/);

    const { page, errors } = await open(String(output).trim().split(' ').at(-1)!);
    expect(await pixels(page, GRASSY)).toBeGreaterThan(5000);
    expect(await page.textContent('#tick')).toMatch(/^\d+\.\d ms$/);
    const legend = await page.locator('#legend li').allTextContents();
    expect(legend.reduce((sum, entry) => sum + parseInt(entry), 0)).toBe(300);

    server.kill();
    await expect.poll(() => page.textContent('#status'), PATIENTLY).toContain('Disconnected');
    expect(errors).toEqual([]);
  });

  it('lets a player light a torch, build, dig and walk', async () => {
    const game = flatGame();
    const server = await startServer(game, 0);
    onTestFinished(() => server.close());
    const { page, errors } = await open(server.url);
    const count = (block: number) =>
      [...pointsIn([0, 0, 0], [31, GROUND, 31])].filter((point) => game.world.blockAt(point) === block).length;
    const useTool = async (key: string, x: number, y: number) => {
      await page.keyboard.press(key);
      await page.mouse.click(x, y);
    };

    expect(await pixels(page, TORCHLIT)).toBeLessThan(100);
    await useTool('4', 280, 160);
    await expect.poll(() => count(Block.torch), PATIENTLY).toBe(1);
    await expect.poll(() => pixels(page, TORCHLIT), PATIENTLY).toBeGreaterThan(400);

    await useTool('2', 200, 160);
    await expect.poll(() => count(Block.brick), PATIENTLY).toBe(1);
    const grass = count(Block.grass);
    await useTool('1', 240, 190);
    await expect.poll(() => count(Block.grass), PATIENTLY).toBe(grass - 1);

    await page.keyboard.down('w');
    await expect.poll(() => game.players[0].position[2], PATIENTLY).toBeLessThan(15);
    expect(errors).toEqual([]);
  });

  it('draws a mob, and a path that P hides and shows', async () => {
    const game = flatGame(['spider']);
    const [spider] = game.horde.mobs;
    // It plans as usual but stays where it is, so that the picture holds still.
    spider.advance = () => {};
    spider.moveTo([26, GROUND, 4]);
    const server = await startServer(game, 0);
    onTestFinished(() => server.close());
    const { page } = await open(server.url);

    const withPath = await pixels(page, SPIDERY);
    await page.keyboard.press('p');
    await expect.poll(() => pixels(page, SPIDERY), PATIENTLY).toBeLessThan(withPath - 10);
    const withoutPath = await pixels(page, SPIDERY);
    expect(withoutPath).toBeGreaterThan(10);
    await page.keyboard.press('p');
    await expect.poll(() => pixels(page, SPIDERY), PATIENTLY).toBeGreaterThan(withoutPath + 10);
  });
});
