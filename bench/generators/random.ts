/** Seeded random numbers (mulberry32), so that every run measures the same work. */
export class Random {
  constructor(private state: number) {}

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 to `limit - 1`. */
  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }
}

/** Draws until a value is accepted. */
export function drawUntil<Value>(draw: () => Value, accept: (value: Value) => boolean): Value {
  for (let attempt = 0; attempt < 100_000; attempt++) {
    const value = draw();
    if (accept(value)) return value;
  }
  throw new Error('the map has no place that suits this benchmark');
}
