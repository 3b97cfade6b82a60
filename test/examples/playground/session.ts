// The page that the tests share, and short ways to read it.
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { expect } from 'vitest';
import { Playground } from './page';

export const eventually = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: 120_000 });

/** The pins start at [1, 9] and [18, 0], so the way leads through the gap at [10, 9]. */
export const YARD = [...Array(9).fill('..........#.........'), '....................'].join('\n');
/** 10 steps along the bottom, 7 diagonal ones and 2 up. */
export const YARD_COST = '21.90';

export let playground: Playground;
let yards = 0;

export const figures = () => eventually(() => playground.figures());
export const control = (id: string) => playground.page.locator(`#${id}`);
export const mapName = () => eventually(() => control('map-name').textContent());
export const laneCosts = () => eventually(async () => (await playground.lanes()).map(({ cost }) => cost));

export const error = () => eventually(() => control('error').textContent());

/** Opens a new page in place of the shared one. */
export async function visit(browser: Browser, url: string, device?: BrowserContextOptions) {
  await playground?.page.close();
  playground = await Playground.open(browser, url, device);
}

/** Opens the yard under the default rules, and gives the way to find its cells in the window. */
export async function openYard() {
  await playground.tab('Path');
  await control('controls').evaluate((form: HTMLFormElement) => form.reset());
  await playground.pick(`yard-${++yards}.txt`, YARD);
  await mapName().toBe(`yard-${yards}.txt, 20 × 10`);
  await figures().toMatchObject({ Status: 'found', Cost: YARD_COST });
  return locateYard();
}

/** The view follows the room that the figures and the code leave it. */
export async function locateYard() {
  await playground.nextFrame();
  const [[startX, startY], [goalX]] = [await playground.tip('Start'), await playground.tip('Goal')];
  const scale = (goalX - startX) / 17;
  return (x: number, y: number): [number, number] => [startX + (x - 1) * scale, startY + (y - 9) * scale];
}
