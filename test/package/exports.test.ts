// Whatever is exported must keep working for good, so each name is added here on purpose.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json';
import { ENTRY_POINTS } from '../../scripts/entry-points';
import { ROOT } from './built-package';

const EXPORTS: Record<string, { values: string[]; types: string[] }> = {
  wayvox: {
    values: [
      'AnyAngleFinder',
      'CostLayer',
      'FlyFinder',
      'GoalSet',
      'GraphFinder',
      'Grid',
      'GridFinder',
      'HexFinder',
      'PathQueue',
      'VoxelWorld',
      'WalkFinder',
      'WaypointGraph',
      'setWasmModule',
    ],
    types: [
      'AnyAngleOptions',
      'AnyAngleRules',
      'AnyOfGoal',
      'AsyncPathOptions',
      'AwayGoal',
      'BuildRule',
      'Costs',
      'Diagonal',
      'Field',
      'FieldOptions',
      'FieldUpdateOptions',
      'Finder',
      'FinderRules',
      'FinishedRequest',
      'FlowField',
      'FlyRules',
      'Goal',
      'GraphLinkOptions',
      'GraphRules',
      'GridData',
      'GridRules',
      'HexLayout',
      'HexRules',
      'InsideGoal',
      'LinkInRangeOptions',
      'LinkOptions',
      'NearGoal',
      'NearestOptions',
      'Path',
      'PathOptions',
      'PathOrPoints',
      'PathRequest',
      'PathStatus',
      'PathStep',
      'Point2',
      'Point3',
      'PointLike2',
      'PointLike3',
      'PrepareOptions',
      'QueueOptions',
      'ReachOptions',
      'RunBudget',
      'StepKind',
      'TerrainOptions',
      'TileSize',
      'VoxelDataOptions',
      'VoxelOrderOptions',
      'VoxelWorldOptions',
      'WalkPath',
      'WalkRules',
      'WaypointGraphData',
      'WaypointGraphOptions',
    ],
  },
  'wayvox/mineflayer': { values: ['wayvox'], types: ['SearchReport'] },
  'wayvox/crowd': { values: ['Crowd'], types: ['Agent', 'AgentOptions', 'AgentStatus', 'StepBudget'] },
  'wayvox/pool': { values: ['FinderPool'], types: ['PoolBatchOptions', 'PoolOptions', 'PoolQuery', 'PoolWorker'] },
  'wayvox/storage': {
    values: ['StorageError', 'load', 'save'],
    types: ['LoadOptions', 'SaveOptions', 'Storable'],
  },
  'wayvox/formats': {
    values: [
      'FormatError',
      'readDimacs',
      'readDrawing',
      'readDynamicScenarios',
      'readLdtkProject',
      'readLuantiSchematic',
      'readMagicaVoxel',
      'readMap',
      'readMovingAiMap',
      'readMovingAiScenarios',
      'readPngMask',
      'readRosMap',
      'readSpongeSchematic',
      'readTileMatrix',
      'readTiledMap',
      'readVoxelMap',
      'readVoxelScenarios',
    ],
    types: [
      'DimacsOptions',
      'DynamicFile',
      'DynamicScenario',
      'FileInput',
      'FileOptions',
      'GraphFile',
      'GridEdit',
      'GridFile',
      'LdtkOptions',
      'Legend',
      'MagicaVoxelOptions',
      'MapFile',
      'OtherFileOptions',
      'ReadMapOptions',
      'RosFile',
      'RosOptions',
      'Scenario',
      'TerrainOptions',
      'TiledLayer',
      'TiledOptions',
      'VoxelFile',
    ],
  },
  'wayvox/pathfinding': {
    values: [
      'AStarFinder',
      'BestFirstFinder',
      'BiAStarFinder',
      'BiBestFirstFinder',
      'BiBreadthFirstFinder',
      'BiDijkstraFinder',
      'BreadthFirstFinder',
      'DiagonalMovement',
      'DijkstraFinder',
      'Grid',
      'Heap',
      'Heuristic',
      'IDAStarFinder',
      'JPFAlwaysMoveDiagonally',
      'JPFMoveDiagonallyIfAtMostOneObstacle',
      'JPFMoveDiagonallyIfNoObstacles',
      'JPFNeverMoveDiagonally',
      'JumpPointFinder',
      'Node',
      'Util',
      'default',
    ],
    types: [
      'BiBreadthFirstFinderOptions',
      'Finder',
      'FinderOptions',
      'IDAStarFinderOptions',
      'JumpPointFinderBase',
      'JumpPointFinderBaseOptions',
      'JumpPointFinderOptions',
    ],
  },
  'wayvox/easystar': {
    values: ['BOTTOM', 'BOTTOM_LEFT', 'BOTTOM_RIGHT', 'LEFT', 'RIGHT', 'TOP', 'TOP_LEFT', 'TOP_RIGHT', 'default', 'js'],
    types: ['Direction'],
  },
};

function evaluate(type: 'module' | 'commonjs', code: string): unknown {
  return JSON.parse(execFileSync(process.execPath, [`--input-type=${type}`, '-e', code], { cwd: ROOT }).toString());
}

function declaredNames(file: string): string[] {
  const program = ts.createProgram([file], { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file)!)!;
  return checker.getExportsOfModule(module).map(({ name }) => name);
}

describe.each(ENTRY_POINTS)('$specifier', ({ specifier, output }) => {
  const { values, types } = EXPORTS[specifier];

  it.each([
    ['module', `await import('${specifier}')`],
    ['commonjs', `require('${specifier}')`],
  ] as const)('exports just the listed values to a %s', (type, load) => {
    expect(evaluate(type, `console.log(JSON.stringify(Object.keys(${load}).sort()))`)).toEqual([...values].sort());
  });

  it.each(['d.ts', 'd.cts'])('declares just the listed values and types in its %s', (extension) => {
    expect(declaredNames(join(ROOT, 'dist', `${output}.${extension}`)).sort()).toEqual([...values, ...types].sort());
  });
});

it.each(['wayvox', 'wayvox/pool', 'wayvox/storage', 'wayvox/formats'])(
  'keeps the names of the classes and functions of %s',
  (specifier) => {
    const names = `Object.values(await import('${specifier}')).map(({ name }) => name).sort()`;
    expect(evaluate('module', `console.log(JSON.stringify(${names}))`)).toEqual([...EXPORTS[specifier].values].sort());
  },
);

it('opens no path into the package but its entry points, the kernel, the worker and package.json', () => {
  const specifiers = Object.keys(manifest.exports).map((path) => `wayvox${path.slice(1)}`);
  expect(specifiers.sort()).toEqual(
    [...Object.keys(EXPORTS), 'wayvox/package.json', 'wayvox/pool-worker.js', 'wayvox/wayvox.wasm'].sort(),
  );
});
