/** A best time is believed once this many turns, its own included, have come within `AGREEMENT` of it. */
const WITNESSES = 3;
const AGREEMENT = 1.1;
/** On a busy machine, or for a very long query, that may never happen. */
const MAX_TURNS = 12;
const MAX_TOTAL_MS = 6000;

/** One solver's times for one query. A disturbance only ever adds time, so the best is the truest. */
export class Timing {
  private readonly times: number[] = [];

  add(ms: number): void {
    this.times.push(ms);
  }

  get turns(): number {
    return this.times.length;
  }

  get best(): number {
    return Math.min(...this.times);
  }

  get isSteady(): boolean {
    return this.times.filter((ms) => ms <= this.best * AGREEMENT).length >= WITNESSES;
  }

  get wantsTurn(): boolean {
    return !this.isSteady && this.turns < MAX_TURNS && this.turns * this.best < MAX_TOTAL_MS;
  }
}
