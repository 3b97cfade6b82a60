import { eitherOf, printable } from './printable';

/** What a {@link FormatError} knows besides its reason. */
interface Circumstances {
  file?: string;
  place?: string;
  settledBy?: readonly string[];
}

/** A file is broken, ambiguous or beyond a limit. The message is one line: the file, the place and the cause. */
export class FormatError extends Error {
  override readonly name = 'FormatError';
  /** The file's name, if the reader was given one. */
  readonly file: string | undefined;
  /** Where the fault is: `line 7`, `offset 120`, or in JSON a path such as `layers[2].data`. */
  readonly place: string | undefined;
  /** The cause alone. */
  readonly reason: string;
  /** For an ambiguous file, the options of which any one would settle it. Empty for a broken file. */
  readonly settledBy: readonly string[];

  constructor(reason: string, { file, place, settledBy = [] }: Circumstances = {}) {
    const advice = settledBy.length > 0 ? `; choose with the option ${eitherOf(settledBy)}` : '';
    super(printable([file, place, reason + advice].filter(Boolean).join(': ')));
    this.file = file;
    this.place = place;
    this.reason = reason;
    this.settledBy = settledBy;
  }
}

/** Refuses the file being read. A number stands for that line. */
export function fail(place: string | number | undefined, reason: string, settledBy?: readonly string[]): never {
  throw new FormatError(reason, { place: typeof place === 'number' ? `line ${place}` : place, settledBy });
}

/** Runs a reader, and names the file in its refusal unless that already names one, such as a tileset. */
export function inFile<Result>(file: string | undefined, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FormatError) || error.file !== undefined || file === undefined) throw error;
    throw new FormatError(error.reason, { file, place: error.place, settledBy: error.settledBy });
  }
}

/** What a library threw, as text. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
