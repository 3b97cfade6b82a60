import type { Patch } from '../editing/paint-layer';
import { element } from '../page/controls';
import { formatCost, formatTime } from '../page/readout';
import type { Finish, Heat, Order, Result, SolverId } from './messages';
import { Timing } from './timing';

export interface Entrant {
  solver: SolverId;
  name: string;
  colour: string;
  /** The width of its path in pixels. They differ, so that paths which coincide all show. */
  width: number;
}

/** How far a heat has got. */
export interface Standings {
  field: Finish[];
  /** Whether all of the field is of this heat, so that costs can be compared. */
  isAnswered: boolean;
  /** Whether the times are final, so that they can be too. */
  isTimed: boolean;
  /** Whether every final time was confirmed by others like it. */
  isSteady: boolean;
}

/** One solver's worker and its row of the table. A slow solver skips heats, and holds up no other's answer. */
export class Lane {
  /** What the worker is busy with. */
  task: 'run' | 'retime' | undefined;
  timing = new Timing();
  private readonly worker = new Worker(new URL('./racer.ts', import.meta.url), { type: 'module' });
  private readonly row = element<HTMLTableSectionElement>('lanes').insertRow();
  private result: Result | undefined;
  private waiting: Heat | undefined;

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
    if (this.task) {
      this.waiting = { ...heat, prepare: heat.prepare || this.waiting?.prepare === true };
    } else {
      this.task = 'run';
      this.send({ kind: 'run', heat });
    }
  }

  /** Times the last heat once more. */
  retime(): void {
    this.task = 'retime';
    this.send({ kind: 'retime' });
  }

  show(standings: Standings): void {
    const { result, finish } = this;
    this.row.ariaBusy = String(this.task === 'run' || this.waiting !== undefined);
    if (!result) return;
    const [, time, track, cost, remark] = this.row.cells;
    const slowest = Math.max(...standings.field.map(({ ms }) => ms));
    (track.firstElementChild as HTMLElement).style.width = finish ? `max(3px, ${(100 * finish.ms) / slowest}%)` : '0';
    time.textContent = finish ? formatTime(finish.ms) : '–';
    cost.textContent = finish ? formatCost(finish.cost) : '–';
    remark.textContent = 'failure' in result ? result.failure : remarksOn(result, standings).join(', ');
  }

  close(): void {
    this.worker.terminate();
    this.row.remove();
  }

  private receive(result: Result): void {
    const { waiting } = this;
    if (this.task === 'run') this.timing = new Timing();
    if ('ms' in result) this.timing.add(result.ms);
    this.result = 'ms' in result ? { ...result, ms: this.timing.best } : result;
    this.task = this.waiting = undefined;
    if (waiting) this.run(waiting);
    this.onResult();
  }
}

function remarksOn({ ms, cost }: Finish, { field, isAnswered, isTimed, isSteady }: Standings): string[] {
  const slowdown = ms / Math.min(...field.map((finish) => finish.ms));
  const excess = cost / Math.min(...field.map((finish) => finish.cost)) - 1;
  const ratio = slowdown.toLocaleString('en', { maximumSignificantDigits: 2 });
  const remarks = [!isTimed ? 'timing…' : slowdown > 1 ? `about ${ratio}× the time` : 'quickest'];
  if (isTimed && !isSteady && slowdown === 1) remarks.push('but the times are unsteady');
  if (cost === Infinity) remarks.push('no path');
  else if (isAnswered && excess > 1e-4) remarks.push(`${(100 * excess).toFixed(2)}% dearer`);
  return remarks;
}
