// One browser and one build serve all of the playground's page tests, which the files beside this one hold.
import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { launchChromium, serve, skipChromium, type Site } from '../../runtime/browser';
import { editingTests } from './editing';
import { fileTests } from './files';
import { PHONE, phoneTests } from './phone';
import { sceneTests } from './scenes';
import { figures, laneCosts, mapName, openYard, playground, visit, YARD_COST } from './session';

const FOLDER = fileURLToPath(new URL('../../../examples/playground', import.meta.url));
const COMMAND = ['--import', 'tsx', join(FOLDER, 'serve.ts')];
const run = promisify(execFile);

let browser: Browser;
const open = (url: string, device?: BrowserContextOptions) => visit(browser, url, device);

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
      await open(url);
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
      await open(`${site.url}demo/index.html`);
    });
    afterAll(() => site?.close());

    describe('scenes', sceneTests);
    describe('files', fileTests);
    describe('editing', editingTests);
    describe('on a phone', () => phoneTests(() => open(`${site.url}demo/index.html`, PHONE)));
  });
});
