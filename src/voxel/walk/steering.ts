import { gateway } from '../../cells/positions';
import { Move } from '../../core/generated/bindings';
import type { Point3 } from '../../core/input/points';
import { YES, type Place, type StepFrom } from '../../core/moves/moves';
import type { VoxelMoves } from '../voxel-moves';

/**
 * Where a walker heads from anywhere in a voxel, to follow a field. It rises in its own column before it crosses, and
 * crosses before it falls. In the air it goes by the footing below.
 */
export function walkersAim(moves: VoxelMoves, [x, y, z]: Place, stepFrom: StepFrom): Point3 | undefined {
  let footing = y;
  let step = stepFrom([x, y, z]);
  while (!step && y - footing < moves.reach[1] && moves.fits(x, footing, z) === YES) step = stepFrom([x, --footing, z]);
  if (!step) return undefined;
  const [toX, toY, toZ] = step.move === Move.Link ? [x, footing, z] : step.to;
  if (toY > y) return [x, y + 1, z];
  if (toY < y && (footing < y || (toX === x && toZ === z))) return [x, y - 1, z];
  return gateway([x, y, z], [x + Math.sign(toX - x), y, z + Math.sign(toZ - z)]);
}
