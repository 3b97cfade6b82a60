import { fork } from 'node:child_process';

export interface Call {
  readonly moduleUrl: string;
  readonly exportName: string;
  readonly args: readonly unknown[];
}

/**
 * Calls `task`, an export of the module at `moduleUrl`, in a new process with nothing compiled and nothing allocated.
 * Its arguments and its result are copied as by `structuredClone`.
 */
export function inFreshProcess<Args extends unknown[], Result>(
  moduleUrl: string,
  task: (...args: Args) => Result,
  ...args: Args
): Promise<Awaited<Result>> {
  return new Promise((resolve, reject) => {
    const child = fork(new URL('./fresh-process-entry.ts', import.meta.url), { serialization: 'advanced' });
    let reply: { result: Awaited<Result> } | undefined;
    child.on('message', (message) => (reply = message as typeof reply));
    child.on('error', reject);
    child.on('close', (status, signal) => {
      if (reply && status === 0) resolve(reply.result);
      else reject(new Error(`the process for ${task.name}() ended with ${signal ?? `status ${status}`}`));
    });
    child.send({ moduleUrl, exportName: task.name, args } satisfies Call);
  });
}
