/** Something that the user did, and can take back. */
export interface Change {
  /** About how much memory it takes to remember it. */
  readonly bytes: number;
  undo(): void;
  redo(): void;
}

/** Beyond this the oldest changes are forgotten. It is room for five of the largest generated maps. */
const MAX_BYTES = 384 * 2 ** 20;

/** The changes to one map, for undo and redo. */
export class History {
  private readonly done: Change[] = [];
  private undone: Change[] = [];

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Notes a change that has been made. */
  record(change: Change): void {
    this.done.push(change);
    this.undone = [];
    while (this.done.length > 1 && bytesOf(this.done) > MAX_BYTES) this.done.shift();
  }

  undo(): void {
    const change = this.done.pop();
    change?.undo();
    if (change) this.undone.push(change);
  }

  redo(): void {
    const change = this.undone.pop();
    change?.redo();
    if (change) this.done.push(change);
  }
}

/** Several changes in a row, as one. */
export function combine(changes: readonly Change[]): Change {
  return {
    bytes: bytesOf(changes),
    undo: () => [...changes].reverse().forEach((change) => change.undo()),
    redo: () => changes.forEach((change) => change.redo()),
  };
}

function bytesOf(changes: readonly Change[]): number {
  return changes.reduce((sum, { bytes }) => sum + bytes, 0);
}
