import type { OtherFileOptions } from '../options';
import type { FileInput } from './file-input';
import { fail, inFile } from './format-error';
import { quote } from './printable';

/** One file's mention of another. */
export interface Reference {
  place: string | number;
  path: string;
  /** What the other file is, as in `tileset`. */
  noun: string;
}

/** Gets a file that another names, and reads it with its own name in refusals. */
export function readOtherFile<Result>(
  { place, path, noun }: Reference,
  { readFile }: OtherFileOptions,
  read: (input: FileInput) => Result,
): Result {
  if (!readFile) fail(place, `the ${noun} is in another file, ${quote(path)}`, ['readFile']);
  const input = readFile(path.replaceAll('\\', '/')) ?? fail(place, `cannot find the ${noun} ${quote(path)}`);
  return inFile(path, () => read(input));
}
