// A preparation is two parts. The first is 32-bit integers: its stage, and then the length of each corner's record. The
// second holds those records.
import { joinBytes } from '../core/map/join-bytes';
import type { Kernel } from './generated/bindings';

export function packPreparation(kernel: Kernel): Uint8Array[] | undefined {
  const records = Array.from({ length: kernel.recordedCorners() }, (_, index) => {
    const length = kernel.packCorner(index + 1);
    const address = kernel.cornerRecordAt(length);
    return new Uint8Array(kernel.memory.buffer, address, length).slice();
  });
  if (records.length === 0) return undefined;
  const layout = Int32Array.from([kernel.preparedStage(), ...records.map(({ length }) => length)]);
  return [new Uint8Array(layout.buffer), joinBytes(records)];
}

/** The kernel must hold the same obstacles, and have answered no query. */
export function unpackPreparation(kernel: Kernel, [layout, records]: readonly Uint8Array[]): void {
  const [stage, ...lengths] = new Int32Array(new Uint8Array(layout).buffer);
  kernel.beginAdopting(stage, lengths.length);
  let at = 0;
  for (const length of lengths) {
    const address = kernel.cornerRecordAt(length);
    new Uint8Array(kernel.memory.buffer).set(records.subarray(at, (at += length)), address);
    kernel.unpackCorner();
  }
}
