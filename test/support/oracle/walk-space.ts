import { cellsOfBox, distanceBetween, NO, NO_HEADING, perPoint, terrainCost, UNKNOWN, YES } from './space';
import type { Costs, Move, Space, Truth } from './space';
import { shifted, voxelBody } from './voxel-body';
import { OUTSIDE, UNLOADED, type VoxelModel } from './voxel-model';

export interface WalkRules {
  costs?: Costs;
  diagonal?: boolean;
  width?: number;
  height?: number;
  stepUp?: number;
  drop?: number;
  climb?: number[];
  floorCosts?: Costs;
}

const AROUND = cellsOfBox([-1, -1], [1, 1]);
const STRAIGHT = AROUND.filter(([dx, dz]) => Math.abs(dx) + Math.abs(dz) === 1);
const DIAGONAL = AROUND.filter(([dx, dz]) => dx !== 0 && dz !== 0);

/** A walker's `climb` terrains cost 1 unless `costs` says otherwise. */
export function costsWithClimb({ costs, climb = [] }: Pick<WalkRules, 'costs' | 'climb'>): Costs {
  return { ...Object.fromEntries(climb.map((terrain) => [terrain, 1])), ...costs };
}

export function walkSpace(model: VoxelModel, rules: WalkRules, avoid: number[][]): Space {
  const { diagonal = true, width = 1, height = 2, stepUp = 1, drop = 3, climb = [], floorCosts = {} } = rules;
  const costs = costsWithClimb(rules);
  const body = voxelBody(model, costs, width, height, avoid);

  const layer = (place: number[], dy: number) =>
    cellsOfBox(shifted(place, 0, dy, 0), shifted(place, width - 1, dy, width - 1)).map((v) => model.terrainAt(v));

  function floorCost(terrain: number): number {
    const isSolid = terrain !== OUTSIDE && terrain !== UNLOADED && terrainCost(costs, terrain) === Infinity;
    return isSolid ? (floorCosts[terrain] ?? 1) : Infinity;
  }

  const support = perPoint((place: number[]): { held: Truth; climbing: Truth; factor: number } => {
    const feet = layer(place, 0);
    if (feet.some((terrain) => climb.includes(terrain))) return { held: YES, climbing: YES, factor: 1 };
    const climbing = climb.length > 0 && feet.includes(UNLOADED) ? UNKNOWN : NO;
    const under = layer(place, -1);
    const factor = Math.min(...under.map(floorCost));
    const onFloor = factor < Infinity ? YES : under.includes(UNLOADED) ? UNKNOWN : NO;
    return { held: Math.max(climbing, onFloor), climbing, factor };
  });

  const stands = (place: number[]) => (body.fits(place) === NO ? NO : Math.min(body.fits(place), support(place).held));

  function moves(from: number[]): Move[] {
    const result = model.linkMoves(from, stands, costs).filter((move) => move.legal !== NO);

    function add(to: number[], length: number, wayIsClear: Truth): void {
      const legal = Math.min(wayIsClear, stands(to));
      if (legal === NO) return;
      const cost = length * body.price(to) * support(to).factor;
      result.push({ to, cost, legal, isLink: false, heading: NO_HEADING });
    }

    for (const [dx, dz] of STRAIGHT) {
      // A walk is a drop of 0.
      for (let k = 0, falling = YES; k <= drop && falling !== NO; k++) {
        const to = shifted(from, dx, -k, dz);
        add(to, 1 + k, falling);
        falling = Math.min(falling, body.fits(to), 1 - stands(to));
      }
      for (let k = 1, rising = YES; k <= stepUp && rising !== NO; k++) {
        rising = Math.min(rising, body.fits(shifted(from, 0, k, 0)));
        add(shifted(from, dx, k, dz), 1 + k, rising);
      }
    }
    for (const [dx, dz] of diagonal ? DIAGONAL : []) {
      const beside = Math.min(stands(shifted(from, dx, 0, 0)), stands(shifted(from, 0, 0, dz)));
      add(shifted(from, dx, 0, dz), Math.SQRT2, beside);
    }
    for (const dy of [-1, 1]) {
      const to = shifted(from, 0, dy, 0);
      add(to, 1, Math.max(support(from).climbing, support(to).climbing));
    }
    return result;
  }

  return {
    turnCost: 0,
    stands,
    moves: perPoint(moves),
    places: () => body.openVoxels().filter((voxel) => stands(voxel) === YES),
    distance: distanceBetween,
    gap: body.gap,
  };
}
