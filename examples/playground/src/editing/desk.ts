import { History } from './history';

/** Holds the map of one or more tabs, and its history. What happens on one desk never touches another. */
export class Desk<Map extends { readonly bytes: number }> {
  readonly history = new History();
  private current: Map | undefined;

  /** @param generate makes a map as the controls describe it */
  constructor(private readonly generate: () => Map) {}

  /** The first one is made when it is first wanted. */
  get map(): Map {
    return (this.current ??= this.generate());
  }

  /** Puts another map in place of the present one, which undo brings back as it was left. */
  replace(next: Map = this.generate()): void {
    const previous = this.current;
    this.current = next;
    if (!previous) return;
    this.history.record({
      bytes: previous.bytes,
      undo: () => (this.current = previous),
      redo: () => (this.current = next),
    });
  }
}
