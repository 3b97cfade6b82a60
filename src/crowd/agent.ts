import { checkBoolean, checkNumber, checkWhole } from '../core/input/checks';
import type { Finder } from '../core/query/finder';
import { copyGoal } from '../core/goals/read-goal';
import type { Goal } from '../core/query/types';
import type { InputFor } from '../core/slices/path-queue';
import { Stage } from './generated/bindings';
import type { Member } from './member';
import type { Simulation } from './simulation';

const MAX_STEPS_PER_MOVE = 1_000_000;

/**
 * - `'moving'`: it moved in the last step, or is in the middle of a slow move.
 * - `'waiting'`: others are in its way, or its way has not been planned yet.
 * - `'arrived'`: it is at its goal, or as near as others with that goal leave room for, or it has no goal.
 * - `'unreachable'`: the map has no way to its goal. It sets out once an edit opens one.
 * - `'blocked'`: an edit has left it where it cannot stand. It stays until another frees it.
 */
export type AgentStatus = 'moving' | 'waiting' | 'arrived' | 'unreachable' | 'blocked';

export interface AgentOptions<Point, Data = unknown, Input = InputFor<Point>, Position = Input> {
  /** Any goal that `findPath` takes. None by default. */
  goal?: Goal<Input, Position>;
  /** Where two want one place, the higher goes first. Default 0. */
  priority?: number;
  /** It makes one move in this many steps. Default 1. */
  stepsPerMove?: number;
  /** Once it has arrived, or while it has no goal, it makes way for no one. Default `false`. */
  hold?: boolean;
  /** Its own body, costs or view of the map. The map must be of the kind and size of the crowd's. */
  finder?: Finder<Point, Input, Position>;
  /** Anything of your own, such as its sprite. */
  data?: Data;
}

/** One member of a `Crowd`. What you change takes effect at the next step. */
export interface Agent<Point, Data = unknown, Input = InputFor<Point>, Position = Input> {
  /** The place that it occupies. A slow agent has it from the first step of its move there. */
  readonly position: Point;
  /** Where its move began; the same as `position` while it makes none. */
  readonly previous: Point;
  /** How much of the move from `previous` to `position` is done by the end of the last step, up to 1. */
  readonly progress: number;
  readonly status: AgentStatus;
  readonly finder: Finder<Point, Input, Position>;
  goal: Goal<Input, Position> | undefined;
  priority: number;
  stepsPerMove: number;
  hold: boolean;
  data: Data;
}

export function checkPriority(value: unknown): number {
  return checkNumber(value, -Infinity, Infinity, 'priority');
}

export function checkStepsPerMove(value: unknown): number {
  return checkWhole(value, 1, MAX_STEPS_PER_MOVE, 'stepsPerMove');
}

type Settings = Pick<
  Required<AgentOptions<unknown>>,
  'goal' | 'priority' | 'stepsPerMove' | 'hold' | 'finder' | 'data'
>;
type Sighting = Pick<Agent<unknown>, 'position' | 'previous' | 'progress' | 'status'>;

export class CrowdAgent implements Agent<unknown> {
  data: unknown;
  readonly finder: Finder<unknown>;
  readonly #simulation: Simulation;
  readonly #member: Member;
  readonly #settings: Settings;
  /** What it was when it was removed. */
  #last: Sighting | undefined;

  /** @param settings already checked */
  constructor(simulation: Simulation, member: Member, settings: Settings) {
    this.#simulation = simulation;
    this.#member = member;
    this.#settings = settings;
    this.finder = settings.finder;
    this.data = settings.data;
    this.#setPace(settings.priority, settings.stepsPerMove);
    if (settings.hold) this.hold = true;
    // A misspelt property is an error, and frameworks leave a sealed object out of their proxies.
    Object.seal(this);
  }

  get position(): unknown {
    return this.#last ? this.#last.position : this.#member.gait.moves.shape.pointAt(...this.#member.place);
  }

  get previous(): unknown {
    if (this.#last) return this.#last.previous;
    const member = this.#member;
    return member.gait.moves.shape.pointAt(...(this.#stepsIntoMove > 0 ? member.previous : member.place));
  }

  get progress(): number {
    return this.#last?.progress ?? (this.#stepsIntoMove / this.stepsPerMove || 1);
  }

  get status(): AgentStatus {
    if (this.#last) return this.#last.status;
    const { isBuried, isUnreachable, goal, stage, cell, home } = this.#member;
    if (isBuried) return 'blocked';
    if (isUnreachable) return 'unreachable';
    const isThere = goal ? stage === Stage.AtGoal : cell === home;
    if (isThere && this.progress === 1) return 'arrived';
    if (this.#stepsIntoMove > 0) return 'moving';
    return stage === Stage.Gathered ? 'arrived' : 'waiting';
  }

  get goal(): unknown {
    return this.#settings.goal;
  }

  set goal(goal: unknown) {
    const parts = goal === undefined ? undefined : copyGoal(this.#member.gait.moves, goal);
    // An agent that has no goal keeps its home.
    if (parts || this.#member.goal) this.#change(() => this.#simulation.setGoal(this.#member, parts));
    this.#settings.goal = goal;
  }

  get priority(): number {
    return this.#settings.priority;
  }

  set priority(priority: number) {
    this.#setPace(checkPriority(priority), this.stepsPerMove);
  }

  get stepsPerMove(): number {
    return this.#settings.stepsPerMove;
  }

  set stepsPerMove(steps: number) {
    this.#setPace(this.priority, checkStepsPerMove(steps));
  }

  get hold(): boolean {
    return this.#settings.hold;
  }

  set hold(hold: boolean) {
    checkBoolean(hold, 'hold');
    this.#change(() => this.#simulation.setHold(this.#member, hold));
    this.#settings.hold = hold;
  }

  /** Keeps what can be read of it, and returns what the simulation is to remove. */
  static retire(agent: CrowdAgent): Member {
    const { position, previous, progress, status } = agent;
    agent.#last = { position, previous, progress, status };
    return agent.#member;
  }

  /** How many steps of its move are done; 0 if the last step was no part of one. */
  get #stepsIntoMove(): number {
    const { movedAt } = this.#member;
    const steps = this.#simulation.now - movedAt + 1;
    return movedAt !== 0 && steps <= this.stepsPerMove ? steps : 0;
  }

  #setPace(priority: number, stepsPerMove: number): void {
    this.#change(() => this.#simulation.engine.kernel.setAgentPace(this.#member.address, priority, stepsPerMove));
    this.#settings.priority = priority;
    this.#settings.stepsPerMove = stepsPerMove;
  }

  #change(work: () => void): void {
    if (this.#last) throw new Error('this agent has been removed from its crowd');
    this.#simulation.engine.guard(work);
  }
}
