import { describeValue } from '../core/input/checks';
import { YES, type Place } from '../core/moves/moves';
import type { MovesSolver } from '../core/query/moves-solver';
import type { CompoundGoal, GoalParts } from '../core/goals/goal';
import type { Address } from '../core/wasm/kernel';
import { CrowdEngine } from './engine';
import { Stage, type Kernel } from './generated/bindings';
import type { Gait } from './ground/gait';
import { Ground } from './ground/ground';
import type { CellTiling } from './ground/tiling';
import { Member } from './member';
import { Obstacles } from './plans/obstacles';
import { Parties, type Party } from './plans/parties';
import { Planner } from './plans/planner';
import { mayGainBy } from './plans/shortcuts';

/** A crowd behind its checks: it keeps the kernel's picture of the map and of the goals true, and has it step. */
export class Simulation {
  readonly engine: CrowdEngine;
  readonly ground: Ground;
  /** The kernel's number for the last step. */
  now = 0;
  readonly #kernel: Kernel;
  readonly #members = new Map<Address, Member>();
  /** Those that may have become obstacles, or may be so no longer. */
  readonly #watched = new Set<Member>();
  /** Those without a goal that were pushed from their homes. */
  readonly #displaced = new Set<Member>();
  readonly #parties: Parties;
  readonly #obstacles: Obstacles;
  readonly #planner: Planner;
  #added = 0;

  constructor(solver: MovesSolver) {
    this.engine = new CrowdEngine(solver.engineName === 'js' ? 'js' : solver.recipe.rules.engine, {
      readCrowdTile: (gait, tile) => (this.ground.gaits.get(gait) as Gait).read(tile),
      crowdTileAfter: (tile, axis) => (this.ground.tiling as CellTiling).tileAfter(tile, axis),
      isCrowdGoal: (guide, cell) => this.#parties.isGoal(guide, this.ground.tiling.placeOf(cell) as Place),
      noteStray: (agent) => this.#noteStray(this.#members.get(agent) as Member),
    });
    const kernel = (this.#kernel = this.engine.kernel);
    this.ground = new Ground(this.engine, solver);
    this.#parties = new Parties(kernel);
    this.#obstacles = new Obstacles(kernel, this.ground);
    this.#planner = new Planner(kernel, this.ground.tiling, this.#parties, this.#obstacles);
  }

  add(solver: MovesSolver, place: Place): Member {
    const { moves } = solver;
    const refusal = (reason: string): RangeError =>
      new RangeError(`no agent can be added at ${describeValue(moves.shape.pointAt(...place))}: ${reason}`);
    if (moves.stands(...place) !== YES)
      throw refusal('it cannot stand there; finder.nearest gives a place where it can');
    const gait = this.ground.join(solver);
    const cell = gait.cellOf(place);
    const other = this.#members.get(this.#kernel.crowdAgentUnder(gait.address, cell));
    if (other) {
      this.ground.leave(gait);
      throw refusal(`it would overlap the one at ${describeValue(moves.shape.pointAt(...other.place))}`);
    }
    const party = this.#parties.join(undefined);
    const address = this.#kernel.addAgent(this.#added++, gait.address, cell, party.address);
    const member = new Member(this.engine, this.ground.tiling, address, gait, party);
    this.#members.set(address, member);
    return member;
  }

  remove(member: Member): void {
    this.#planner.forget(member);
    this.#obstacles.set(member, false);
    this.#kernel.removeAgent(member.address);
    this.#parties.leave(member.party);
    this.ground.leave(member.gait);
    this.#members.delete(member.address);
    this.#watched.delete(member);
    this.#displaced.delete(member);
  }

  memberAt(place: Place): Member | undefined {
    const cell = this.ground.tiling.find(place);
    return cell ? this.#members.get(this.#kernel.crowdOccupantAt(cell)) : undefined;
  }

  setGoal(member: Member, goal: GoalParts | undefined): void {
    const party = this.#parties.join(goal);
    // A game may give the same order every frame.
    if (party === member.party) return this.#parties.leave(party);
    this.#planner.forget(member);
    this.#kernel.joinParty(member.address, party.address, !goal);
    this.#parties.leave(member.party);
    this.#displaced.delete(member);
    member.party = party;
    member.goal = goal;
    member.home = member.cell;
    if (goal) this.#planner.request(member);
  }

  setHold(member: Member, holds: boolean): void {
    member.holds = holds;
    this.#watched.add(member);
  }

  /** @param deadline for the planning, in the time of `performance.now()` */
  step(deadline: number): void {
    this.#findBuried();
    this.#findHomes();
    // Planning may show that an agent which holds has arrived, or can set out after all.
    this.#reviewObstacles();
    do {
      this.#catchUp();
      this.#planner.run(deadline);
    } while (this.#reviewObstacles() && performance.now() < deadline);
    this.#catchUp();
    this.now = this.#kernel.stepCrowd();
  }

  #noteStray(member: Member): void {
    if (!member.goal) this.#displaced.add(member);
    if (!member.isUnreachable) this.#planner.request(member);
  }

  #findBuried(): void {
    if (![...this.ground.gaits.values()].some((gait) => gait.isBehindMap)) return;
    for (const member of this.#members.values()) {
      const isBuried = member.gait.moves.stands(...member.place) !== YES;
      if (isBuried !== member.isBuried) this.#watched.add(member);
      member.isBuried = isBuried;
    }
  }

  /** An agent without a goal stays where it is if it is to hold, or another has come to rest at its home. */
  #findHomes(): void {
    for (const member of this.#displaced) {
      const other = this.#members.get(this.#kernel.crowdAgentUnder(member.gait.address, member.home));
      const isTaken = other && other !== member && other.stage !== Stage.Travelling;
      if (isTaken || member.holds || member.cell === member.home) this.setGoal(member, undefined);
    }
  }

  /** Returns whether any has come or gone. */
  #reviewObstacles(): boolean {
    let isChanged = false;
    for (const member of this.#watched) {
      if (!member.holds) this.#watched.delete(member);
      if (!this.#obstacles.review(member)) continue;
      isChanged = true;
      if (member.goal && !member.isFixed) this.#planner.request(member);
    }
    return isChanged;
  }

  /** One for each party. */
  #areaGoalsOf(gait: Gait): CompoundGoal[] {
    const goals = new Map<Party, CompoundGoal>();
    for (const { party, goal, gait: own } of this.#members.values()) {
      if (own === gait && goal && !goal.isPoint && goal.areas.length > 0) goals.set(party, goal);
    }
    return [...goals.values()];
  }

  /** Takes in edits and obstacles, and has the agents planned for again whose cheapest way they may have changed. */
  #catchUp(): void {
    const tests = new Map<Gait, (member: Member) => boolean>();
    for (const gait of this.ground.gaits.values()) {
      const changes = gait.catchUp(gait.isBehindMap ? this.#areaGoalsOf(gait) : []);
      if (changes) tests.set(gait, mayGainBy(gait.moves, changes.openings));
    }
    if (tests.size === 0) return;
    this.#kernel.reviewAgents();
    for (const member of this.#members.values()) {
      const seeks = member.goal && (member.isUnreachable || (!member.isFixed && member.stage !== Stage.AtGoal));
      if (seeks && tests.get(member.gait)?.(member)) this.#planner.request(member);
    }
  }
}
