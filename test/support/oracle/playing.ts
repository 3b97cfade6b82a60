// What is promised of a walker that digs or builds.
import { costsFrom, type Reach } from './dijkstra';
import type { Oracle, Survey } from './oracle';
import { keyOf, samePoint, YES, type Move, type Point, type Space } from './space';
import type { VoxelModel } from './voxel-model';
import { readingsOf } from './walk-path';
import { walkSpace } from './walk-space';
import { walkStances, type WalkRules } from './walk-stances';

export type Step = Pick<Move, 'to' | 'kind' | 'dig' | 'build'>;

/** Makes the steps in order on a copy of the world, as a walker with no tools. Returns what goes wrong, if anything. */
export function play({ model, agent }: Oracle, start: Point, steps: Step[]): string | undefined {
  const rules = agent.rules as WalkRules;
  const edited = new Map<number, number>();
  const world: VoxelModel = Object.create(model);
  world.terrainAt = (voxel) => edited.get(keyOf(voxel)) ?? (model as VoxelModel).terrainAt(voxel);
  const { isSolid, isHard } = walkStances(world, rules, []);
  let from = start as number[];
  for (const { kind, dig = [], build = [], ...step } of steps) {
    const to = step.to as number[];
    for (const voxel of dig) {
      if (!isSolid(world.terrainAt(voxel)) || isHard(world.terrainAt(voxel))) return `[${voxel}] cannot be dug`;
      edited.set(keyOf(voxel), 0);
    }
    for (const voxel of build) {
      if (world.terrainAt(voxel) < 0 || isSolid(world.terrainAt(voxel))) return `[${voxel}] is taken`;
      edited.set(keyOf(voxel), rules.build!.terrain);
    }
    const space = walkSpace(world, { ...rules, dig: {}, build: undefined }, []);
    if (space.stands(to) !== YES) return `it cannot stand on [${to}]`;
    // A tower and a shaft do away with the place where they begin.
    const isInPlace = from[0] === to[0] && from[2] === to[2] && (kind === 'step-up' || kind === 'drop');
    const isLegal =
      isInPlace ||
      ((kind === 'link' || space.stands(from) === YES) &&
        readingsOf(space, from, to).some((move) => move.kind === kind));
    if (!isLegal) return `no ${kind} leads from [${from}] to [${to}]`;
    from = to;
  }
}

/** Leaves out of each move the voxels that an earlier one has dug. */
export function diggingOnce(moves: Step[]): Step[] {
  const dug = new Set<number>();
  return moves.map((move) => ({ ...move, dig: move.dig?.filter((v) => !dug.has(keyOf(v)) && dug.add(keyOf(v))) }));
}

/** The cheapest ways from a start that place at most some blocks. Its points count them in a fourth number. */
export class BlockSurvey implements Survey {
  readonly reach: Reach = new Map();
  private readonly counting: Space;
  private readonly states: Reach;

  constructor(
    readonly space: Space,
    private readonly start: number[],
    blocks = Infinity,
  ) {
    const movesOf = ([x, y, z, placed]: number[]) =>
      space.moves([x, y, z]).flatMap((move) => {
        const count = blocks < Infinity ? placed + (move.build?.length ?? 0) : 0;
        return count <= blocks ? [{ ...move, to: [...(move.to as number[]), count] }] : [];
      });
    this.counting = { ...space, moves: movesOf, isStop: (state) => !!space.isStop?.(placeOf(state)) };
    this.states = space.standsUnedited!(start) === YES ? costsFrom(this.counting, [...start, 0]) : new Map();
    for (const { point, cost } of this.states.values()) {
      const place = placeOf(point);
      if (!this.reach.has(keyOf(place))) this.reach.set(keyOf(place), { point: place, cost });
    }
  }

  /** Whether some way to one of these places, at most `slack` times as dear as its cheapest, cannot be played. */
  mayUndoItself(oracle: Oracle, ends: Point[], slack: number): boolean {
    const arrivals = new Map<number, { from: Point; move: Move }[]>();
    for (const { point } of this.states.values()) {
      for (const move of this.counting.moves(point).filter(({ legal }) => legal === YES))
        arrivals.set(keyOf(move.to), [...(arrivals.get(keyOf(move.to)) ?? []), { from: point, move }]);
    }
    const fails = (state: Point, allowance: number, rest: Move[]): boolean => {
      if (this.states.get(keyOf(state))!.cost > allowance) return false;
      if (samePoint(state, [...this.start, 0])) {
        const steps = diggingOnce(rest.map((move) => ({ ...move, to: placeOf(move.to) })));
        return play(oracle, this.start, steps) !== undefined;
      }
      if (rest.some(({ to }) => samePoint(to, state))) return false;
      return arrivals.get(keyOf(state))!.some(({ from, move }) => fails(from, allowance - move.cost, [move, ...rest]));
    };
    return [...this.states.values()].some(({ point }) => {
      const end = ends.find((place) => samePoint(place, placeOf(point)));
      return end !== undefined && fails(point, this.reach.get(keyOf(end))!.cost * slack + 1e-9, []);
    });
  }
}

function placeOf(state: Point): number[] {
  return (state as number[]).slice(0, 3);
}
