import { fail } from './input/format-error';
import { quoteAll } from './input/printable';
import { TERRAIN_OPTIONS, type TerrainOptions } from './options';

export const OPEN = 0;
/** Blocks, as whichever terrain is free. */
export const SOLID = -1;
const LAST_TERRAIN = 255;

/** What a format makes of its symbols: its tile ids, characters, colours or node names. */
export interface Convention<Key> {
  /** `OPEN`, `SOLID`, the terrain as which a symbol blocks, or `undefined` if only the user can know. */
  meaning(symbol: Key): number | undefined;
  /** The symbol as the legend and the options spell it. Default: `String`. */
  name?(symbol: Key): string;
  /** Where a symbol of unknown meaning first occurs. */
  place?(symbol: Key): string | number;
}

/** The terrain of each symbol, for filling the map, and the same by name, for the user. */
export interface Terrains<Key> {
  terrains: Map<Key, number>;
  legend: Record<string, number>;
}

/**
 * Gives each symbol a terrain by the user's choice, or else the format's convention. Each that blocks gets a terrain
 * of its own, so that a finder can price it. When those run out, the rest share the last.
 */
export function assignTerrains<Key>(
  symbols: Iterable<Key>,
  convention: Convention<Key>,
  choice: TerrainOptions,
): Terrains<Key> {
  const nameOf = convention.name ?? String;
  const isPassable = matcher(choice.passable ?? []);
  const isBlocked = choice.blocked && matcher(choice.blocked);
  const terrains = new Map<Key, number>();
  const unknown: Key[] = [];
  for (const symbol of symbols) {
    const meaning = convention.meaning(symbol);
    if (isPassable(nameOf(symbol))) terrains.set(symbol, OPEN);
    else if (isBlocked) terrains.set(symbol, isBlocked(nameOf(symbol)) ? meaning || SOLID : OPEN);
    else if (meaning !== undefined || choice.passable) terrains.set(symbol, meaning ?? SOLID);
    else unknown.push(symbol);
  }
  if (unknown.length > 0) {
    const names = quoteAll(unknown.map(nameOf));
    fail(convention.place?.(unknown[0]), `cannot tell what is open and what blocks: ${names}`, TERRAIN_OPTIONS);
  }
  numberSolids(terrains);
  return { terrains, legend: Object.fromEntries([...terrains].map(([symbol, id]) => [nameOf(symbol), id])) };
}

/** The meaning of a tile id: 0 is open, and any other blocks, as the terrain of that number if there is one. */
export function tileMeaning(id: number): number {
  return id >= 0 && id <= LAST_TERRAIN ? id : SOLID;
}

/** A test for the names in a list, where `doors:*` stands for all that begin so, and `*_door` for all that end so. */
export function matcher(patterns: readonly (string | number)[]): (name: string) => boolean {
  const names = new Set(patterns.map(String));
  const long = [...names].filter((name) => name.length > 1);
  const starts = long.filter((name) => name.endsWith('*')).map((name) => name.slice(0, -1));
  const ends = long.filter((name) => name.startsWith('*')).map((name) => name.slice(1));
  return (name) =>
    names.has(name) || starts.some((start) => name.startsWith(start)) || ends.some((end) => name.endsWith(end));
}

function numberSolids<Key>(terrains: Map<Key, number>): void {
  const taken = new Set(terrains.values());
  let free = 1;
  for (const [symbol, terrain] of terrains) {
    if (terrain !== SOLID) continue;
    while (free < LAST_TERRAIN && taken.has(free)) free++;
    terrains.set(symbol, free);
    taken.add(free);
  }
}
