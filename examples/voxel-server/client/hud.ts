import { TICKS_PER_SECOND, type Update, type Welcome } from '../shared/protocol';
import { MOB_COLORS, playerColor } from './palette';
import { playerName } from './player-figure';

/** The panel of figures, which cover the last second. */
export class Hud {
  readonly #playerId: number;
  readonly #recent: Update[] = [];

  constructor({ playerId, mobs }: Welcome) {
    this.#playerId = playerId;
    element('me').textContent = playerName(playerId);
    element('me').style.color = playerColor(playerId);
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

export function element(id: string): HTMLElement {
  return document.getElementById(id)!;
}
