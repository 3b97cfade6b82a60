import { describe, expect, it } from 'vitest';
import { hasShared } from '../support/shared-data';
import { lostNames } from './lost-names';
import { lostValues } from './lost-values';
import { built, changedRelease, released, type Change } from './packages';
import { typeBreaks } from './type-breaks';

const TYPES = /\.d\.ts$/;

describe.skipIf(!hasShared)('the built package', () => {
  it('has every released entry point, export and member', async () => {
    expect(await lostValues(released(), built)).toEqual([]);
  });

  it('declares every released type, member and option', () => {
    expect(lostNames(released(), built)).toEqual([]);
  });

  it('accepts the released arguments, returns the released results, and lets users build the released types', () => {
    expect(typeBreaks(released(), built)).toEqual([]);
  });
});

describe.skipIf(!hasShared)('these checks, on a changed copy of the release,', () => {
  it('notice what is lost at run time', async () => {
    const copy = changedRelease([
      [/^package\.json$/, '"./wayvox.wasm":', '"./kernel.wasm":'],
      [/index\.cjs$/, 'exports.PathQueue =', 'exports.Queue ='],
      [/chunk-\w+\.js$/, /^ {2}unloadChunk\(/m, '  dropChunk('],
    ]);
    expect(await lostValues(released(), copy)).toEqual([
      'import . VoxelWorld.prototype.unloadChunk is no longer a method',
      'require . exports.PathQueue is no longer of type function',
      'import ./wayvox.wasm is gone',
      'require ./wayvox.wasm is gone',
    ]);
  });

  it('notice a lost type, option or parameter', () => {
    const copy = changedRelease([
      [TYPES, 'type RunBudget, ', ''],
      [TYPES, 'turnCost?: number;', ''],
      [TYPES, 'run(budget?: RunBudget)', 'run()'],
      [TYPES, 'linkInRange(range: number, options?: LinkInRangeOptions)', 'linkInRange(range: number, options?: {})'],
      [TYPES, 'firstNode: number;', 'readonly firstNode: number;'],
    ]);
    const lost = lostNames(released(), copy).join('\n');
    for (const name of ['RunBudget', 'turnCost', 'run(budget)', 'linkInRange(options).canLink']) {
      expect(lost).toContain(`${name} is gone`);
    }
    expect(lost).toContain('firstNode has become read-only');
  });

  it('notice a narrower argument, a wider result, and a member that users would have to add', () => {
    const breaking: Record<string, Change> = {
      '. Grid': [TYPES, 'setMove(from: PointLike2', 'setMove(from: Point2'],
      '. VoxelWorld': [TYPES, 'constructor(options?: VoxelWorldOptions', 'constructor(options: VoxelWorldOptions'],
      '. WaypointGraph': [TYPES, 'ids(): number[]', 'ids(): Iterable<number>'],
      '. FlyFinder': [TYPES, 'canMoveStraight(from: Input,', 'canMoveStraight(from: Point,'],
      '. Field': [TYPES, 'costAt(point: Input): number;', '$& update(): boolean;'],
      '. Diagonal': [TYPES, '["always", ', '['],
      './pool FinderPool': [TYPES, 'queries: Iterable<', 'queries: Array<'],
      './formats VoxelFile': [TYPES, "'3dmap' | ", ''],
      './easystar js': [TYPES, 'setTileCost(tileType: Tile', 'setTileCost(tileType: number'],
    };
    const places = typeBreaks(released(), changedRelease(Object.values(breaking))).map((error) => error.split(':')[0]);
    expect(places).toEqual(expect.arrayContaining(Object.keys(breaking)));
  });

  it('let it gain members, options, goals and formats', () => {
    const copy = changedRelease([
      [TYPES, 'prepare(): void;', '$& prepareFor(budget: { ms: number }): boolean; get map(): object;'],
      [TYPES, 'declare class Grid {', '$& #private; getMove(from: PointLike2, to: PointLike2): boolean;'],
      [TYPES, 'costOf(path: PathOrPoints<Input>', '$&, options?: ReachOptions<Input>'],
      [TYPES, 'avoid?: Iterable<Point>;', '$& stopAt?: Iterable<Point>;'],
      [TYPES, '= Point | NearGoal<Position>', '$& | { inside: [Position, Position] }'],
      [TYPES, 'expanded: number;', '$& reached?: unknown;'],
      [TYPES, /(fieldTo\(.*\): Field<Point, Input>)/, '$1 & { update(): boolean }'],
      [TYPES, "'drawing' | 'png'", "$& | 'ldtk'"],
    ]);
    expect([...lostNames(released(), copy), ...typeBreaks(released(), copy)]).toEqual([]);
  });
});
