import type { Patch } from '../editing/paint-layer';
import { element } from '../page/controls';
import { Lane, type Entrant } from './lane';
import type { Heat } from './messages';

/**
 * Runs heats. First all solvers answer at once, so that the routes follow the pins. Those times are rough, for the
 * workers compete for cores and their code is still being compiled. So they then take turns, and each keeps its best.
 */
export class Race {
  readonly lanes: Lane[];
  private isAnswered = false;

  constructor(
    entrants: Entrant[],
    map: Patch,
    private readonly onResult: () => void,
  ) {
    this.lanes = entrants.map((entrant) => new Lane(entrant, map, () => this.advance()));
  }

  run(heat: Heat): void {
    this.isAnswered = false;
    for (const lane of this.lanes) lane.run(heat);
    this.show();
  }

  close(): void {
    for (const lane of this.lanes) lane.close();
  }

  private advance(): void {
    if (this.lanes.every((lane) => lane.task === undefined)) {
      this.isAnswered = true;
      const due = this.lanes.filter(({ finish, timing }) => finish && timing.wantsTurn);
      due.sort((a, b) => a.timing.turns - b.timing.turns)[0]?.retime();
    }
    this.show();
    this.onResult();
  }

  private show(): void {
    const field = this.lanes.flatMap((lane) => lane.finish ?? []);
    const isTimed = this.lanes.every((lane) => lane.task === undefined);
    const isSteady = this.lanes.every(({ finish, timing }) => !finish || timing.isSteady);
    for (const lane of this.lanes) lane.show({ field, isAnswered: this.isAnswered, isTimed, isSteady });
    element('lanes').ariaBusy = String(!isTimed);
  }
}
