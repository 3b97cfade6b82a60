// Opens the voxel client, and reads its picture.
import { decode } from 'fast-png';
import type { Page } from 'playwright-core';

export const PATIENTLY = { timeout: 200_000 };

/** Software WebGL is slow, so the page gets a frame only now and then. */
const FEW_FRAMES = `{
  const request = requestAnimationFrame;
  requestAnimationFrame = (draw) => setTimeout(() => request(draw), 400);
}`;

export type Hue = (red: number, green: number, blue: number) => boolean;

/** Counts pixels of the scene, by default those clear of the panels. */
export async function pixels(page: Page, hue: Hue, clip = { x: 160, y: 0, width: 320, height: 230 }) {
  const { data, channels } = decode(await page.screenshot({ clip }));
  let count = 0;
  for (let at = 0; at < data.length; at += channels) if (hue(data[at], data[at + 1], data[at + 2])) count++;
  return count;
}

/** Waits for the first picture. Gives the list to which uncaught errors and console errors are added. */
export async function join(page: Page, url: string) {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.setDefaultTimeout(PATIENTLY.timeout);
  await page.addInitScript(FEW_FRAMES);
  await page.goto(url);
  await page.locator('#status').waitFor({ state: 'hidden' });
  return errors;
}
