import { Crowd, type Agent, type AgentOptions } from '../../src/crowd/index';
import { Grid, GridFinder, type GridRules, type Point2 } from '../../src/index';
import type { Engine } from '../support/engines';
import type { Oracle } from '../support/oracle/oracle';
import { applyEdit, editOracle, oracleFor, type Edit } from '../support/scenarios/scenario';
import { CrowdChecker } from './checker';

/** A crowd on a drawn grid, under the checker's eye. An agent starts on each small letter, and heads for its capital. */
export class Stage {
  readonly grid: Grid;
  readonly crowd: Crowd<Point2>;
  readonly agents: Record<string, Agent<Point2>> = {};
  readonly checker: CrowdChecker;
  private readonly rows: string[];
  private readonly gaits = new Map<number, { finder: GridFinder; oracle: Oracle }>();

  constructor(
    private readonly engine: Engine,
    drawing: string[],
    private readonly rules: GridRules = { diagonal: 'never' },
  ) {
    this.rows = drawing.map((row) => row.replace(/[a-z]/gi, '.'));
    this.grid = Grid.from(this.rows);
    this.crowd = new Crowd(this.gait(1).finder);
    this.checker = new CrowdChecker(this.crowd);
    const marks = new Map(drawing.flatMap((row, y) => [...row].map((mark, x) => [mark, [x, y] as Point2] as const)));
    for (const [mark, start] of marks) {
      if (/[a-z]/.test(mark)) this.agents[mark] = this.add(start, { goal: marks.get(mark.toUpperCase()) });
    }
  }

  add(start: Point2, { size = 1, ...options }: AgentOptions<Point2> & { size?: number } = {}): Agent<Point2> {
    const { finder, oracle } = this.gait(size);
    const agent = this.crowd.add(start, { ...options, finder });
    this.checker.watch(agent, oracle);
    return agent;
  }

  remove(agent: Agent<Point2>): void {
    this.crowd.remove(agent);
    this.checker.tracks.delete(agent);
  }

  edit(...edit: Edit): void {
    applyEdit(this.grid, edit);
    for (const { oracle } of this.gaits.values()) editOracle(oracle, edit);
  }

  /** Returns how many moves were made. */
  run(steps: number): number {
    let moves = 0;
    for (let step = 0; step < steps; step++) moves += this.checker.step();
    return moves;
  }

  /** Steps until all have arrived, and returns how many steps that took; `Infinity` if more than `most`. */
  stepsToArrive(most = 300): number {
    for (let steps = 1; steps <= most; steps++) {
      this.checker.step();
      if ([...this.crowd].every(({ status }) => status === 'arrived')) return steps;
    }
    return Infinity;
  }

  private gait(size: number): { finder: GridFinder; oracle: Oracle } {
    const rules = { ...this.rules, size };
    const gait = this.gaits.get(size) ?? {
      finder: new GridFinder(this.grid, { ...rules, engine: this.engine }),
      oracle: oracleFor({ kind: 'grid', rows: this.rows }, { kind: 'grid', rules }),
    };
    this.gaits.set(size, gait);
    return gait;
  }
}
