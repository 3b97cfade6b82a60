import { describe, expect, it } from 'vitest';
import { FlyFinder, GraphFinder, Grid, GridFinder, VoxelWorld, WalkFinder, WaypointGraph } from '../../src/index';
import { rectangle, sideView } from '../support/drawings';
import { drawCell, drawScene, KINDS, type Scene } from '../support/geometry/scenes';
import { GraphModel } from '../support/oracle/graph-model';
import { cellsOfBox, distanceBetween, lastCell, middleOf, samePoint } from '../support/oracle/space';
import { forRandomCases, times } from '../support/seeded';

/** The positions that are nearest to a position and at most `within` from it. */
function nearestOf(candidates: number[][], position: number[], within: number): number[][] {
  const distances = candidates.map((candidate) => distanceBetween(candidate, position));
  const least = Math.min(within, ...distances);
  return candidates.filter((_, index) => distances[index] === least);
}

/** Where a walker lands. Its head may start in a ceiling, but its feet pass no solid, nor its body once it fits. */
function landing(scene: Scene, [x, top, z]: number[], within: number): number[] | undefined {
  const column = scene.places.filter((place) => place[0] === x && place[2] === z && place[1] <= top);
  const ground = column.sort((a, b) => b[1] - a[1])[0];
  if (!ground || top - ground[1] > within) return undefined;
  const isOpen = (cell: number[]) => scene.cellCost(cell) < Infinity;
  const fall = cellsOfBox(ground, [x, Math.min(top, scene.max[1]), z]).reverse();
  const fits = fall.map((position) => cellsOfBox(position, lastCell(position, scene.body)).every(isOpen));
  return fall.every(isOpen) && fits.slice(fits.indexOf(true)).every(Boolean) ? ground : undefined;
}

function rightAnswers(scene: Scene, position: number[], within = 16): number[][] {
  const cell = position.map(Math.floor);
  const own = scene.kind === 'walk' ? landing(scene, cell, within) : scene.places.find((p) => samePoint(p, cell));
  if (own) return [own];
  const above = scene.places.find((place) => samePoint(place, [cell[0], cell[1] + 1, cell[2]]));
  const isSunk = scene.kind === 'walk' && scene.cellCost(cell) === Infinity && cell[1] >= scene.min[1];
  if (isSunk && above && within >= 1) return [above];
  return nearestOf(scene.places.map(middleOf), middleOf(position), within).map((middle) => middle.map(Math.floor));
}

function expectOneOf(answer: number[] | undefined, right: number[][], query: object): void {
  expect(right.length > 0 ? right : [undefined], JSON.stringify(query)).toContainEqual(answer);
}

describe('nearest on random maps', () => {
  it.each(KINDS)('agrees with a scan of every place for a %s agent', (kind) => {
    const outcomes = new Set<string>();
    forRandomCases(80, (random) => {
      const scene = drawScene(kind, random);
      for (let query = 0; query < 20; query++) {
        // In quarters, so that equal distances are exactly equal.
        const spread = random.pick([0, 3, 12, 80]);
        const position = drawCell(scene, random).map((value) => value + random.int(-spread, spread) / 4);
        const within = random.pick([undefined, undefined, 0, 1, 1.5, 3, Infinity]);
        const answer = scene.finder.nearest(position, { within });
        expectOneOf(answer, rightAnswers(scene, position, within), { position, within });
        outcomes.add(!answer ? 'none' : samePoint(answer, position.map(Math.floor)) ? 'own cell' : 'elsewhere');
      }
    });
    expect([...outcomes].sort()).toEqual(['elsewhere', 'none', 'own cell']);
  });

  it.each([2, 3] as const)('agrees with a scan of every waypoint in %i dimensions, between edits', (dimensions) => {
    forRandomCases(25, (random) => {
      const [graph, model] = [new WaypointGraph({ dimensions }), new GraphModel()];
      const finder = new GraphFinder(graph, { engine: 'js' });
      const drawPosition = () => times(dimensions, () => random.int(-80, 80) / 4);
      for (let round = 0; round < 20; round++) {
        for (let edits = random.pick([0, 1, 5, 40]); edits > 0; edits--) {
          const [id, position, roll] = [random.pick(model.ids()), drawPosition(), random.fraction()];
          for (const map of [graph, model]) {
            if (id === undefined || roll < 0.6) map.add(position);
            else if (roll < 0.8) map.move(id, position);
            else map.remove(id);
          }
        }
        const [position, within] = [drawPosition(), random.pick([undefined, undefined, 0, 2, 8])];
        const positions = model.ids().map((id) => model.waypoint(id).position);
        const id = finder.nearest(position, { within });
        const answer = id === undefined ? undefined : model.waypoint(id).position;
        expectOneOf(answer, nearestOf(positions, position, within ?? Infinity), { position, within });
      }
    });
  });
});

