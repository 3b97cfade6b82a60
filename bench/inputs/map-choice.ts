import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Settings } from '../harness/settings';

export interface Named {
  readonly name: string;
}

export interface MapFiles extends Named {
  readonly file: string;
  /** The file that goes with it: its scenarios, or its links. */
  readonly companion: string;
}

/** A suite that finds nothing to run on is skipped, not failed. */
export class NoMapsError extends Error {}

/** The files at any depth in `folder` that end in `ending` and have a companion beside them. */
export function findMapFiles(folder: string, ending: string, companionEndings: readonly string[]): MapFiles[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file));
  return files
    .filter((file) => file.endsWith(ending))
    .sort()
    .flatMap((file) => {
      const name = basename(file, ending);
      const companion = companionEndings
        .map((companionEnding) => join(dirname(file), name + companionEnding))
        .find((candidate) => files.includes(candidate));
      return companion === undefined ? [] : [{ name, file, companion }];
    });
}

/** The maps named with `--maps`; else those of the first choice that is wholly available; else all. */
export function chooseMaps<Place extends Named>(
  available: readonly Place[],
  { maps: asked }: Settings,
  ...choices: (readonly string[])[]
): Place[] {
  const find = (names: readonly string[]): Place[] =>
    names.flatMap((name) => available.find((map) => map.name === name) ?? []);
  const names = asked ?? choices.find((choice) => find(choice).length === choice.length);
  const chosen = names ? find(names) : [...available];
  if (chosen.length > 0) return chosen;
  if (available.length === 0) throw new NoMapsError('the folder has no maps of this kind');
  throw new NoMapsError(`--maps names none of ${available.map((map) => map.name).join(', ')}`);
}

/** For suites that can do without a kind of map. */
export function unlessMissing<Place>(load: () => Place[]): Place[] {
  try {
    return load();
  } catch (error) {
    if (error instanceof NoMapsError) return [];
    throw error;
  }
}
