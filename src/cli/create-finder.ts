import { FlyFinder, GraphFinder, GridFinder, type Path, type PathOptions, WalkFinder } from '../index';
import type { CommandLine } from './command-line';
import { type Agent, FLAGS } from './flags';
import { InputError, withUserValues } from './input-error';
import type { OpenMap } from './open-map';
import type { Point } from './points';
import type { Terminal } from './terminal';
import { TerrainFlags } from './terrain-flags';

/** What the commands ask of a finder of any kind. Its points are of the map's kind, which `FilePoints` sees to. */
export interface AnyFinder {
  readonly engine: string;
  findPath(start: Point, goal: Point | { near: Point; within: number }, options?: PathOptions<Point>): Path<Point>;
  nearest(position: Point): Point | undefined;
  prepare(): void;
}

const DESCRIPTIONS: Record<Agent, string> = {
  grid: 'a grid',
  graph: 'a graph',
  walk: 'a walking agent',
  fly: 'a flying agent; add --agent walk',
};

/** Makes the finder that suits a map, under the rules that the flags give. Also returns the terrains' costs. */
export function createFinder(
  opened: OpenMap,
  line: CommandLine,
  terminal: Terminal,
): { finder: AnyFinder; costs: Record<number, number> | undefined } {
  const agent = agentOf(opened, line);
  const stray = line.flags.find((flag) => FLAGS[flag].agents?.includes(agent) === false);
  if (stray) {
    const description =
      opened.kind === 'voxels' && !FLAGS[stray].agents?.includes('walk') ? 'voxels' : DESCRIPTIONS[agent];
    throw new InputError(`${opened.file}: --${stray} does not apply to ${description}`);
  }
  const terrainFlags = new TerrainFlags(opened, line, terminal);
  const common = {
    costs: terrainFlags.costs('costs'),
    engine: line.choice('engine', ['auto', 'wasm', 'js']),
    algorithm: line.choice('algorithm', ['auto', 'astar']),
  };
  const finder = withUserValues(opened.file, () => {
    if (opened.kind === 'graph') return new GraphFinder(opened.map, common);
    if (opened.kind === 'grid') {
      const diagonal = line.choice('diagonal', ['no-corners', 'one-corner', 'always', 'never']);
      const rules = { diagonal, size: line.number('size'), turnCost: line.number('turn-cost') };
      return new GridFinder(opened.map, { ...common, ...rules });
    }
    const diagonal = line.choice('diagonal', ['true', 'false', 'no-corners', 'never']);
    const body = {
      diagonal: diagonal !== 'false' && diagonal !== 'never',
      width: line.number('width'),
      height: line.number('height'),
    };
    if (agent === 'fly') return new FlyFinder(opened.map, { ...common, ...body });
    return new WalkFinder(opened.map, {
      ...common,
      ...body,
      stepUp: line.number('step-up'),
      drop: line.number('drop'),
      climb: terrainFlags.terrains('climb'),
      floorCosts: terrainFlags.costs('floor-costs'),
    });
  });
  return { finder: finder as AnyFinder, costs: common.costs };
}

function agentOf({ kind, format }: OpenMap, line: CommandLine): Agent {
  if (kind !== 'voxels') return kind;
  return line.choice('agent', ['walk', 'fly']) ?? (format === '3dmap' ? 'fly' : 'walk');
}
