// A crowd must take the very same steps on both engines, so its js engine is the kernel itself, put into JavaScript by
// Binaryen, which comes with the AssemblyScript compiler.
import { readFileSync } from 'node:fs';
import { runIfChanged, runTool } from '../build-step';

/** The kernels that are translated. They may use no SIMD. */
export const TRANSLATED: readonly string[] = ['crowd'];

const FEATURES = ['--enable-bulk-memory', '--enable-nontrapping-float-to-int', '--enable-sign-ext'];

/** The text of a module whose `instantiateTwin` takes the kernel's imports and returns its exports. */
export async function translate(name: string, binary: string): Promise<string> {
  const output = `${binary}.js`;
  await runIfChanged({
    name: `twin-${name}`,
    inputs: [binary],
    outputs: [output],
    run: () => runTool('binaryen/bin/wasm2js', binary, '-O', ...FEATURES, '--emscripten', '--output', output),
  });
  const entry = 'export const instantiateTwin: (imports: object) => unknown = instantiate;';
  return `// @ts-nocheck\n${readFileSync(output, 'utf8')}\n${entry}\n`;
}
