import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { main } from 'assemblyscript/asc';
import { Transform } from 'assemblyscript/transform';
import { bindingsOf } from './bindings';

type Module = Parameters<NonNullable<Transform['afterCompile']>>[0];

/** In Binaryen's count of expressions. */
const MAX_INLINED = 65;
// WAYVOX_NAMES keeps the functions' names, for a profiler.
const keepsNames = Boolean(process.env.WAYVOX_NAMES);

/** Compiles some kinds to one kernel, as asconfig.json says, and writes their bindings beside it. */
export async function compileKernel(output: string, kinds: readonly string[]): Promise<void> {
  class Finish extends Transform {
    override afterCompile(module: Module): void {
      writeBindings(this, module, `${output}.json`);
      optimize(this, module);
    }
  }
  mkdirSync(dirname(output), { recursive: true });
  const entries = kinds.map((kind) => `assembly/${kind}/index.ts`);
  const { error } = await main([...entries, '--outFile', output, ...(keepsNames ? ['--debug'] : [])], {
    stderr: process.stderr,
    transforms: [Finish as unknown as Transform],
  });
  if (error) process.exit(1);
}

function writeBindings({ binaryen, program }: Transform, module: Module, file: string): void {
  const bindings = bindingsOf(program, (name) => {
    const { mutable, init } = binaryen.getGlobalInfo(module.getGlobal(name));
    if (mutable) throw new Error(`${name} is exported to the host, but is no constant`);
    return Number((binaryen.getExpressionInfo(init) as { value?: unknown }).value);
  });
  writeFileSync(file, JSON.stringify(Object.fromEntries(bindings)));
  // The bindings hold the constants, and the host needs no copy of its own functions.
  for (let index = module.getNumExports() - 1; index >= 0; index--) {
    const { kind, name, value } = binaryen.getExportInfo(module.getExportByIndex(index));
    const isImport = kind === binaryen.ExternalFunction && binaryen.getFunctionInfo(module.getFunction(value)).base;
    if (kind === binaryen.ExternalGlobal || isImport) module.removeExport(name);
  }
}

/** Binaryen's own -O3 makes a smaller kernel than the compiler's longer list of passes, which asconfig.json turns off. */
function optimize({ binaryen }: Transform, module: Module): void {
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setFlexibleInlineMaxSize(MAX_INLINED);
  // The first kilobyte holds no data, so a small constant that is added to an address can become its offset.
  binaryen.setLowMemoryUnused(true);
  binaryen.setDebugInfo(keepsNames);
  module.optimize();
}
