import { onTestFinished } from 'vitest';

/**
 * Counts the calls of a method until the test ends. Unlike a spy it keeps no arguments, so it can count millions.
 *
 * @param weigh what a call counts for, given its arguments
 */
export function countCalls(owner: object, method: string, weigh: (...args: never[]) => number = () => 1) {
  const counter = { count: 0 };
  const own = Object.getOwnPropertyDescriptor(owner, method);
  const original = Reflect.get(owner, method) as (...args: never[]) => unknown;
  function value(this: unknown, ...args: never[]): unknown {
    counter.count += weigh.apply(this, args);
    return original.apply(this, args);
  }
  Object.defineProperty(owner, method, { value, configurable: true, writable: true });
  onTestFinished(() => void (own ? Object.defineProperty(owner, method, own) : Reflect.deleteProperty(owner, method)));
  return counter;
}
