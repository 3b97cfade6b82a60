import type { Recipe } from '../core/query/solver';
import type { FormatError, MapFile } from '../formats/index';

/** The finder that a file holds. Another with equal rules, on the same map, shares its preparation. */
export interface SavedFinder extends Recipe {
  preparation: 'ready' | 'outdated' | 'none';
}

type OrSaved<File> = File extends MapFile ? Omit<File, 'format'> & { format: File['format'] | 'wayvox' } : never;

/** A map, with the name under which the user knows it. */
export type OpenMap = OrSaved<MapFile> & {
  file: string;
  /** Whether a graph came with its nodes' positions. */
  hasCoordinates?: boolean;
  /** The choices that the file still needs, if it was opened all the same. */
  undecided?: FormatError[];
  finder?: SavedFinder;
};
