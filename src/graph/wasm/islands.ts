/** Which waypoints any links have ever joined, in either direction. No path leads from one island to another. */
export class Islands {
  /** For each waypoint, 1 more than another one of its island, or 0 for the one that stands for the island. */
  readonly #parents: Int32Array;

  constructor(capacity: number) {
    this.#parents = new Int32Array(capacity);
  }

  of(waypoint: number): number {
    const parents = this.#parents;
    let at = waypoint;
    while (parents[at] !== 0) {
      // Pointing each at its grandparent keeps the chains short.
      parents[at] = parents[parents[at] - 1] || parents[at];
      at = parents[at] - 1;
    }
    return at;
  }

  join(a: number, b: number): void {
    const first = this.of(a);
    const second = this.of(b);
    if (first !== second) this.#parents[Math.max(first, second)] = Math.min(first, second) + 1;
  }
}
