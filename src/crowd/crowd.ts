import { checkBoolean, checkKeys, checkNumber, wrongType } from '../core/input/checks';
import type { Finder } from '../core/query/finder';
import { copyGoal } from '../core/goals/read-goal';
import type { InputFor } from '../core/slices/path-queue';
import { checkPriority, checkStepsPerMove, CrowdAgent, type Agent, type AgentOptions } from './agent';
import { crowdSolverOf } from './ground/ground';
import type { Member } from './member';
import { Simulation } from './simulation';

const AGENT_OPTIONS: readonly string[] = ['goal', 'priority', 'stepsPerMove', 'hold', 'finder', 'data'];

export interface StepBudget {
  /** The most milliseconds to spend on planning ways. Agents that are not reached wait their turn. No limit by default. */
  ms?: number;
}

/**
 * Moves many agents at once, a step at a time, so that they never collide and let one another by.
 * Iterating gives the agents in the order in which they were added.
 *
 * @example
 * const crowd = new Crowd<Point2, Sprite>(finder); // each agent's `data` is a Sprite
 */
export class Crowd<Point, Data = unknown, Input = InputFor<Point>, Position = Input> {
  /** The finder of every agent that brings none of its own. */
  readonly finder: Finder<Point, Input, Position>;
  readonly #simulation: Simulation;
  readonly #agents = new Map<Member, Agent<Point, Data, Input, Position>>();
  readonly #known = new Set<unknown>();

  constructor(finder: Finder<Point, Input, Position>) {
    this.#simulation = new Simulation(crowdSolverOf(finder, 'Crowd'));
    this.finder = finder;
    Object.seal(this);
  }

  /** The number of agents. */
  get size(): number {
    return this.#agents.size;
  }

  /** The engine that takes the steps: that of the finder. */
  get engine(): 'wasm' | 'js' {
    return this.#simulation.engine.name;
  }

  /** Adds an agent at a place where it can stand, and where it overlaps no other. */
  add(position: Input, options: AgentOptions<Point, Data, Input, Position> = {}): Agent<Point, Data, Input, Position> {
    checkKeys(options, AGENT_OPTIONS, 'option', 'Crowd.add');
    const { goal, priority = 0, stepsPerMove = 1, hold = false, finder = this.finder, data } = options;
    const simulation = this.#simulation;
    const solver = crowdSolverOf(finder, 'an agent');
    simulation.ground.check(solver);
    const place = solver.moves.readPlace(position, 'position');
    const parts = goal === undefined ? undefined : copyGoal(solver.moves, goal);
    const settings = {
      goal,
      priority: checkPriority(priority),
      stepsPerMove: checkStepsPerMove(stepsPerMove),
      hold: checkBoolean(hold, 'hold'),
      finder: finder as Finder<unknown>,
      data,
    };
    return simulation.engine.guard(() => {
      const member = simulation.add(solver, place);
      simulation.setGoal(member, parts);
      const agent = new CrowdAgent(simulation, member, settings) as unknown as Agent<Point, Data, Input, Position>;
      this.#agents.set(member, agent);
      this.#known.add(agent);
      return agent;
    });
  }

  /** Takes an agent out, and returns whether it was in this crowd. */
  remove(agent: Agent<Point, Data, Input, Position>): boolean {
    if (!(agent instanceof CrowdAgent)) throw wrongType(agent, 'what crowd.add returned', 'agent');
    if (!this.#known.delete(agent)) return false;
    const member = CrowdAgent.retire(agent);
    this.#agents.delete(member);
    this.#simulation.engine.guard(() => this.#simulation.remove(member));
    return true;
  }

  /** The agent whose body covers a point. */
  at(point: Input): Agent<Point, Data, Input, Position> | undefined {
    const { moves } = this.#simulation.ground.mainGait;
    const place = moves.readAnyPlace(point, 'point');
    const member = this.#simulation.memberAt(place);
    return member && this.#agents.get(member);
  }

  /** One tick: every agent waits or makes one move. */
  step(budget: StepBudget = {}): void {
    checkKeys(budget, ['ms'], 'option', 'Crowd.step');
    const { ms = Infinity } = budget;
    const deadline = performance.now() + checkNumber(ms, 0, Infinity, 'ms');
    this.#simulation.engine.guard(() => this.#simulation.step(deadline));
  }

  [Symbol.iterator](): IterableIterator<Agent<Point, Data, Input, Position>> {
    return this.#agents.values();
  }
}
