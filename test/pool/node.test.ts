// The built package, in a Node process of its own, which has to end by itself.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { ROOT } from '../package/built-package';

async function run(type: 'module' | 'commonjs', code: string, flags: string[] = []): Promise<string> {
  const program = `(async () => {
    const load = ${type === 'module' ? '(name) => import(name)' : 'require'};
    const { Grid, GridFinder } = await load('wayvox');
    const { FinderPool } = await load('wayvox/pool');
    const finder = new GridFinder(Grid.from(['....', '.##.', '....']));
    const ask = async (pool) => console.log((await pool.findPath([0, 1], [3, 1])).cost);
    ${code}
  })()`;
  const args = [...flags, `--input-type=${type}`, '-e', program];
  const options = { cwd: ROOT, timeout: 120_000, killSignal: 'SIGKILL' } as const;
  return (await promisify(execFile)(process.execPath, args, options)).stdout;
}

describe.each(['module', 'commonjs'] as const)('from a %s', (type) => {
  it('a pool keeps Node alive for its queries, and no longer', async () => {
    expect(
      await run(type, `const pool = new FinderPool(finder, { workers: 2 }); await ask(pool); await ask(pool);`),
    ).toBe('5\n5\n');
  });

  it('a pool starts without process.getBuiltinModule, as before Node 20.16', async () => {
    const hide = ['--import', 'data:text/javascript,delete process.getBuiltinModule'];
    expect(await run(type, `await ask(new FinderPool(finder));`, hide)).toBe('5\n');
  });
});

it('a pool that is never asked does not keep Node alive', async () => {
  expect(await run('module', `new FinderPool(finder); console.log('made');`)).toBe('made\n');
});

it('close() keeps Node alive until it has resolved', async () => {
  const code = `
    await new FinderPool(finder).close();
    const pool = new FinderPool(finder);
    await ask(pool);
    await pool.close();
    console.log('closed');`;
  expect(await run('module', code)).toBe('5\nclosed\n');
});

it('an aborted query does not keep Node alive', async () => {
  const code = `
    const controller = new AbortController();
    new FinderPool(finder).findPath([0, 1], [3, 1], { signal: controller.signal }).catch(console.log);
    controller.abort('aborted');`;
  expect(await run('module', code)).toBe('aborted\n');
});

it('createWorker can start wayvox/pool-worker.js as a thread', async () => {
  const code = `
    const { Worker } = require('node:worker_threads');
    const createWorker = () => new Worker(require.resolve('wayvox/pool-worker.js'), { execArgv: [] });
    await ask(new FinderPool(finder, { createWorker }));`;
  expect(await run('commonjs', code)).toBe('5\n');
});

it('a pool works without WebAssembly', async () => {
  expect(await run('module', `await ask(new FinderPool(finder));`, ['--jitless'])).toBe('5\n');
});
