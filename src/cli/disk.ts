import {
  closeSync,
  fstatSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { inFile, messageOf } from '../formats/input/format-error';
import { checkLimit, LIMITS } from '../formats/input/limits';
import { InputError } from './input-error';

const PIECE_BYTES = 65_536;
const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'it is a folder',
  ENOSPC: 'the disk is full',
  EACCES: 'permission denied',
};

/** Reads a file or a pipe, but no further than the limit on a file's size. */
export function readBytes(file: string): Uint8Array {
  const checkSize = (size: number): void => inFile(file, () => checkLimit(undefined, size, LIMITS.fileBytes, 'bytes'));
  return onDisk(file, 'read', () => {
    const descriptor = openSync(file, 'r');
    try {
      const { size } = fstatSync(descriptor);
      checkSize(size);
      const pieces: Uint8Array[] = [];
      for (let total = 0; ;) {
        const piece = Buffer.allocUnsafe(Math.max(size - total, PIECE_BYTES));
        const length = readSync(descriptor, piece);
        if (length === 0) return pieces.length === 1 ? pieces[0] : Buffer.concat(pieces);
        checkSize((total += length));
        pieces.push(piece.subarray(0, length));
      }
    } finally {
      closeSync(descriptor);
    }
  });
}

/** Reads the files that `file` names, if they are there. A device or a pipe does not count: it could block for good. */
export function readerBeside(file: string): (path: string) => Uint8Array | undefined {
  return (path) => {
    const other = resolve(dirname(file), path);
    const isFile = onDisk(other, 'read', () => statSync(other, { throwIfNoEntry: false })?.isFile());
    return isFile ? readBytes(other) : undefined;
  };
}

export function writeBytes(file: string, bytes: Uint8Array): void {
  onDisk(file, 'write', () => writeFileSync(file, bytes));
}

/** Writes a file whole or not at all, so that a full disk does not cost what was there. A pipe is just written to. */
export function replaceBytes(file: string, bytes: Uint8Array): void {
  onDisk(file, 'write', () => {
    const old = statSync(file, { throwIfNoEntry: false });
    if (old && !old.isFile()) return writeFileSync(file, bytes);
    const target = old ? realpathSync(file) : file;
    const draft = `${target}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, bytes, { mode: old?.mode });
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

/** Whether two paths lead to one file, by whatever links or spellings. */
export function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((file) =>
    onDisk(file, 'read', () => statSync(file, { bigint: true, throwIfNoEntry: false })),
  );
  return first !== undefined && first.ino === second?.ino && first.dev === second.dev;
}

/** The files beside `map` whose names are its own, less the extension, plus an ending that matches in lower case. */
export function filesBeside(map: string, ending: RegExp): string[] {
  const folder = dirname(map);
  const stem = basename(map, extname(map)).toLowerCase();
  return onDisk(folder, 'list', () => readdirSync(folder))
    .filter((name) => name.toLowerCase().startsWith(stem) && ending.test(name.toLowerCase().slice(stem.length)))
    .sort()
    .map((name) => join(folder, name));
}

function onDisk<Result>(file: string, verb: string, access: () => Result): Result {
  try {
    return access();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new InputError(`${file}: cannot ${verb} it: ${CAUSES[code] ?? messageOf(error)}`);
  }
}
