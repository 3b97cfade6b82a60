import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { launchChromium, skipChromium } from './browser';
import { runInChromium } from './run-program';

const STRICT_POLICY = "default-src 'none'; script-src 'self'";

describe.skipIf(skipChromium)('in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  it('every kind of finder runs on Wasm, on the main thread and with no await', async () => {
    const answers = await runInChromium(browser, ['routeWithEveryFinder', 'auto']);
    expect(answers).toEqual({ costs: [3, 3, 3, 3], engines: ['wasm', 'wasm', 'wasm', 'wasm'] });
  });

  it("engine 'auto' falls back under a strict Content Security Policy, and says why", async () => {
    const answer = await runInChromium(browser, ['route', 'auto'], STRICT_POLICY);
    expect(answer).toEqual({ cost: 10, engine: 'js', fallbackReason: expect.stringMatching(/Content Security/i) });
  });

  it("engine 'wasm' throws under a strict Content Security Policy", async () => {
    await expect(runInChromium(browser, ['route', 'wasm'], STRICT_POLICY)).rejects.toThrow(/Content Security/i);
  });

  it("'wasm-unsafe-eval' is all that a policy needs to allow Wasm", async () => {
    const answer = await runInChromium(browser, ['route', 'auto'], `${STRICT_POLICY} 'wasm-unsafe-eval'`);
    expect(answer).toEqual({ cost: 10, engine: 'wasm' });
  });

  it('300 live finders on 300 maps all answer correctly', async () => {
    const { first, second } = await runInChromium(browser, ['routeOnLiveFinders', 300]);
    const costs = Array.from({ length: 300 }, (_, i) => 2 * (i + 1) + 2);
    expect(first.map(({ cost }) => cost)).toEqual(costs);
    expect(second.map(({ cost }) => cost)).toEqual(costs);
    expect(second[0].engine).toBe('wasm');
    expect(second.filter(({ engine, fallbackReason }) => engine === 'js' && !fallbackReason)).toEqual([]);
  });
});
