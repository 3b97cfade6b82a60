import { instantiateSync } from '@assemblyscript/loader';
import { describeValue } from '../input/checks';
import { WasmUnavailableError } from '../search/engine';
import type { ChunkSource, Kernel } from './kernel';
import { KERNEL_HEX } from './kernel-bytes';

let compiled: WebAssembly.Module | undefined;

/**
 * Supplies the kernel as a compiled module, for hosts that refuse to compile bytes. Compile `wayvox/wayvox.wasm` the
 * way that the host allows, and call this before making a finder.
 */
export function setWasmModule(module: object): void {
  if (typeof WebAssembly === 'undefined' || !(module instanceof WebAssembly.Module)) {
    throw new TypeError(`setWasmModule needs a WebAssembly.Module, not ${describeValue(module)}`);
  }
  if (!WebAssembly.Module.exports(module).some(({ name }) => name === 'runSearch')) {
    throw new TypeError('setWasmModule was given some other module; expected one compiled from wayvox/wayvox.wasm');
  }
  compiled = module;
}

/** The kernel's module, once it has been compiled or supplied. */
export function compiledKernel(): WebAssembly.Module | undefined {
  return compiled;
}

/** A new instance of the kernel, with a memory of its own. */
export function startKernel(chunkAt: ChunkSource): Kernel {
  try {
    compiled ??= new WebAssembly.Module(decode(KERNEL_HEX));
    // The loader wraps every export; the instance's own are quicker to call.
    return instantiateSync(compiled, { chunks: { chunkAt } }).instance.exports as unknown as Kernel;
  } catch (error) {
    throw new WasmUnavailableError(error);
  }
}

function decode(hex: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(hex.length / 2);
  // A digit's value is the low four bits of its code, and a letter's is 9 more.
  const digitAt = (at: number): number => (hex.charCodeAt(at) & 15) + 9 * (hex.charCodeAt(at) >> 6);
  for (let at = 0; at < bytes.length; at++) bytes[at] = 16 * digitAt(2 * at) + digitAt(2 * at + 1);
  return bytes;
}
