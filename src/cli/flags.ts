/** The heading under which a flag is listed. Each command takes some of the groups. */
export type FlagGroup = 'path' | 'bench' | 'prepare' | 'reading' | 'rules' | 'general';

export interface Flag {
  group: FlagGroup;
  /** What its value looks like. A flag without one is a switch. */
  value?: string;
  help: string;
  repeats?: true;
  /** Whether `prepare` takes it, where its group would say otherwise. */
  inPrepare?: boolean;
}

// prettier-ignore
const TABLE = {
  from: { group: 'path', value: 'POINT', help: 'the start: X,Y on a grid, X,Y,Z among voxels, a node number on a graph' },
  to: { group: 'path', value: 'POINT', help: 'the goal' },
  png: { group: 'path', value: 'OUT', help: 'draw the map and the path to a PNG file' },
  'any-angle': { group: 'path', inPrepare: true, help: 'grids: the true shortest line, between positions such as 3.5,4.5 (the middle of cell 3,4)' },
  within: { group: 'path', value: 'N', help: 'end anywhere within this distance of the goal' },
  snap: { group: 'path', help: 'move both ends to the nearest place where the agent can stand' },
  closest: { group: 'path', help: 'if there is no path, go as near as possible' },
  avoid: { group: 'path', value: 'POINT', repeats: true, help: 'keep off this point' },
  'max-cost': { group: 'path', value: 'N', help: 'give up beyond this cost' },
  'max-expansions': { group: 'path', value: 'N', help: 'give up after this many nodes' },

  first: { group: 'bench', value: 'N', help: 'run only the first N scenarios' },
  agents: { group: 'bench', value: 'N', help: 'run the first N at once, as a crowd; on a grid, in four directions unless --diagonal says otherwise' },

  out: { group: 'prepare', value: 'OUT', help: 'the file to write (also -o)' },

  level: { group: 'reading', value: 'NAME', help: 'LDtk: which level, by name or by number from 0' },
  layer: { group: 'reading', value: 'NAME', repeats: true, help: 'Tiled, LDtk: only what is in this layer or group blocks' },
  property: { group: 'reading', value: 'NAME[=VALUE]', help: 'Tiled: the tiles with this property block' },
  blocked: { group: 'reading', value: 'NAMES', repeats: true, help: 'only these tiles, characters, colours or nodes block' },
  passable: { group: 'reading', value: 'NAMES', repeats: true, help: 'these are open too, as in 3,10-19 or "doors:*" or "*_door"' },
  frame: { group: 'reading', value: 'N', help: 'MagicaVoxel: which frame of an animation (default 0)' },
  coordinates: { group: 'reading', value: 'FILE', help: 'DIMACS: the .co file (default: the one beside the graph)' },

  costs: { group: 'rules', value: 'NAME=N,...', repeats: true, help: 'the cost of terrains, by id or by name in the legend' },
  diagonal: { group: 'rules', value: 'RULE', help: 'no-corners (default), one-corner, always or never; voxels: true or false' },
  layout: { group: 'rules', value: 'LAYOUT', help: 'grids: the cells are hexagons, as odd-r, even-r, odd-q, even-q or axial (default: as Tiled says)' },
  size: { group: 'rules', value: 'N', help: 'grids: the side of a square agent (default 1; at any angle 0, and it may be a fraction)' },
  solid: { group: 'rules', value: 'NAMES', repeats: true, help: 'any angle: the terrains that block, by id or by name (default: all but 0)' },
  'turn-cost': { group: 'rules', value: 'N', help: 'grids: added at each change of direction (default 0)' },
  agent: { group: 'rules', value: 'walk|fly', help: 'voxels: how to move (default: fly in a .3dmap, otherwise walk)' },
  width: { group: 'rules', value: 'N', help: "voxels: the body's width (default 1)" },
  height: { group: 'rules', value: 'N', help: "voxels: the body's height (default 2 walking, 1 flying)" },
  'step-up': { group: 'rules', value: 'N', help: 'walking: the highest step up (default 1)' },
  drop: { group: 'rules', value: 'N', help: 'walking: the deepest drop (default 3)' },
  climb: { group: 'rules', value: 'NAMES', repeats: true, help: 'walking: ladders and water, by terrain id or by name' },
  'floor-costs': { group: 'rules', value: 'NAME=N,...', repeats: true, help: 'walking: the cost of floors; Infinity is no floor' },
  engine: { group: 'rules', value: 'auto|wasm|js', help: 'which engine searches (default auto)' },
  algorithm: { group: 'rules', value: 'auto|astar', help: 'astar gives the same points on every engine (default auto)' },
  weight: { group: 'rules', inPrepare: false, value: 'N', help: 'accept up to N times the cheapest cost, for speed' },
  prepare: { group: 'rules', inPrepare: false, help: 'spend time first, for faster queries' },

  json: { group: 'general', help: 'print JSON' },
  help: { group: 'general', help: 'print this help (also -h)' },
  version: { group: 'general', help: 'print the version (also -v)' },
} satisfies Record<string, Flag>;

export type FlagName = keyof typeof TABLE;

/** Every flag of every command. */
export const FLAGS: Readonly<Record<FlagName, Flag>> = TABLE;

export const FLAG_NAMES = Object.keys(FLAGS) as FlagName[];
