// A voxel's light is one byte that holds two levels. Each fades by one for every voxel that it travels.

/** The level under the open sky. It is always dusk, so a torch is brighter. */
export const SKY_LEVEL = 7;
export const TORCH_LEVEL = 12;
/** From this brightness on a place is lit: plants grow there, and monsters would rather not go. */
export const LIT = 4;

export function packLight(sky: number, torch: number): number {
  return (sky << 4) | torch;
}

export function skyOf(light: number): number {
  return light >> 4;
}

export function torchOf(light: number): number {
  return light & 15;
}

export function brightnessOf(light: number): number {
  return Math.max(skyOf(light), torchOf(light));
}
