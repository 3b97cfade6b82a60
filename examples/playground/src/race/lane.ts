import type { Patch } from '../board/board';
import { element } from '../page/controls';
import { formatCost, formatTime } from '../page/readout';
import type { Finish, Heat, Order, Result, SolverId } from './messages';

export interface Entrant {
  solver: SolverId;
  name: string;
  colour: string;
  /** The width of its path in pixels. They differ, so that paths which coincide all show. */
  width: number;
}

/** One solver's worker and its row of the table. A slow solver skips heats, and holds up no other. */
export class Lane {
  private readonly worker = new Worker(new URL('./racer.ts', import.meta.url), { type: 'module' });
  private readonly row = element<HTMLTableSectionElement>('lanes').insertRow();
  private result: Result | undefined;
  private waiting: Heat | undefined;
  isBusy = false;

  constructor(
    readonly entrant: Entrant,
    map: Patch,
    private readonly onResult: () => void,
  ) {
    this.row.innerHTML = `<th>${entrant.name}</th><td>…</td><td><div class="bar"></div></td><td></td><td></td>`;
    this.row.style.setProperty('--colour', entrant.colour);
    this.worker.onmessage = ({ data }: MessageEvent<Result>): void => this.receive(data);
    this.worker.onerror = (): void => this.receive({ failure: 'its worker failed' });
    this.send({ kind: 'enter', solver: entrant.solver, map });
  }

  get finish(): Finish | undefined {
    return this.result && 'ms' in this.result ? this.result : undefined;
  }

  send(order: Order): void {
    this.worker.postMessage(order);
  }

  /** Runs a heat now or, in place of any that waits, next. */
  run(heat: Heat): void {
    if (this.isBusy) this.waiting = { ...heat, prepare: heat.prepare || this.waiting?.prepare === true };
    else this.send({ kind: 'run', heat });
    this.setBusy(true);
  }

  /** Fills the row. Costs are compared only when `isSettled`, since until then they may be of different heats. */
  show(field: Finish[], isSettled: boolean): void {
    const { result } = this;
    if (!result) return;
    const [, time, track, cost, remark] = this.row.cells;
    const bar = track.firstElementChild as HTMLElement;
    if ('failure' in result) {
      time.textContent = cost.textContent = '–';
      bar.style.width = '0';
      remark.textContent = result.failure;
      return;
    }
    const times = field.map(({ ms }) => ms);
    const slowdown = result.ms / Math.min(...times);
    const excess = result.cost / Math.min(...field.map((finish) => finish.cost)) - 1;
    const remarks = [
      slowdown > 1 && slowdown < Infinity ? `${slowdown.toFixed(slowdown < 10 ? 1 : 0)}× the time` : 'quickest',
    ];
    if (result.cost === Infinity) remarks.push('no path');
    else if (isSettled && excess > 1e-4) remarks.push(`${(100 * excess).toFixed(2)}% dearer`);
    time.textContent = formatTime(result.ms);
    bar.style.width = `max(3px, ${(100 * result.ms) / Math.max(...times)}%)`;
    cost.textContent = formatCost(result.cost);
    remark.textContent = remarks.join(', ');
  }

  close(): void {
    this.worker.terminate();
    this.row.remove();
  }

  private receive(result: Result): void {
    const { waiting } = this;
    this.result = result;
    this.waiting = undefined;
    this.setBusy(false);
    if (waiting) this.run(waiting);
    this.onResult();
  }

  private setBusy(isBusy: boolean): void {
    this.isBusy = isBusy;
    this.row.ariaBusy = String(isBusy);
  }
}
