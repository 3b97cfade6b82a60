// The script that every worker runs. The build bundles it, with all that it imports, into one file. That file
// has no `import()`, which Vite's dev server would rewrite into something that a classic worker cannot run.
import { Service } from './service';

/** The package's version, which the build fills in. */
declare const WAYVOX_VERSION: string;

function serveOnWeb(): void {
  // A nested `setTimeout` would wait 4 ms between slices.
  const { port1, port2 } = new MessageChannel();
  const service = new Service({
    version: WAYVOX_VERSION,
    reply: (message) => postMessage(message),
    defer(task): void {
      port1.onmessage = task;
      port2.postMessage(undefined);
    },
  });
  addEventListener('message', ({ data }) => service.handle(data));
  addEventListener('messageerror', refuseMessage);
}

function serveInNode(): void {
  const parentPort = globalThis.process?.getBuiltinModule?.('node:worker_threads').parentPort;
  if (!parentPort)
    throw new Error('wayvox/pool-worker.js runs only as a Web Worker, or as a thread of Node 20.16 or later');
  const service = new Service({
    version: WAYVOX_VERSION,
    reply: (message) => parentPort.postMessage(message),
    defer: (task) => setImmediate(task),
  });
  parentPort.on('message', (request) => service.handle(request));
  parentPort.on('messageerror', refuseMessage);
}

function refuseMessage(): never {
  throw new Error('a message from the pool could not be read');
}

if ('WorkerGlobalScope' in globalThis) serveOnWeb();
else serveInNode();
