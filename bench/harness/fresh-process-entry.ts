// The other end of `inFreshProcess`: makes one call, sends the result and ends.
import type { Call } from './fresh-process';

type Tasks = Record<string, (...args: unknown[]) => unknown>;

// The channel stays open meanwhile, which keeps the process alive while it waits for workers that do not.
process.on('message', (call) => void answer(call as Call));

async function answer({ moduleUrl, exportName, args }: Call): Promise<void> {
  const tasks = (await import(moduleUrl)) as Tasks;
  const result = await tasks[exportName](...args);
  process.send?.({ result }, () => process.disconnect());
}
