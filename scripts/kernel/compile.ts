// Compiles the named kinds to one kernel, as asconfig.json says: `compile.ts OUTPUT KIND...`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { main } from 'assemblyscript/asc';
import { Transform } from 'assemblyscript/transform';
import { bindingsOf } from './bindings';

const [output, ...kinds] = process.argv.slice(2);

class WriteBindings extends Transform {
  override afterCompile(module: Parameters<NonNullable<Transform['afterCompile']>>[0]): void {
    const { binaryen } = this;
    const bindings = bindingsOf(this.program, (name) => {
      const { mutable, init } = binaryen.getGlobalInfo(module.getGlobal(name));
      if (mutable) throw new Error(`${name} is exported to the host, but is no constant`);
      return Number((binaryen.getExpressionInfo(init) as { value?: unknown }).value);
    });
    writeFileSync(`${output}.json`, JSON.stringify(Object.fromEntries(bindings)));
    // The bindings hold the constants, and the host needs no copy of its own functions.
    for (let index = module.getNumExports() - 1; index >= 0; index--) {
      const { kind, name, value } = binaryen.getExportInfo(module.getExportByIndex(index));
      const isImport = kind === binaryen.ExternalFunction && binaryen.getFunctionInfo(module.getFunction(value)).base;
      if (kind === binaryen.ExternalGlobal || isImport) module.removeExport(name);
    }
  }
}

mkdirSync(dirname(output), { recursive: true });
const entries = kinds.map((kind) => `assembly/${kind}/index.ts`);
// WAYVOX_NAMES keeps the functions' names, for a profiler.
const flags = process.env.WAYVOX_NAMES ? ['--debug'] : [];
const { error } = await main([...entries, '--outFile', output, ...flags], {
  stderr: process.stderr,
  transforms: [WriteBindings as unknown as Transform],
});
if (error) process.exit(1);
