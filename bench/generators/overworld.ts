// Gives a landscape of stone and air the blocks of Minecraft's overworld.
import { AIR, type Blocks } from './blocks';
import type { Random } from './random';

const SOIL_DEPTH = 4;
const ORES = ['coal_ore', 'iron_ore', 'copper_ore', 'andesite', 'diorite', 'granite', 'gravel', 'tuff'];

/** Returns the name of each block: soil with plants, rock with ores and gravel, and water under the open sky up to `sea`. */
export function overworld(blocks: Blocks, sea: number, random: Random): (x: number, y: number, z: number) => string {
  const [sizeX, sizeY, sizeZ] = blocks.size;
  const surface = Int16Array.from({ length: sizeX * sizeZ }, (_, at) => {
    let y = sizeY - 1;
    while (y > 0 && blocks.get(at % sizeX, y, Math.floor(at / sizeX)) === AIR) y--;
    return y;
  });
  return (x, y, z) => {
    const depth = surface[z * sizeX + x] - y;
    if (y === 0) return 'bedrock';
    if (depth < 0) return y <= sea ? 'water' : depth === -1 && random.chance(0.1) ? 'short_grass' : 'air';
    if (blocks.get(x, y, z) === AIR) return 'cave_air';
    if (depth < SOIL_DEPTH) return y + depth <= sea ? 'sand' : depth === 0 ? 'grass_block' : 'dirt';
    return random.chance(0.05) ? ORES[random.below(ORES.length)] : 'stone';
  };
}
