import { describe, expect, it } from 'vitest';
import { KERNEL_FILE } from '../package/built-package';
import { type NodeHost, ProgramError, runInNode } from './run-program';

/** As in workerd: the host has compiled the kernel itself, and refuses to compile bytes for anyone else. */
const REFUSING_BYTES: NodeHost = {
  setup: `
    import { readFileSync } from 'node:fs';
    globalThis.hostKernel = new WebAssembly.Module(readFileSync(${JSON.stringify(KERNEL_FILE)}));
    WebAssembly.Module = new Proxy(WebAssembly.Module, {
      construct() {
        throw new WebAssembly.CompileError('Wasm code generation disallowed by embedder');
      },
    });`,
};

const THROWING_STRINGS: NodeHost = {
  setup: `WebAssembly.Instance = function () { throw 'out of memory'; };`,
};

const WATCHING: NodeHost = {
  setup: `
    const real = WebAssembly;
    Object.defineProperty(globalThis, 'WebAssembly', {
      get() {
        globalThis.touchedWebAssembly = true;
        return real;
      },
    });`,
};

describe('in plain Node', () => {
  it.each(['auto', 'wasm'] as const)("engine '%s' runs on Wasm", async (engine) => {
    expect(await runInNode(['route', engine])).toEqual({ cost: 10, engine: 'wasm' });
  });

  it("engine 'js' is no fallback, so it gives no reason", async () => {
    expect(await runInNode(['route', 'js'])).toEqual({ cost: 10, engine: 'js' });
  });

  it("engine 'js' never touches WebAssembly, where 'auto' does", async () => {
    const costs = [3, 3, 3, 3];
    expect(await runInNode(['routeWatched', 'js'], WATCHING)).toMatchObject({ costs, touched: false });
    expect(await runInNode(['routeWatched', 'auto'], WATCHING)).toMatchObject({ costs, touched: true });
  });
});

describe.each([
  { name: 'under --jitless', host: { flags: ['--jitless'] }, cause: /WebAssembly/ },
  // Only Linux enforces the limit. V8 reserves more address space than this for each Wasm memory.
  { name: 'under ulimit -v', host: { addressSpace: 4_000_000 }, cause: /memory/i, skip: process.platform !== 'linux' },
  { name: 'where compiling bytes is refused', host: REFUSING_BYTES, cause: /disallowed by embedder/ },
  { name: 'where running out of memory throws a string', host: THROWING_STRINGS, cause: /out of memory/ },
])('$name', ({ host, cause, skip }) => {
  it.skipIf(skip)("engine 'auto' falls back and says why", async () => {
    const answer = await runInNode(['route', 'auto'], host);
    expect(answer).toEqual({ cost: 10, engine: 'js', fallbackReason: expect.stringMatching(cause) });
  });

  it.skipIf(skip)('every kind of finder falls back', async () => {
    const answers = await runInNode(['routeWithEveryFinder', 'auto'], host);
    expect(answers).toEqual({ costs: [3, 3, 3, 3], engines: ['js', 'js', 'js', 'js'] });
  });

  it.skipIf(skip)("engine 'wasm' throws instead", async () => {
    const answer = runInNode(['route', 'wasm'], host);
    await expect(answer).rejects.toThrow(ProgramError);
    await expect(answer).rejects.toThrow(cause);
  });
});

describe('setWasmModule, where compiling bytes is refused', () => {
  it.each(['auto', 'wasm'] as const)("lets engine '%s' run on the exported kernel", async (engine) => {
    expect(await runInNode(['routeWithHostKernel', engine], REFUSING_BYTES)).toEqual({ cost: 10, engine: 'wasm' });
  });

  it('serves new finders even after an earlier one fell back', async () => {
    expect(await runInNode(['routeAroundHostKernel'], REFUSING_BYTES)).toMatchObject({
      before: { cost: 10, engine: 'js' },
      after: { cost: 10, engine: 'wasm' },
    });
  });
});
