import { GridFinder, type Point2 } from 'wayvox';
import type { Board } from '../board/board';
import { legalPart } from '../board/lines';
import { readRules } from '../board/rules';
import type { Patch } from '../editing/paint-layer';
import { choiceOf, element } from '../page/controls';
import { PATH_COLOUR, type Pen } from '../page/pen';
import type { Pin } from '../page/pins';
import type { Entrant } from '../race/lane';
import { Race } from '../race/race';
import type { Outline, Scene } from './scene';
import { placeBy } from './goals';

const ENTRANTS: Entrant[] = [
  { solver: 'wasm', name: 'wayvox, Wasm', colour: PATH_COLOUR, width: 2 },
  { solver: 'js', name: 'wayvox, js', colour: '#38a8e8', width: 4.5 },
  { solver: 'pathfinding', name: 'PathFinding.js', colour: '#a379f0', width: 7 },
];

/** Three solvers on the same query. Each has a worker, so the page never waits for one. */
export class RaceScene implements Scene {
  private readonly race: Race;
  private finder: GridFinder;
  /** What is drawn for each lane. */
  private routes: Point2[][] = [];
  private wantsPrepare = false;
  private hasNews = false;

  constructor(readonly board: Board) {
    this.finder = new GridFinder(board.grid, { engine: 'js' });
    this.race = new Race(ENTRANTS, board.read(), () => (this.hasNews = true));
  }

  get outline(): Outline {
    return this.board.outline;
  }

  pins(): Pin[] {
    return [this.board.start, this.board.goals[0]];
  }

  refresh(): void {
    const rules = { ...readRules(), algorithm: choiceOf<'auto' | 'astar'>('algorithm') };
    this.finder = new GridFinder(this.board.grid, { ...rules, engine: 'js' });
    const [start, goal] = this.pins().map((pin) => placeBy(pin, this.finder));
    const heat = { start, goal, rules, rival: choiceOf<'astar' | 'jump'>('rival'), prepare: this.wantsPrepare };
    this.race.run(heat);
    this.hasNews = true;
    element('prepared').value = this.wantsPrepare ? 'in the workers' : '';
    this.wantsPrepare = false;
  }

  painted(patch: Patch): void {
    for (const lane of this.race.lanes) lane.send({ kind: 'paint', patch });
  }

  prepare(): void {
    this.wantsPrepare = true;
  }

  update(): boolean {
    if (!this.hasNews) return false;
    this.hasNews = false;
    // A slow solver's route may be older than a wall.
    this.routes = this.race.lanes.map(({ finish }) => legalPart(finish?.corners ?? [], this.finder));
    return true;
  }

  draw(pen: Pen): void {
    this.board.draw(pen);
    for (const [lane, route] of [...this.routes.entries()].reverse()) {
      pen.route(route, ENTRANTS[lane].colour, ENTRANTS[lane].width);
    }
  }

  close(): void {
    this.race.close();
  }
}
