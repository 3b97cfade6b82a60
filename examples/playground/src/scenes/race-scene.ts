import { GridFinder } from 'wayvox';
import type { Board, Patch } from '../board/board';
import { readRules } from '../board/rules';
import { choiceOf, element } from '../page/controls';
import { PATH_COLOUR, type Pen } from '../page/pen';
import type { Pin } from '../page/pins';
import { Lane, type Entrant } from '../race/lane';
import type { Scene } from './scene';
import { placeBy } from './goals';

const ENTRANTS: Entrant[] = [
  { solver: 'wasm', name: 'wayvox, Wasm', colour: PATH_COLOUR, width: 2 },
  { solver: 'js', name: 'wayvox, js', colour: '#38a8e8', width: 4.5 },
  { solver: 'pathfinding', name: 'PathFinding.js', colour: '#a379f0', width: 7 },
];

/** Three solvers on the same query. Each has a worker, so the page never waits for one. */
export class RaceScene implements Scene {
  private readonly lanes: Lane[];
  private wantsPrepare = false;
  private hasNews = false;

  constructor(readonly board: Board) {
    const map = board.read();
    this.lanes = ENTRANTS.map((entrant) => new Lane(entrant, map, () => this.showResults()));
  }

  get map(): Board {
    return this.board;
  }

  pins(): Pin[] {
    return [this.board.start, this.board.goals[0]];
  }

  refresh(): void {
    const rules = { ...readRules(), algorithm: choiceOf<'auto' | 'astar'>('algorithm') };
    const finder = new GridFinder(this.board.grid, { ...rules, engine: 'js' });
    const [start, goal] = this.pins().map((pin) => placeBy(pin, finder));
    const heat = { start, goal, rules, rival: choiceOf<'astar' | 'jump'>('rival'), prepare: this.wantsPrepare };
    for (const lane of this.lanes) lane.run(heat);
    element('prepared').value = this.wantsPrepare ? 'in the workers' : '';
    this.wantsPrepare = false;
  }

  painted(patch: Patch): void {
    for (const lane of this.lanes) lane.send({ kind: 'paint', patch });
  }

  prepare(): void {
    this.wantsPrepare = true;
  }

  update(): boolean {
    const { hasNews } = this;
    this.hasNews = false;
    return hasNews;
  }

  draw(pen: Pen): void {
    this.board.draw(pen);
    for (const { finish, entrant } of [...this.lanes].reverse()) {
      if (finish) pen.route(finish.corners, entrant.colour, entrant.width);
    }
  }

  close(): void {
    for (const lane of this.lanes) lane.close();
  }

  private showResults(): void {
    const field = this.lanes.flatMap((lane) => lane.finish ?? []);
    const isSettled = !this.lanes.some((lane) => lane.isBusy);
    for (const lane of this.lanes) lane.show(field, isSettled);
    this.hasNews = true;
  }
}
