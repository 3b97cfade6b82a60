/** The command line, or a file that it names, cannot be used. The message says why, in one line. */
export class InputError extends Error {}

/** Runs a call into the library, whose `RangeError` or `TypeError` then means that the user gave it a bad value. */
export function withUserValues<Result>(context: string, call: () => Result): Result {
  try {
    return call();
  } catch (error) {
    if (error instanceof RangeError || error instanceof TypeError) throw new InputError(`${context}: ${error.message}`);
    throw error;
  }
}
