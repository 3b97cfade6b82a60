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
