import { TICKS_PER_SECOND, type Update, type Welcome } from '../shared/protocol';
import { MOB_COLORS } from './palette';

/** The panel of figures, which cover the last second. */
export class Hud {
  readonly #playerId: number;
  readonly #recent: Update[] = [];

  constructor({ playerId, mobs }: Welcome) {
    this.#playerId = playerId;
    for (const name of new Set(mobs)) {
      const entry = element('legend').appendChild(document.createElement('li'));
      entry.textContent = `${mobs.filter((mob) => mob === name).length} ${name}s`;
      entry.style.color = MOB_COLORS[name];
    }
  }

  show(update: Update): void {
    const recent = this.#recent;
    if (recent.push(update) > TICKS_PER_SECOND) recent.shift();
    const times = recent.map(({ tickMs }) => tickMs);
    element('tick').textContent = `${(times.reduce((sum, ms) => sum + ms) / times.length).toFixed(1)} ms`;
    element('slowest').textContent = `${Math.max(...times).toFixed(1)} ms`;
    element('planned').textContent = String(recent.reduce((sum, { routes }) => sum + routes.length, 0));
    element('waiting').textContent = String(update.waiting);
    element('caught').textContent = String(update.players.find(({ id }) => id === this.#playerId)?.timesCaught);
  }
}

/** Shows a notice in the middle of the window or, given none, hides it. */
export function showStatus(notice?: string): void {
  element('status').hidden = notice === undefined;
  element('status').textContent = notice ?? '';
}

export function element(id: string): HTMLElement {
  return document.getElementById(id)!;
}