describe('nearest on a grid', () => {
  it('prefers the cell that holds the position, however small `within` is', () => {
    expect(new GridFinder(new Grid(3, 1)).nearest([0.9, 0.9], { within: 0 })).toEqual([0, 0]);
  });

  it('measures to the middle of a place', () => {
    const finder = new GridFinder(Grid.from(['.#.']));
    expect(finder.nearest([1.4, 0])).toEqual([0, 0]);
    expect(finder.nearest({ x: 1.6, y: 0 })).toEqual([2, 0]);
  });

  it('looks 16 cells away unless it is told, also from off the map', () => {
    const finder = new GridFinder(new Grid(2, 1));
    expect(finder.nearest([-16, 0])).toEqual([0, 0]);
    expect(finder.nearest([-15.6, 0])).toBeUndefined();
    expect(finder.nearest([1e6, 0], { within: Infinity })).toEqual([1, 0]);
  });

  it('needs room for the whole body', () => {
    const grid = Grid.from(['.#..', '.#..']);
    expect(new GridFinder(grid, { size: 2 }).nearest([0, 0])).toEqual([2, 0]);
    expect(new GridFinder(grid, { size: 3 }).nearest([0, 0], { within: Infinity })).toBeUndefined();
  });

  it('refuses a position that is not finite, and a negative distance', () => {
    const finder = new GridFinder(new Grid(2, 1));
    expect(() => finder.nearest([NaN, 0])).toThrow(RangeError);
    expect(() => finder.nearest([0, 0], { within: -1 })).toThrow(RangeError);
  });
});

describe('nearest in a voxel world', () => {
  const cliff = sideView(['..', '..', '.#', '.#', '.#', '##']);
  const cave = sideView(['.', '.', '#', '.', '.', '.', '#']);

  it('drops a walker down its own column, past a nearer ledge', () => {
    expect(new WalkFinder(cliff).nearest([0.5, 4.5, 0.5])).toEqual([0, 1, 0]);
  });

  it('takes the ledge when the ground is more than `within` below', () => {
    expect(new WalkFinder(cliff).nearest([0, 4, 0], { within: 2 })).toEqual([1, 4, 0]);
  });

  it('lands a walker that starts above the world', () => {
    expect(new WalkFinder(cliff).nearest([0, 12, 0])).toEqual([0, 1, 0]);
  });

  it('lowers a walker whose head is in the ceiling', () => {
    expect(new WalkFinder(cave).nearest([0, 3.9, 0])).toEqual([0, 1, 0]);
  });

  it('lifts a walker out of the ground rather than sink it into a cave', () => {
    expect(new WalkFinder(cave).nearest([0, 4, 0])).toEqual([0, 5, 0]);
  });

  it('does not drop a walker through a solid that is no floor', () => {
    const world = sideView(['..', '..', '2#', '.#', '.#', '##']);
    expect(new WalkFinder(world, { floorCosts: { 2: Infinity } }).nearest([0, 4, 0])).toEqual([1, 4, 0]);
  });

  it('finds only loaded places, at any distance', () => {
    const world = new VoxelWorld();
    const finder = new FlyFinder(world);
    expect(finder.nearest([0, 0, 0], { within: Infinity })).toBeUndefined();
    world.loadChunk([1000, 0, 0]);
    expect(finder.nearest([0, 3, 4])).toBeUndefined();
    expect(finder.nearest([0, 3, 4], { within: Infinity })).toEqual([16_000, 3, 4]);
  });
});

describe('nearest on a graph', () => {
  it('looks at any distance unless it is told', () => {
    const finder = new GraphFinder(rectangle());
    expect(finder.nearest([1000, 3])).toBe(2);
    expect(finder.nearest([6, 3], { within: 2 })).toBe(2);
    expect(finder.nearest([6, 3], { within: 1.9 })).toBeUndefined();
  });

  it('takes an id as its position', () => {
    expect(new GraphFinder(rectangle()).nearest(3)).toBe(3);
  });
});
