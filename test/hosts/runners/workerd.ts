import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireInstalled, SCRATCH, versionOf } from '../folders';
import { checkReport, REPORTER, writeProgram } from '../report';
import { startCommand } from '../run-command';

const WORKER = `${REPORTER}
  import { handlers } from './requests';
  const routes = { ...handlers, report: makeReport };
  export default { fetch: async ({ url }) => Response.json(await routes[new URL(url).pathname.slice(1)]()) };`;

const NO_POOL = 'Error: FinderPool cannot start a worker: this host has no workers; use findPathAsync or a PathQueue';

/** The service named `internet` takes a worker's own requests, and this one may reach nothing. */
const configFor = (settings: string) => `
  using Workerd = import "/workerd/workerd.capnp";
  const config :Workerd.Config = (
    services = [
      (name = "main", worker = (
        modules = [
          (name = "worker.mjs", esModule = embed "worker.mjs"),
          (name = "wayvox/wayvox.wasm", wasm = embed "wayvox.wasm"),
        ],
        ${settings}
      )),
      (name = "internet", network = (allow = [])),
    ],
    sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
  );`;

async function tryWorker(settings: string): Promise<void> {
  writeFileSync(join(SCRATCH, 'worker.capnp'), configFor(settings));
  const args = ['serve', 'worker.capnp', '--control-fd=1'];
  const { match, stop } = await startCommand(requireInstalled('workerd').default, args, /"port":(\d+)\}/);
  async function ask(route: string) {
    const response = await fetch(`http://127.0.0.1:${match[1]}/${route}`);
    assert(response.ok, `/${route} gave status ${response.status} under ${settings}`);
    return response.json();
  }
  try {
    const expected = { short: 1000, long: 250_500, abort: 'aborted', abandon: 'abandoned' };
    const routes = ['abort', 'short', 'abandon', 'short', 'long', 'short', 'long', 'abandon', 'long'] as const;
    const answers = routes.map((route) => expected[route]);
    for (const route of routes) assert.equal(await ask(route), expected[route]);
    assert.deepEqual(await Promise.all(routes.map(ask)), answers);
    checkReport(await ask('report'), { 'wayvox/pool': NO_POOL });
  } finally {
    // Asked politely, it would wait for idle connections.
    await stop('SIGKILL');
  }
}

export async function workerd() {
  // As Wrangler bundles.
  writeProgram('worker.mjs', WORKER, {
    packages: 'bundle',
    conditions: ['workerd', 'worker', 'browser'],
    external: ['wayvox/wayvox.wasm'],
  });
  copyFileSync(requireInstalled.resolve('wayvox/wayvox.wasm'), join(SCRATCH, 'wayvox.wasm'));
  await tryWorker('compatibilityDate = "2024-10-14"');
  await tryWorker('compatibilityDate = "2025-10-01", compatibilityFlags = ["nodejs_compat"]');
  await tryWorker(`compatibilityDate = "${requireInstalled('workerd').compatibilityDate}"`);
  return `${versionOf('workerd')} with and without nodejs_compat; requests that abort, abandon and overlap`;
}
