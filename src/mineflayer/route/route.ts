import type { Point3 } from '../../core/input/points';
import { SOLVER } from '../../core/query/base-finder';
import type { MovesSolver } from '../../core/query/moves-solver';
import type { PathStep } from '../../core/query/path';
import { STEP_KINDS } from '../../voxel/walk/walk-path';
import { vectorAt, type Move, type Placement, type Shape } from '../bot-types';
import { Terrain } from '../world/palette';
import { cornerRoundDoor } from './doors';
import { mustClear, type Scene } from './scene';

/** A path in the form that mineflayer-pathfinder's controller follows. */
export class Route {
  readonly moves: Move[] = [];
  /** The place that each move leads to, after the start. */
  readonly places: Point3[];
  #blocks: number;

  constructor(
    readonly scene: Scene,
    start: Point3,
    blocks: number,
  ) {
    this.places = [start];
    this.#blocks = blocks;
  }

  get end(): Point3 {
    return this.places[this.places.length - 1];
  }

  /** Adds a move to where the route ends now: for a bot that is beside its start, or that is to wait. */
  addStay(): void {
    this.#push(this.end, 0, {});
  }

  add({ to, kind, dig, build }: PathStep<Point3>): void {
    const { scene } = this;
    const corner = cornerRoundDoor(this.end, to, scene.mirror);
    if (corner) return [corner, to].forEach((place) => this.add({ to: place, kind, dig, build }));
    const from = this.end;
    const built = build.filter((at) => scene.mirror.terrainAt(...at) !== Terrain.Ladder);
    this.#blocks -= built.length;
    const { moves } = scene.finder[SOLVER] as MovesSolver;
    this.#push(to, moves.price(Int32Array.of(...from, 0, ...to, STEP_KINDS.indexOf(kind))), {
      toBreak: [...dig, ...built.filter((at) => mustClear(at, scene))].map((at) => vectorAt(scene.bot, at)),
      toPlace: built.map((at) => placementOf(from, at)),
      parkour: kind === 'jump',
    });
  }

  /** Moves each node from the corner of its block to the spot that the controller is to steer for. */
  settle(): void {
    const { bot, mirror } = this.scene;
    const shapesAt = (x: number, y: number, z: number): readonly Shape[] =>
      mirror.palette.blocks.shapesOf(bot.world.getBlockStateId({ x, y, z }));
    this.moves.forEach((move, index) => {
      const [x, y, z] = this.places[index + 1];
      const terrain = mirror.terrainAt(x, y, z);
      const isOnLadder = terrain === Terrain.Ladder && !(this.places[index + 2]?.[1] < y);
      const below = mirror.terrainAt(x, y - 1, z);
      const isOnFloor = terrain !== Terrain.Water && terrain !== Terrain.Depths && terrain !== Terrain.Ladder;
      // A bot climbs by pressing on a ladder, so its way up leads to the top of each rung.
      const base = isOnLadder ? y : y - 1;
      const isOnTop = isOnLadder || (isOnFloor && (below === Terrain.Ladder || mirror.palette.isFloor(below)));
      const spot = isOnTop ? spotOn(shapesAt(x, base, z)) : undefined;
      move.x = x + (spot?.[0] ?? 0.5);
      move.y = spot ? base + spot[1] : y;
      move.z = z + (spot?.[2] ?? 0.5);
    });
  }

  #push(
    place: Point3,
    cost: number,
    { toBreak = [], toPlace = [], parkour = false }: Partial<Pick<Move, 'toBreak' | 'toPlace' | 'parkour'>>,
  ): void {
    const move = vectorAt(this.scene.bot, place) as Move;
    move.remainingBlocks = this.#blocks;
    move.cost = cost;
    move.toBreak = toBreak;
    move.toPlace = toPlace;
    move.parkour = parkour;
    move.hash = `${place[0]},${place[1]},${place[2]}`;
    this.moves.push(move);
    this.places.push(place);
  }
}

/** A block goes against the floor that the bot stands on: on its side for a bridge, and on its top for a tower. */
function placementOf([x, y, z]: Point3, [atX, atY, atZ]: Point3): Placement {
  const placement = { x, y: y - 1, z, dx: atX - x, dy: atY - (y - 1), dz: atZ - z };
  return placement.dy > 0 ? { ...placement, jump: true } : placement;
}

/** Where to stand on a block: between its middle and those of its highest boxes, as mineflayer-pathfinder has it. */
function spotOn(shapes: readonly Shape[]): Point3 | undefined {
  if (shapes.length === 0) return undefined;
  const top = Math.max(...shapes.map((shape) => shape[4]));
  const highest = shapes.filter((shape) => shape[4] === top);
  const middle = (axis: number): number =>
    highest.reduce((sum, shape) => sum + (shape[axis] + shape[axis + 3]) / 2, 0.5) / (highest.length + 1);
  return [middle(0), top, middle(2)];
}
