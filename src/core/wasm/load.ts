import { instantiateSync } from '@assemblyscript/loader';
import { BOUNDARY } from '../generated/boundary';
import { describeValue } from '../input/checks';
import { WasmUnavailableError } from '../search/engine';
import { bytesOf } from './byte-text';

/** A kind's own kernel, as its folder's `generated/kernel.ts` embeds it. */
export interface EmbeddedKernel {
  readonly text: string;
  module?: WebAssembly.Module;
}

/** The functions that a kernel calls back, by name. */
type Callbacks = Record<string, (...args: unknown[]) => unknown>;

let supplied: WebAssembly.Module | undefined;

/**
 * Supplies the kernel as a compiled module, for hosts that refuse to compile bytes. Compile `wayvox/wayvox.wasm` the
 * way that the host allows, and call this before making a finder.
 */
export function setWasmModule(module: object): void {
  if (typeof WebAssembly === 'undefined' || !(module instanceof WebAssembly.Module)) {
    throw new TypeError(`setWasmModule needs a WebAssembly.Module, not ${describeValue(module)}`);
  }
  if (WebAssembly.Module.customSections(module, BOUNDARY).length === 0) {
    throw new TypeError(
      'setWasmModule was given some other module, or the kernel of another build; ' +
        'expected one compiled from wayvox/wayvox.wasm of this very package',
    );
  }
  supplied = module;
}

/** The module that `setWasmModule` was given. */
export function suppliedKernel(): WebAssembly.Module | undefined {
  return supplied;
}

/** Compiles a kind's kernel once, unless the full one was supplied. */
export function compile(kernel: EmbeddedKernel): WebAssembly.Module {
  try {
    return supplied ?? (kernel.module ??= new WebAssembly.Module(bytesOf(kernel.text)));
  } catch (error) {
    throw new WasmUnavailableError(error);
  }
}

/** A new instance, with a memory of its own. @param host has a method for each import that its kind calls */
export function instantiate<Exports>(module: WebAssembly.Module, host: object): Exports {
  const imports: Record<string, Callbacks> = {};
  for (const { module: file, name } of WebAssembly.Module.imports(module)) {
    (imports[file] ??= {})[name] = (...args): unknown => (host as Callbacks)[name](...args);
  }
  try {
    // The loader wraps every export; the instance's own are quicker to call.
    return instantiateSync(module, imports).instance.exports as Exports;
  } catch (error) {
    throw new WasmUnavailableError(error);
  }
}
