// Worlds for a bot, drawn from the side: one block wide, between walls of bedrock.
import { requirePeer } from '../../bench/solvers/offline-bot';

export const LEGEND = {
  '#': 'bedrock',
  d: 'dirt',
  a: 'water',
  b: 'dirt',
  s: 'stone',
  g: 'gravel',
  _: 'stone_slab[type=bottom,waterlogged=false]',
  '-': 'white_carpet',
  H: 'ladder[facing=west,waterlogged=false]',
  '~': 'water',
  L: 'lava',
  M: 'magma_block',
  f: 'oak_fence',
  ',': 'poppy',
  k: 'kelp_plant',
  D: 'oak_door[facing=east,half=lower,hinge=left,open=false,powered=false]',
  T: 'oak_door[facing=east,half=upper,hinge=left,open=false,powered=false]',
  O: 'oak_door[facing=east,half=lower,hinge=left,open=true,powered=false]',
  U: 'oak_door[facing=east,half=upper,hinge=left,open=true,powered=false]',
  I: 'iron_door[facing=east,half=lower,hinge=left,open=false,powered=false]',
  J: 'iron_door[facing=east,half=upper,hinge=left,open=false,powered=false]',
  G: 'oak_fence_gate[facing=east,in_wall=false,open=false,powered=false]',
};

/** The y of a drawing's lowest row, and the z of its lane. */
export const [BOTTOM, LANE] = [4, 8];

export function stateOf(registry, name: string): number {
  if (!name.includes('[')) return registry.blocksByName[name].defaultState;
  return requirePeer('prismarine-block')(registry).fromString(name, 0).stateId;
}

/** The state of a door after a player has used it. */
export function toggled(registry, block): number {
  const properties = { ...block.getProperties(), open: !block.getProperties().open };
  return requirePeer('prismarine-block')(registry).fromProperties(block.name, properties, 0).stateId;
}

/** `A` marks the start and `B` the goal, or `a` in water and `b` in dirt. The drawing begins at x 1, and all round it is bedrock. */
export function courseOf(registry, rows: string[]) {
  const states = Object.fromEntries(Object.entries(LEGEND).map(([symbol, name]) => [symbol, stateOf(registry, name)]));
  const height = BOTTOM + rows.length + 1;
  const find = (symbol) => {
    const row = rows.findIndex((text) => symbol.test(text));
    return [rows[row]?.search(symbol) + 1, height - 2 - row, LANE];
  };
  const stateAt = (x, y, z) => {
    if (Math.abs(z - LANE) > 1 || y >= height) return 0;
    const symbol = z === LANE ? rows[height - 2 - y]?.[x - 1] : undefined;
    return states[symbol ?? '#'] ?? 0;
  };
  return { start: find(/A/i), goal: find(/B/i), length: rows[0].length + 2, height, stateAt };
}
