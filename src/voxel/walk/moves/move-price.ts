import { Footing, SIXTEENTHS, Trait, WalkMove } from '../../generated/bindings';
import type { Ground, Stance } from './ground';
import type { Tariff } from './walker';

type VoxelVisitor = (x: number, y: number, z: number, terrain: number) => void;

/** The cost of a move other than a link, which must be legal. The kernel adds up the same parts in the same order. */
export function priceOf(ground: Ground, from: Stance, to: Stance, move: WalkMove, tariff: Tariff): number {
  const length = lengthOf(to.x - from.x, Math.abs(to.feet - from.feet) / SIXTEENTHS, to.z - from.z, move, tariff);
  let price = length * tariff.weight(ground.costOf(to)) + tariff.moves[move];
  if (ground.walker.digs) forEachDug(ground, from, to, (_x, _y, _z, terrain) => (price += tariff.dig[terrain]));
  return buildsFloor(from, to, move) ? price + tariff.build : price;
}

/** @param rise how far the feet go up or down */
export function lengthOf(dx: number, rise: number, dz: number, move: WalkMove, { straight, diagonal }: Tariff): number {
  if (dx !== 0 && dz !== 0) return diagonal + rise * straight;
  const run = Math.abs(dx + dz);
  return (run === 0 ? Math.max(rise, 1) : run + rise + (move === WalkMove.Jump ? 1 : 0)) * straight;
}

/** Whether a move places the voxel under its end. A tower does so even in rock, which the body has dug its way into. */
export function buildsFloor(from: Stance, to: Stance, move: WalkMove): boolean {
  return to.footing === Footing.Built || (move === WalkMove.StepUp && from.x === to.x && from.z === to.z);
}

/** Visits the solids in the body's way: those over its head, and then those of the column that it enters. */
export function forEachDug(ground: Ground, from: Stance, to: Stance, visit: VoxelVisitor): void {
  const head = Math.max(from.head, to.head);
  forEachSolid(ground, from, from.head + 1, head, visit);
  const { width } = ground.walker.rules;
  const isUnder = (coordinate: number, first: number): boolean => coordinate >= first && coordinate < first + width;
  forEachSolid(ground, to, to.y, head, (x, y, z, terrain) => {
    if (y < from.y || !isUnder(x, from.x) || !isUnder(z, from.z)) visit(x, y, z, terrain);
  });
}

/** Visits the solids in some layers of a stance's column. */
function forEachSolid(ground: Ground, { x, z }: Stance, low: number, high: number, visit: VoxelVisitor): void {
  const { voxels, walker } = ground;
  const { width } = walker.rules;
  for (let y = high; y >= low; y--) {
    for (let k = z; k < z + width; k++) {
      for (let i = x; i < x + width; i++) {
        const terrain = voxels.terrainAt(i, y, k);
        if (walker.traits[terrain] & Trait.Solid) visit(i, y, k, terrain);
      }
    }
  }
}
