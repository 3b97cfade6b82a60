import { join } from 'node:path';

const root = process.env.WAYVOX_SHARED ?? '';

if (root === '' && process.env.CI === 'true') {
  throw new Error('under CI no test may skip its data: set WAYVOX_SHARED to the folder of public test data');
}

/** Whether WAYVOX_SHARED names the folder of public test data. Outside CI, tests that read it skip without it. */
export const hasShared: boolean = root !== '';

/** The path of a file in the folder of public test data. */
export function sharedPath(...parts: string[]): string {
  return join(root, ...parts);
}
