/** The terrain ids of the playground's maps. A wall is solid because no finder's `costs` list it. */
export const TERRAIN = { open: 0, wall: 1, road: 2, mud: 3, water: 4 } as const;

export type TerrainName = keyof typeof TERRAIN;

/** Red, green and blue, by terrain id. */
export const COLOURS: readonly (readonly [number, number, number])[] = [
  [24, 32, 48],
  [66, 81, 112],
  [150, 142, 120],
  [84, 64, 46],
  [22, 78, 122],
];

/** Danger is no terrain. It lies over any, in a `CostLayer`, and adds from 1 to this much to each step into it. */
export const MAX_DANGER = 20;
export const DANGER_COLOUR = [255, 60, 80] as const;

/** What a brush can put down. Erasing is painting open ground, and takes danger away too. */
export type Paint = TerrainName | 'danger';
