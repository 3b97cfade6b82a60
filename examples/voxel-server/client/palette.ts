import { Color } from 'three';
import { Block } from '../shared/blocks';
import { SKY_LEVEL, skyOf, TORCH_LEVEL, torchOf } from '../shared/light-levels';
import type { MobName } from '../shared/mob-kinds';

export const HAZE = new Color('#2b2f55');

export const BLOCK_COLORS: Record<number, Color> = {
  [Block.bedrock]: new Color('#4a4852'),
  [Block.stone]: new Color('#a09ea3'),
  [Block.dirt]: new Color('#a57c58'),
  [Block.grass]: new Color('#90b56e'),
  [Block.wood]: new Color('#8a6240'),
  [Block.leaves]: new Color('#4f9a62'),
  [Block.brick]: new Color('#aab0a0'),
};

/** Each kind's paths, and its entry in the legend. */
export const MOB_COLORS: Record<MobName, string> = {
  zombie: '#6ff0c8',
  spider: '#ff6b7d',
  golem: '#ffd45e',
  bat: '#c29bff',
  ghost: '#d5ecff',
};

/** Each player's hue is a golden angle on from the last, which keeps any few of them far apart. */
export function playerColor(id: number): string {
  return `hsl(${Math.round(22 + 137.5 * id) % 360}, 100%, 62%)`;
}

/** What each light byte does to a colour: the sky is cool, a torch is warm, and no cave is quite black. */
export const TINTS: readonly Color[] = Array.from({ length: 256 }, (_, light) => {
  const sky = new Color(0.19, 0.26, 0.62).multiplyScalar((skyOf(light) / SKY_LEVEL) ** 2);
  const torch = new Color(3.2, 1, 0.22).multiplyScalar((torchOf(light) / TORCH_LEVEL) ** 3);
  return new Color(0.035, 0.035, 0.055).add(sky).add(torch);
});
