import type { VoxelWorld } from 'wayvox';
import type { Options } from '../support/checks/check-path';
import type { AnyPath } from '../support/checks/check-points';
import { ensure, ensureSame, isClose, PROMISED, toJson } from '../support/checks/ensure';
import { isPoint, terrainCost, type Goal, type Point } from '../support/oracle/space';
import { costsWithClimb } from '../support/oracle/walk-space';
import type { Setup } from '../support/scenarios/contender';
import { applyEdit, type FieldQuery, type PathQuery, type Scenario, type Step } from '../support/scenarios/scenario';
import { createPlayer, type Library, type Player } from './player';

/** Each of two costs may be off by the promised margin. */
const MARGIN = 2 * PROMISED;

/** Plays a scenario on two builds and throws where they differ. Returns the status of each path that it compared. */
export function compareBuilds(release: Library, tree: Library, scenario: Scenario, setup: Setup): string[] {
  const old = unlessRefused(() => createPlayer(release, scenario, setup));
  if (!old) return [];
  const comparison = new Comparison(old.answer, createPlayer(tree, scenario, setup), scenario, setup);
  scenario.steps.forEach((step, index) => {
    try {
      comparison.play(step);
    } catch (cause) {
      const place = `step ${index}, ${toJson(step)}, for ${toJson({ ...scenario.agent, ...setup })}`;
      throw new Error(`${(cause as Error).message}\nat ${place}`, { cause });
    }
  });
  return comparison.statuses;
}

/** Scenarios may draw rules, edits, goals and options that are newer than the release, which refuses them by name. */
function unlessRefused<Answer>(ask: () => Answer): { answer: Answer } | undefined {
  try {
    return { answer: ask() };
  } catch (error) {
    if (error instanceof TypeError || error instanceof RangeError) return undefined;
    throw error;
  }
}

class Comparison {
  readonly statuses: string[] = [];

  constructor(
    private readonly old: Player,
    private readonly now: Player,
    private readonly scenario: Scenario,
    private readonly setup: Setup,
  ) {}

  play(step: Step): void {
    if (step === 'prepare') {
      if (this.setup.prepares) this.onBoth(({ finder }) => finder.prepare());
    } else if (Array.isArray(step)) this.onBoth(({ map }) => applyEdit(map, step));
    else if (step.call === 'findPath') this.comparePaths(step);
    else if (step.call === 'fieldTo' || step.call === 'fieldFrom') this.compareFields(step);
  }

  private onBoth<Answer>(ask: (player: Player) => Answer, compare?: (old: Answer, now: Answer) => void): void {
    const old = unlessRefused(() => ask(this.old));
    if (!old) return;
    const now = ask(this.now);
    compare?.(old.answer, now);
  }

  private comparePaths(query: PathQuery): void {
    const { start, goal, options } = query;
    this.compareNearest(start);
    if (this.hasFractionalCell(goal)) return;
    // The release ignores `weight` beside `maxCost`, which is a fault.
    if ((options.weight ?? 1) > 1 && options.maxCost !== undefined) return;

    this.onBoth(
      (player) => findPath(player, query),
      (old, now) => {
        if (this.setup.algorithm === 'astar') ensureSamePath(old, now);
        else ensureEqualPath(old, now, options);
        this.statuses.push(old.status);
      },
    );
    this.onBoth(
      ({ finder }) => finder.isReachable(start, goal, { avoid: options.avoid }),
      (old, now) => ensureSame(now, old, 'isReachable agrees'),
    );
  }

  private compareFields({ call, source, options, probes }: FieldQuery): void {
    if (this.hasFractionalCell(source)) return;
    this.onBoth(
      ({ finder }) => finder[call](source, options),
      (old, now) => {
        ensureSame([...now].length, [...old].length, 'the fields have as many places');
        for (const probe of probes) ensureCost(old.costAt(probe), now.costAt(probe));
      },
    );
  }

  private compareNearest(position: Point): void {
    const { agent } = this.scenario;
    if (agent.kind === 'walk') {
      // The release puts a walker that is inside a solid beside it, where on top of it is right.
      const terrain = (this.old.map as VoxelWorld).get(position as number[]);
      if (terrain !== undefined && terrainCost(costsWithClimb(agent.rules), terrain) === Infinity) return;
    }
    this.onBoth(
      ({ finder }) => finder.nearest(position),
      (old, now) => ensureSame(now, old, 'nearest agrees'),
    );
  }

  /** The release measures from a fractional position to the corners of cells, where their middles are right. */
  private hasFractionalCell(goal: Goal): boolean {
    if (this.scenario.agent.kind === 'graph' || isPoint(goal)) return false;
    if ('anyOf' in goal) return goal.anyOf.some((member) => this.hasFractionalCell(member));
    return Object.values(goal).some((value) => Array.isArray(value) && !value.every(Number.isInteger));
  }
}

/** No edit comes between the slices, since in the release chance decides when a paused search sees one. */
function findPath({ library, finder }: Player, { start, goal, options, slice }: PathQuery): AnyPath {
  if (!slice) return finder.findPath(start, goal, options);
  const queue = new library.PathQueue(finder as never);
  const request = queue.add(start as never, goal as never, options as never);
  while (queue.size > 0) queue.run({ expansions: slice });
  return request.path as AnyPath;
}

function ensureSamePath(old: AnyPath, now: AnyPath): void {
  ensureSame(now.status, old.status, 'the status agrees');
  ensureCost(old.cost, now.cost);
  ensureSame([now.points, now.corners], [old.points, old.corners], "the points are the same under 'astar'");
}

/** All that `algorithm: 'auto'` promises, which may choose among equal paths and do any amount of work. */
function ensureEqualPath(old: AnyPath, now: AnyPath, { weight = 1, maxCost, maxExpansions }: Options): void {
  const statuses = [old.status, now.status];
  if (maxExpansions !== undefined && statuses.includes('limit')) return;
  // One search may prove that there is no path, where the other runs into `maxCost` first.
  const bothGaveUp = maxCost !== undefined && statuses.includes('limit') && !old.found && !now.found;
  if (!bothGaveUp) ensureSame(now.status, old.status, 'the status agrees');
  ensureCost(old.cost, now.cost, weight);
}

function ensureCost(old: number, now: number, weight = 1): void {
  const [low, high] = [Math.min(old, now), Math.max(old, now)];
  ensure(isClose(high, low, weight * (1 + MARGIN) - 1), 'the cost agrees', { old, now, weight });
}
