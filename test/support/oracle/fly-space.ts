import { cellsOfBox, distanceBetween, NO, NO_HEADING, perPoint, YES, type Costs, type Move, type Space } from './space';
import { shifted, voxelBody } from './voxel-body';
import type { VoxelModel } from './voxel-model';

export interface FlyRules {
  costs?: Costs;
  diagonal?: boolean;
  width?: number;
  height?: number;
}

const AROUND = cellsOfBox([-1, -1, -1], [1, 1, 1]);

/** Each direction with its length and the positions of its bounding box, as indices into `AROUND`. */
const DIRECTIONS = AROUND.map((offset, index) => ({
  index,
  length: distanceBetween(offset, [0, 0, 0]),
  swept: AROUND.flatMap((other, i) => (other.every((value, axis) => value === 0 || value === offset[axis]) ? [i] : [])),
})).filter(({ length }) => length > 0);

export function flySpace(model: VoxelModel, rules: FlyRules, avoid: number[][]): Space {
  const { costs = {}, diagonal = true, width = 1, height = 1 } = rules;
  const body = voxelBody(model, costs, width, height, avoid);

  function moves(from: number[]): Move[] {
    const around = AROUND.map(([dx, dy, dz]) => shifted(from, dx, dy, dz));
    const fits = around.map(body.fits);
    const result = model.linkMoves(from, body.fits, costs);
    for (const { index, length, swept } of DIRECTIONS) {
      if (length > 1 && !diagonal) continue;
      const legal = swept.reduce((all, position) => Math.min(all, fits[position]), YES);
      const to = around[index];
      result.push({ to, cost: length * body.price(to), legal, isLink: false, heading: NO_HEADING });
    }
    return result.filter((move) => move.legal !== NO);
  }

  return {
    turnCost: 0,
    stands: body.fits,
    moves: perPoint(moves),
    places: () => body.openVoxels().filter((voxel) => body.fits(voxel) === YES),
    distance: distanceBetween,
    gap: body.gap,
  };
}
