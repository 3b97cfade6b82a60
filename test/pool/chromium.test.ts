// The built package in a real browser. No page here is cross-origin isolated.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { build, createServer, preview, type InlineConfig } from 'vite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { ROOT } from '../package/built-package';
import { bundle } from '../package/bundle';
import { launchChromium, serve, skipChromium } from '../runtime/browser';

const PAGE = '<!doctype html><body><script type="module" src="/main.js"></script></body>';
const STRICT_POLICY = "default-src 'self'";
const ANSWERS = '5 unreachable 200000 blocked-goal';

/** A page's script, which shows its answers or its error. The third answer takes a worker many slices. */
const program = (options: string, imports = '') => `
  import { Grid, GridFinder } from 'wayvox';
  import { FinderPool } from 'wayvox/pool';
  ${imports}

  async function ask() {
    const grid = Grid.from(['....', '.##.', '....']);
    const pool = new FinderPool(new GridFinder(grid), { workers: 2, ${options} });
    const before = await pool.findPath([0, 1], [3, 1]);
    grid.fill([1, 0], [1, 2], 1);
    const [after, blocked] = await pool.findPaths([[3, 1], [1, 0]].map((goal) => ({ start: [0, 1], goal })));
    await pool.close();

    const hall = new Grid(1000, 1000);
    hall.fill([998, 0], [998, 999], 1);
    const slow = new FinderPool(new GridFinder(hall, { engine: 'js', algorithm: 'astar' }), { workers: 1, ${options} });
    const { expanded } = await slow.findPath([0, 0], [999, 0], { maxExpansions: 200000 });
    return [before.cost, after.status, expanded, blocked.status].join(' ');
  }
  ask().catch(String).then((text) => document.body.append(Object.assign(document.createElement('output'), { value: text })));
`;

describe.skipIf(skipChromium)('a pool in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  async function visit(url: string): Promise<string | null> {
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    const uncaught: Error[] = [];
    page.on('pageerror', (error) => uncaught.push(error));
    await page.goto(url, { timeout: 0 });
    const text = await page.textContent('output', { timeout: 0 });
    expect(uncaught).toEqual([]);
    return text;
  }

  describe('on a plain page', () => {
    async function run(options: string, policy?: string) {
      const site = await serve(
        {
          'index.html': PAGE,
          'main.js': (await bundle(program(options))).code,
          'pool-worker.js': readFileSync(join(ROOT, 'dist', 'pool-worker.js')),
          'crashing.js': `
            importScripts('/pool-worker.js');
            const post = postMessage;
            postMessage = (reply) => { if (reply.type === 'paths') throw new Error('out of luck'); post(reply); };`,
        },
        policy === undefined ? {} : { 'Content-Security-Policy': policy },
      );
      onTestFinished(() => site.close());
      return visit(site.url);
    }

    it('starts its own workers', async () => {
      expect(await run('')).toBe(ANSWERS);
    });

    it.each([STRICT_POLICY, `${STRICT_POLICY} 'wasm-unsafe-eval'`])('takes createWorker under %s', async (policy) => {
      expect(await run(`createWorker: () => new Worker('/pool-worker.js')`, policy)).toBe(ANSWERS);
    });

    it('points to createWorker when the policy forbids its own workers', async () => {
      expect(await run('', STRICT_POLICY)).toMatch(/cannot start a worker.*Content Security Policy, createWorker must/);
    });

    it('rejects when the script is missing', async () => {
      expect(await run(`createWorker: () => new Worker('/missing.js')`)).toContain('its script did not load');
    });

    it('replaces a worker that crashes', async () => {
      const script = `(globalThis.scripts ??= ['/crashing.js']).pop() ?? '/pool-worker.js'`;
      expect(await run(`workers: 1, createWorker: () => new Worker(${script})`)).toBe(ANSWERS);
    });

    it('gives the cause when its replacement crashes too', async () => {
      expect(await run(`createWorker: () => new Worker('/crashing.js')`)).toMatch(/two workers .* died .*out of luck/);
    });
  });

  describe.each([
    ['its own workers', program('')],
    ['the worker file', program('createWorker: () => new Worker(url)', `import url from 'wayvox/pool-worker.js?url';`)],
  ])('under Vite with no settings, on %s', (_, main) => {
    /** A project that has the package installed as a copy, since Vite treats a linked one differently. */
    function project(): InlineConfig {
      const root = mkdtempSync(join(ROOT, 'build', 'vite-'));
      onTestFinished(() => rmSync(root, { recursive: true, maxRetries: 5 }));
      for (const name of ['package.json', 'dist']) {
        cpSync(join(ROOT, name), join(root, 'node_modules', 'wayvox', name), { recursive: true });
      }
      writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
      writeFileSync(join(root, 'index.html'), PAGE);
      writeFileSync(join(root, 'main.js'), main);
      const address = { host: '127.0.0.1', port: 0 };
      return { root, configFile: false, logLevel: 'silent', server: address, preview: address };
    }

    it('works in the dev server', async () => {
      const server = await (await createServer(project())).listen();
      onTestFinished(() => server.close());
      expect(await visit(server.resolvedUrls!.local[0])).toBe(ANSWERS);
    });

    it('works in a build', async () => {
      const config = project();
      await build(config);
      const server = await preview(config);
      onTestFinished(() => server.close());
      expect(await visit(server.resolvedUrls!.local[0])).toBe(ANSWERS);
    });
  });
});
