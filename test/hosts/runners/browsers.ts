import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build, createServer, version as viteVersion } from 'vite';
import { findOnPath, launchChromium, serve } from '../../runtime/browser';
import { HERE, requireInstalled, SCRATCH, versionOf } from '../folders';
import { checkReport, PRINTER, reportIn, writeProgram } from '../report';
import { PATIENCE_MS, runCommand, startCommand } from '../run-command';

const MODULE_PAGE = '<!doctype html><script type="module" src="./main.js"></script>';

/** A classic script on a page that declares no charset is read as Windows-1252. */
const CLASSIC_PAGE = '<!doctype html><script src="main.js"></script>';

async function reportAt(url: string) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const crashed = new Promise<never>((_, reject) => page.on('pageerror', reject));
    const printed = page.waitForEvent('console', {
      predicate: (message) => message.text().startsWith('REPORT'),
      timeout: PATIENCE_MS,
    });
    const [message] = await Promise.race([crashed, Promise.all([printed, page.goto(url, { timeout: PATIENCE_MS })])]);
    return reportIn(message.text());
  } finally {
    await browser.close();
  }
}

async function reportOfSite(files: Record<string, Uint8Array | string>) {
  const site = await serve(files, {}, { declaresCharset: false });
  return reportAt(site.url).finally(site.close);
}

function filesIn(folder: string) {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

/** One classic script that holds the packages too. */
function scriptOf(source: string) {
  return readFileSync(writeProgram('script.js', source, { packages: 'bundle', format: 'iife' }));
}

export async function webpack() {
  const path = join(SCRATCH, 'webpack');
  const entry = writeProgram('webpack-entry.mjs', PRINTER);
  // Its hints are about the size of a bundle that holds every entry point.
  const config = { mode: 'production', entry, output: { path }, performance: false };
  const stats = await promisify(requireInstalled('webpack'))(config);
  assert(!stats.hasErrors() && !stats.hasWarnings(), stats.toString('errors-warnings'));
  checkReport(await reportOfSite({ 'index.html': CLASSIC_PAGE, ...filesIn(path) }));
  return `${versionOf('webpack')} in production mode, in Chromium on a page with no charset`;
}

export async function vite() {
  const root = join(SCRATCH, 'vite');
  mkdirSync(root);
  writeFileSync(join(root, 'index.html'), MODULE_PAGE);
  writeProgram('vite/main.js', PRINTER);
  const config = { root, configFile: false, cacheDir: join(root, 'cache'), logLevel: 'warn' } as const;

  const server = await createServer({ ...config, server: { host: '127.0.0.1', port: 0 } });
  try {
    checkReport(await reportAt((await server.listen()).resolvedUrls!.local[0]));
  } finally {
    await server.close();
  }
  await build({ ...config, build: { assetsDir: '', chunkSizeWarningLimit: Infinity } });
  checkReport(await reportOfSite(filesIn(join(root, 'dist'))));
  return `${viteVersion}, its dev server and its build, in Chromium`;
}

export async function phaser() {
  const manual = readFileSync(join(HERE, '../../docs/grids.md'), 'utf8');
  const recipe = /^#+ A Phaser tilemap[^]*?```ts\n([^]*?)```/m.exec(manual);
  assert(recipe, 'docs/grids.md has no recipe "A Phaser tilemap"');
  const game = `${recipe[1]}
    import { play } from './phaser-game';
    play(navigation).then((pixels) => console.log('REPORT ' + JSON.stringify({ pixels: pixels.map(({ x, y }) => [x, y]) })));`;
  const { pixels } = await reportOfSite({ 'index.html': CLASSIC_PAGE, 'main.js': scriptOf(game) });
  assert.equal(pixels.join(' '), '116,16 180,16 180,48');
  return `${versionOf('phaser')} with the manual's tilemap recipe, in Chromium`;
}

/** Firefox prints the page's console, looks up no name, and sends its own errands to the site, which refuses them. */
function firefoxPreferences(port: number): string {
  const preferences = {
    'devtools.console.stdout.content': true,
    'network.dns.disabled': true,
    'network.trr.mode': 5,
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'app.normandy.enabled': false,
    'app.update.auto': false,
    'datareporting.healthreport.uploadEnabled': false,
    'datareporting.policy.dataSubmissionEnabled': false,
  };
  return Object.entries(preferences)
    .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`)
    .join('');
}

export async function firefox() {
  const command = process.env.FIREFOX || findOnPath(['firefox', 'firefox-esr']);
  assert(command, 'no Firefox on PATH; install it (on Debian, firefox-esr), or give its path in FIREFOX');
  const site = await serve({ 'index.html': CLASSIC_PAGE, 'main.js': scriptOf(PRINTER) });
  try {
    const profile = join(SCRATCH, 'firefox');
    mkdirSync(profile);
    writeFileSync(join(profile, 'user.js'), firefoxPreferences(Number(new URL(site.url).port)));
    const args = ['--headless', '--no-remote', '--profile', profile, site.url];
    const env = { HOME: profile, MOZ_CRASHREPORTER_DISABLE: '1' };
    const { match, stop } = await startCommand(command, args, /"REPORT .*"(?=\n)/, env);
    await stop();
    checkReport(reportIn(JSON.parse(match[0])));
  } finally {
    await site.close();
  }
  return runCommand(command, ['--version']).trim();
}
