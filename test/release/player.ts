import type * as Wayvox from 'wayvox';
import type { AnyFinder, Setup } from '../support/scenarios/contender';
import type { Point } from '../support/oracle/space';
import { terrainsOf, type MapDrawing, type Scenario } from '../support/scenarios/scenario';

export type Library = typeof Wayvox;

/** A scenario's map and finder, made of one build of the package. */
export interface Player {
  library: Library;
  map: object;
  finder: AnyFinder & { nearest(position: Point): Point | undefined };
}

export function createPlayer(library: Library, scenario: Scenario, { engine, algorithm }: Setup): Player {
  const { GridFinder, WalkFinder, FlyFinder, GraphFinder } = library;
  const Finder = { grid: GridFinder, walk: WalkFinder, fly: FlyFinder, graph: GraphFinder }[scenario.agent.kind];
  const map = createMap(library, scenario.map);
  return { library, map, finder: Reflect.construct(Finder, [map, { ...scenario.agent.rules, engine, algorithm }]) };
}

function createMap({ Grid, VoxelWorld, WaypointGraph }: Library, drawing: MapDrawing): object {
  switch (drawing.kind) {
    case 'grid':
      return Grid.from(drawing.rows);
    case 'endless':
      return new VoxelWorld();
    case 'box': {
      const { origin, size, rows } = drawing;
      const world = new VoxelWorld({ origin, size });
      world.write(origin, size, terrainsOf(rows));
      return world;
    }
    default: {
      const dimensions = drawing.dimensions as 2 | 3;
      const graph = WaypointGraph.from({ dimensions, positions: drawing.positions.flat() });
      drawing.links.forEach((link) => graph.link(...link));
      return graph;
    }
  }
}
