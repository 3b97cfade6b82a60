import { Cells, OPEN, WALL } from './cells';
import type { Random } from './random';

/** Open ground costs 1, and terrains 2 to 8 cost their own number. */
export const PATCH_COSTS: Readonly<Record<number, number>> = { 0: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8 };

/** A copy with the same walls, and about half of its ground under rectangular patches that cost 1 to 8. */
export function withCostPatches({ width, height, data }: Cells, random: Random): Cells {
  const ground = new Cells(width, height);
  const terrains = Object.keys(PATCH_COSTS).map(Number);
  for (let patch = 0; patch < (width * height) / 800; patch++) {
    ground.fill(...ground.randomCell(random), random.between(8, 40), random.between(8, 40), random.pick(terrains));
  }
  const patched = data.map((terrain, index) => (terrain === OPEN ? ground.data[index] : WALL));
  return new Cells(width, height, patched);
}
