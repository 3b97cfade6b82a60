const MAX_ENTRIES = 4096;
const NUMBERS_PER_ENTRY = 6;

/** Receives one changed box, both corners included. */
export type BoxVisitor = (minX: number, minY: number, minZ: number, maxX: number, maxY: number, maxZ: number) => void;

/**
 * The boxes that a map's latest edits changed. A reader remembers the `version` that it has seen and replays the rest
 * when it next needs the map, so a map never has to know who reads it.
 */
export class Journal {
  /** The number of entries ever recorded. */
  version = 0;

  /** A ring. Its first lap appends, so a map that is never edited pays for nothing. */
  readonly #entries: number[] = [];

  record(minX: number, minY: number, minZ: number, maxX: number, maxY: number, maxZ: number): void {
    const entries = this.#entries;
    const at = (this.version++ % MAX_ENTRIES) * NUMBERS_PER_ENTRY;
    entries[at] = minX;
    entries[at + 1] = minY;
    entries[at + 2] = minZ;
    entries[at + 3] = maxX;
    entries[at + 4] = maxY;
    entries[at + 5] = maxZ;
  }

  /** Whether every entry after version `since` is still kept. */
  holds(since: number): boolean {
    return this.version - since <= MAX_ENTRIES;
  }

  /** Visits the entries after version `since`, oldest first. Returns false, visiting none, if any was dropped. */
  replay(since: number, visit: BoxVisitor): boolean {
    if (!this.holds(since)) return false;
    const entries = this.#entries;
    for (let version = since; version < this.version; version++) {
      const at = (version % MAX_ENTRIES) * NUMBERS_PER_ENTRY;
      visit(entries[at], entries[at + 1], entries[at + 2], entries[at + 3], entries[at + 4], entries[at + 5]);
    }
    return true;
  }
}
