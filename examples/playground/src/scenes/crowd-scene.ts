import { GridFinder } from 'wayvox';
import type { AgentStatus } from 'wayvox/crowd';
import type { Board } from '../board/board';
import { readRules } from '../board/rules';
import { choiceOf, element, numberOf } from '../page/controls';
import type { Pen } from '../page/pen';
import type { Pin } from '../page/pins';
import { formatCount, formatTime, formatValue, showCode, showFigures } from '../page/readout';
import { drawGoal, goalPins, placeBy, readGoal } from './goals';
import type { Outline, Scene } from './scene';
import { PLAN_MS, Townsfolk, type Population } from './townsfolk';

/** A `Crowd`: no two agents share a cell, and they let one another by. It sees the brush's edits by itself. */
export class CrowdScene implements Scene {
  private population = readPopulation();
  private folk: Townsfolk;

  constructor(readonly board: Board) {
    this.folk = this.populate();
  }

  get outline(): Outline {
    return this.board.outline;
  }

  pins(): Pin[] {
    return gathers() ? goalPins(this.board) : [];
  }

  refresh(): void {
    const population = readPopulation();
    if (formatValue(population) !== formatValue(this.population)) {
      // A finder's rules are fixed, so other rules take another crowd.
      this.population = population;
      this.folk = this.populate(this.folk);
    }
    const order = gathers() ? readGoal(this.board, this.folk.crowd.finder as GridFinder) : undefined;
    this.folk.follow(order);
    showCode(
      `const crowd = new Crowd(new GridFinder(grid, ${formatValue(population.rules)}));`,
      `const agent = crowd.add(position, ${order ? formatValue({ goal: order }) : '{ goal }'});`,
      `crowd.step({ ms: ${PLAN_MS} }); // once a tick`,
    );
  }

  update(seconds: number): boolean {
    const began = performance.now();
    if (this.folk.advance(seconds)) this.showStep(performance.now() - began);
    return true;
  }

  draw(pen: Pen): void {
    this.board.draw(pen);
    if (gathers()) drawGoal(pen, this.board);
    this.folk.draw(pen);
  }

  private populate(earlier?: Townsfolk): Townsfolk {
    const { grid, goals } = this.board;
    const home = placeBy(goals[0], new GridFinder(grid, this.population.rules));
    const places = Array.from(earlier?.crowd ?? [], ({ position }) => position);
    return new Townsfolk(grid, this.population, home, places);
  }

  private showStep(ms: number): void {
    const { crowd, arrivals } = this.folk;
    const statuses = Array.from(crowd, ({ status }) => status);
    const count = (wanted: AgentStatus): string => formatCount(statuses.filter((status) => status === wanted).length);
    showFigures({
      Agents: formatCount(crowd.size),
      Moving: count('moving'),
      Waiting: count('waiting'),
      ...(gathers() ? { Arrived: count('arrived') } : { Arrivals: formatCount(arrivals) }),
      'Cut off': count('unreachable'),
      Buried: count('blocked'),
      'Time for a step': formatTime(ms),
    });
  }
}

function gathers(): boolean {
  return choiceOf<'roam' | 'gather'>('orders') === 'gather';
}

function readPopulation(): Population {
  return { rules: readRules(), count: numberOf('agents'), hasCarts: element('carts').checked };
}
