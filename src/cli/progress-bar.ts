import type { Stream } from './terminal';

const WIDEST_BAR = 40;
const CLEAR_LINE = '\r\x1b[K';

/** A bar that redraws itself in place at each percent. It writes nothing unless the stream is a terminal. */
export class ProgressBar {
  private percent = -1;

  /** @param total how many things there are to do; without it, progress is a share from 0 to 1 */
  constructor(
    private readonly stream: Stream,
    private readonly total?: number,
  ) {}

  update(done: number): void {
    const percent = Math.floor((100 * done) / (this.total ?? 1));
    if (!this.stream.isTTY || percent <= this.percent) return;
    this.percent = percent;
    const count = this.total === undefined ? ` ${percent}%` : ` ${done}/${this.total}`;
    // A line that wraps could not be redrawn.
    const width = Math.max(0, Math.min(WIDEST_BAR, (this.stream.columns || 80) - count.length - 3));
    const filled = Math.round((width * percent) / 100);
    this.stream.write(`${CLEAR_LINE}[${'#'.repeat(filled)}${'-'.repeat(width - filled)}]${count}`);
  }

  clear(): void {
    if (this.stream.isTTY) this.stream.write(CLEAR_LINE);
  }
}
