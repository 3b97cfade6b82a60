/** Where the host puts a chunk's terrains for the kernel to read: x fastest, then y, then z. */
export const STAGE = memory.data(16 * 16 * 16);

export function chunkStage(): usize {
  return STAGE;
}
