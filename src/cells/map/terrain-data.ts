import { checkCallback, checkKeys, checkList, checkTerrain, isTerrain } from '../../core/input/checks';

/** How to read values that are not terrain ids already. */
export interface TerrainOptions<T = number> {
  /** Gives the terrain id, 0 to 255, of each value: a tile object, say, or a block id that does not fit. */
  readonly terrain?: (value: T) => number;
}

/** Checks options that may hold only `terrain`, and returns that. */
export function readTerrainOption<T>(
  options: TerrainOptions<T> | undefined,
  owner: string,
): TerrainOptions<T>['terrain'] {
  checkKeys(options, ['terrain'], 'option', owner);
  checkCallback(options?.terrain, 'terrain');
  return options?.terrain;
}

/**
 * Turns exactly `length` of a user's values into terrain ids. Edits do this first, so that a bad value or a throwing
 * callback changes nothing. The result may be `data` itself: copy from it, and never keep it.
 */
export function readTerrains<T>(
  data: ArrayLike<T>,
  length: number,
  terrainOf: TerrainOptions<T>['terrain'],
  name: string,
): Uint8Array {
  checkList(data, name, length);
  if (!terrainOf && data instanceof Uint8Array) return data;
  const terrains = new Uint8Array(length);
  for (let i = 0; i < length; i++) {
    const terrain = terrainOf ? terrainOf(data[i]) : data[i];
    terrains[i] = isTerrain(terrain) ? terrain : checkTerrain(terrain, `the terrain of ${name}[${i}]`);
  }
  return terrains;
}
