import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const MIB = 2 ** 20;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

let heapAfterCollection = 0;

/** Collects any large heap of garbage now, so that one contender does not pay for another's. Says whether it did. */
export function clearLitter(): boolean {
  if (process.memoryUsage().heapUsed < heapAfterCollection + 32 * MIB) return false;
  collectGarbage();
  heapAfterCollection = process.memoryUsage().heapUsed;
  return true;
}

/** MiB held by live objects, typed arrays and Wasm memories. Node counts the last two as external. */
export function retainedMemory(): number {
  // Buffers are released one collection after their owners.
  collectGarbage();
  collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / MIB;
}

/** The most MiB that the whole process has had resident, Node and the TypeScript loader included. */
export function peakMemory(): number {
  return process.resourceUsage().maxRSS / 1024;
}
