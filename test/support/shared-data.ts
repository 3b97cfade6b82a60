import { join } from 'node:path';

const root = process.env.WAYVOX_SHARED ?? '';

/** Whether WAYVOX_SHARED names the folder of public test data. Tests that read it skip without it. */
export const hasShared: boolean = root !== '';

/** The path of a file in the folder of public test data. */
export function sharedPath(...parts: string[]): string {
  return join(root, ...parts);
}
