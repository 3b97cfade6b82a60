import type { Journal } from '../../src/core/map/journal';

/** The entries that `edit` adds to a journal, each as [minX, minY, minZ, maxX, maxY, maxZ]. */
export function entriesOf(journal: Journal, edit: () => void): number[][] {
  const since = journal.version;
  edit();
  const entries: number[][] = [];
  if (!journal.replay(since, (...entry) => entries.push(entry))) throw new Error('the journal overflowed');
  return entries;
}
