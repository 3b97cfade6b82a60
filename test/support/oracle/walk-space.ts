import { cellsOfBox, distanceBetween, gapBetween, keyOf, NO, NO_HEADING, perPoint, UNKNOWN, YES } from './space';
import type { Move, Space, Truth } from './space';
import { shifted } from './voxel-body';
import { UNLOADED, type VoxelModel } from './voxel-model';
import { costsWithClimb, walkStances, type Stance, type WalkRules } from './walk-stances';

export { costsWithClimb, type WalkRules };

const AROUND = cellsOfBox([-1, -1], [1, 1]);
const STRAIGHT = AROUND.filter(([dx, dz]) => Math.abs(dx) + Math.abs(dz) === 1);
const DIAGONAL = AROUND.filter(([dx, dz]) => dx !== 0 && dz !== 0);

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const onLevel = ([x, , z]: number[], y: number) => [x, y, z];
const all = (...conditions: (Truth | boolean)[]): Truth => Math.min(YES, ...(conditions as Truth[]));

/** Each kind of move is a test of a pair of stances, and every pair within reach is put to it. */
export function walkSpace(model: VoxelModel, rules: WalkRules, avoid: number[][]): Space {
  const { diagonal = true, width = 1, height = 2, stepUp = 1, drop = 3, jump = 0, dig = {}, moveCosts = {} } = rules;
  const { at, mayHold, column, layer, clearance, isAvoided, isSolid, isHard } = walkStances(model, rules, avoid);
  const digs = Object.values(dig).some((cost) => cost < Infinity);
  const deepest = Math.max(drop, ...Object.values(rules.dive ?? {}));

  /** The stances in a column that are not walled off from the level of another. Of an unloaded part, the first few do. */
  function within(from: Stance, dx: number, dz: number): Stance[] {
    const beside = shifted(from.place, dx, 0, dz);
    const places = [beside];
    for (let k = 1; k <= stepUp + 2 && !layer(shifted(from.place, 0, k, 0)).some(isHard); k++)
      places.push(shifted(beside, 0, k, 0));
    for (let k = 0; k < deepest + 2 && !layer(shifted(beside, 0, -k, 0)).some(isHard); k++) {
      places.push(shifted(beside, 0, -k - 1, 0));
      if (layer(shifted(beside, 0, -k, 0)).includes(UNLOADED)) break;
    }
    return places
      .filter(mayHold)
      .map(at)
      .filter(({ holds }) => holds !== NO);
  }

  const isInReach = (from: Stance, to: Stance) =>
    to.feet - from.feet <= stepUp && from.feet - to.feet <= to.deepestFall;
  const kindOf = (from: Stance, to: Stance) =>
    to.feet > from.feet ? 'step-up' : to.feet < from.feet ? 'drop' : 'walk';

  /** The body rises in its own column and falls in the other, where nothing may catch it. */
  function changesLevel(from: Stance, to: Stance): Truth {
    const rising = range(from.place[1] + 1, to.place[1]).map((y) => onLevel(from.place, y));
    const falling = range(to.place[1] + 1, from.place[1]).map((y) => onLevel(to.place, y));
    const isFree = isInReach(from, to) && ![...rising, ...falling].some(isAvoided);
    return all(isFree, ...falling.map((place) => 1 - at(place).climbing));
  }

  /** What the body passes through on a step, but for where it was. */
  function swept(from: Stance, to: Stance): number[][] {
    const head = Math.max(from.head, to.head);
    const seen = new Set(column(from.place, from.place[1], from.head).map(keyOf));
    const voxels = [...column(from.place, from.place[1], head), ...column(to.place, to.place[1], head)];
    return voxels.filter((voxel) => !seen.has(keyOf(voxel)) && seen.add(keyOf(voxel)));
  }

  function passesOver(place: number[], feet: number, head: number): Truth {
    return all(!isAvoided(place), at(place).ground <= feet, clearance(column(place, place[1], head), false));
  }

  function canStep(from: Stance, to: Stance): Truth {
    const [fromY, toY] = [from.place[1], to.place[1]];
    if (fromY === toY && from.feet === to.feet && !to.needsFloor) return YES;
    if (to.needsFloor && (toY !== fromY || !(from.hasFloor || from.needsFloor))) return NO;
    const shaft = from.feet - to.feet > drop ? column(to.place, toY, fromY - 1) : [];
    return all(changesLevel(from, to), clearance(swept(from, to), true), clearance(shaft, false));
  }

  function canCutAcross(from: Stance, to: Stance): Truth {
    const y = Math.max(from.place[1], to.place[1]);
    const [feet, head] = [Math.max(from.feet, to.feet), Math.max(from.head, to.head)];
    const sides = [
      [from.place[0], y, to.place[2]],
      [to.place[0], y, from.place[2]],
    ];
    const isClear = all(to.stands, ...sides.map((side) => passesOver(side, feet, head)));
    if (from.place[1] === to.place[1] && from.feet === to.feet)
      return all(diagonal, isClear, ...sides.map((side) => at(side).stands));
    const overhead = [from, to].flatMap((end) => column(end.place, end.head + 1, head));
    return all(!!rules.diagonalSteps, isClear, changesLevel(from, to), clearance(overhead, false));
  }

  function canJump(from: Stance, to: Stance, gap: number[][]): Truth {
    const y = from.place[1];
    const head = from.head + 1;
    const hasHeadroom = (place: number[], low: number) =>
      all(!isAvoided(onLevel(place, y + 1)), clearance(column(place, low, head), false));
    const falling = range(to.place[1] + 1, y).map((level) => onLevel(to.place, level));
    return all(
      to.stands,
      to.feet - from.feet <= 1 && isInReach(from, to),
      hasHeadroom(from.place, head),
      ...gap.map((place) => all(passesOver(place, from.feet, head), hasHeadroom(place, y), 1 - at(place).climbing)),
      ...gap.map((place) =>
        at(place).hasFloor ? NO : layer(onLevel(place, y - 1)).includes(UNLOADED) ? UNKNOWN : YES,
      ),
      ...falling.map((place) => all(!isAvoided(place), 1 - at(place).climbing)),
      to.feet > from.feet || hasHeadroom(to.place, to.place[1]),
    );
  }

  function moves(place: number[]): Move[] {
    const from = at(place);
    const result: Move[] = model
      .linkMoves(place, (end) => at(end).stands, costsWithClimb(rules))
      .map((move) => ({ ...move, cost: move.cost + (moveCosts.link ?? 0), kind: 'link' }));

    function add(to: Stance, kind: string, length: number, legal: Truth, isTower = false): void {
      if (legal === NO) return;
      const dug = digs && kind !== 'jump' ? swept(from, to).filter((voxel) => isSolid(model.terrainAt(voxel))) : [];
      const build = isTower || to.needsFloor ? [shifted(to.place, 0, -1, 0)] : [];
      const edits = dug.reduce((sum, voxel) => sum + dig[model.terrainAt(voxel)], build.length && rules.build!.cost);
      const cost = length * to.cost + (moveCosts[kind] ?? 0) + edits;
      result.push({
        to: to.place,
        cost,
        legal: all(legal, to.holds),
        isLink: false,
        heading: NO_HEADING,
        kind,
        dig: dug,
        build,
      });
    }

    const climbTo = (to: Stance) => Math.abs(to.feet - from.feet);
    for (const [dx, dz] of STRAIGHT) {
      for (const to of within(from, dx, dz)) add(to, kindOf(from, to), 1 + climbTo(to), canStep(from, to));
      for (let run = 2; run <= jump + 1; run++) {
        const gap = range(1, run - 1).map((k) => shifted(place, k * dx, 0, k * dz));
        if (at(gap[run - 2]).hasFloor) break;
        for (const to of within(from, run * dx, run * dz))
          add(to, 'jump', run + climbTo(to) + 1, canJump(from, to, gap));
      }
    }
    for (const [dx, dz] of DIAGONAL) {
      for (const to of rules.diagonalSteps ? within(from, dx, dz) : [shifted(place, dx, 0, dz)].filter(mayHold).map(at))
        if (to.holds !== NO) add(to, kindOf(from, to), Math.SQRT2 + climbTo(to), canCutAcross(from, to));
    }
    for (const dy of [-1, 1]) {
      if (!digs && !rules.build && !rules.climb) break;
      const to = at(shifted(place, 0, dy, 0));
      const length = Math.max(climbTo(to), 1);
      if (dy < 0 && (from.needsFloor || to.needsFloor)) continue;
      const climbs = to.needsFloor ? NO : Math.max(from.climbing, to.climbing);
      add(to, 'climb', length, climbs);
      if (climbs === YES) continue;
      const canHop = (from.hasFloor || from.needsFloor) && to.feet - from.feet <= Math.max(stepUp, 1);
      if (dy < 0) add(to, 'drop', length, all(digs));
      else add(to, 'step-up', length, all(!!rules.build, canHop, to.feet === to.place[1]), true);
    }
    return result.filter((move) => move.legal !== NO);
  }

  return {
    turnCost: 0,
    stands: (place) => at(place as number[]).holds,
    ...((digs || rules.build) && { standsUnedited: (place) => at(place as number[]).stands }),
    moves: perPoint(moves),
    places: () =>
      model.voxelsWhere((terrain) => !isHard(terrain)).filter((voxel) => mayHold(voxel) && at(voxel).holds === YES),
    distance: distanceBetween,
    gap: (place: number[], point: number[]) => gapBetween(place, [width, Math.ceil(height), width], point),
  };
}
