// Workers start from a script that is held as text, so no bundler has to find, copy or rename a file for them.
import type { PoolWorker } from './types';
import { WORKER_SCRIPT } from './worker-script';

type WorkerThreads = typeof import('node:worker_threads');

const MAX_DEFAULT_WORKERS = 4;

let scriptUrl: string | undefined;

/** Leaves one core to the caller. */
export function defaultWorkerCount(): number {
  const cores =
    nodeProcess()?.getBuiltinModule?.('node:os').availableParallelism() ?? globalThis.navigator?.hardwareConcurrency;
  return Math.min(Math.max((cores ?? 2) - 1, 1), MAX_DEFAULT_WORKERS);
}

export function spawnWorker(): PoolWorker | Promise<PoolWorker> {
  const hasWebWorkers = typeof Worker === 'function';
  // A window that also has Node, as in Electron, cannot start Node's threads.
  if (nodeProcess() && !(hasWebWorkers && 'document' in globalThis)) return spawnInNode();
  if (!hasWebWorkers) throw new Error('this host has no workers; use findPathAsync or a PathQueue');
  scriptUrl ??= URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: 'text/javascript' }));
  return new Worker(scriptUrl, { name: 'wayvox' });
}

/** Before Node 20.16 only `import()` reaches Node's modules from any kind of script, so both threads fall back to it. */
async function spawnInNode(): Promise<PoolWorker> {
  // A bundler would follow a name that it could read.
  const name = ['node', 'worker_threads'].join(':');
  const threads = (nodeProcess()?.getBuiltinModule?.(name) ??
    (await import(/* webpackIgnore: true */ /* @vite-ignore */ name))) as WorkerThreads;
  const script = `import('${name}').then((threads) => {
    process.getBuiltinModule ??= () => threads;
    ${WORKER_SCRIPT}
  });`;
  return new threads.Worker(script, { eval: true, name: 'wayvox' });
}

/** Node's `process`, or `undefined` on other hosts. workerd can pose as Node, but its threads are only stubs. */
function nodeProcess(): Partial<NodeJS.Process> | undefined {
  if (globalThis.navigator?.userAgent === 'Cloudflare-Workers') return undefined;
  const { process } = globalThis as { process?: Partial<NodeJS.Process> };
  return process?.versions?.node ? process : undefined;
}
