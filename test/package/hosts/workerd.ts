// Stands in for workerd: an imported .wasm file is a compiled module, and a handler may not compile bytes.
import assert from 'node:assert/strict';
import { register } from 'node:module';
import { importSample } from './import-sample';

const HOOKS = `
  export function load(url, context, next) {
    if (!url.endsWith('.wasm')) return next(url, context);
    const source = \`
      import { readFileSync } from 'node:fs';
      export default new WebAssembly.Module(readFileSync(new URL(import.meta.url)));\`;
    return { format: 'module', source, shortCircuit: true };
  }`;
register(`data:text/javascript,${encodeURIComponent(HOOKS)}`);

const { default: worker } = await importSample();
const request = new Request('http://127.0.0.1/');
WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct() {
    throw new WebAssembly.CompileError('Wasm code generation disallowed by embedder');
  },
});
const response: Response = await worker.fetch(request);
assert.equal(response.status, 200);
