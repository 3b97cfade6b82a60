import { VoxelWorld, type Point3 } from 'wayvox';
import { Block } from '../shared/blocks';
import { hash, randomBelow, randomSequence, type Random } from '../shared/random';
import { add, distance, pointsIn, voxelOf } from '../shared/vectors';
import { World } from './world';

const SIDE = 96;
const SIZE: Point3 = [SIDE, 48, SIDE];
const MIDDLE = SIDE / 2;
const CAVE_LEVEL = 6;
const DITCH = { distance: 12, reach: 8, depth: 3 };
const SEED = 7;

/** Hills around a ditched clearing, with caves under them, ladders down to those, trees and watchtowers. */
export function generateLandscape(): World {
  const map = new VoxelWorld({ size: SIZE });
  const random = randomSequence(SEED);
  raiseHills(map);
  digDitches(map);
  const shafts = ringAt(20, 6, 0.3);
  for (const foot of shafts) digCave(map, foot, random);
  for (const foot of shafts) digShaft(map, foot);
  for (const foot of ringAt(27, 3, 1.9)) buildTower(map, foot);
  for (const foot of ringAt(9, 3, 0.5)) map.set(foot, Block.torch);
  for (let tries = 0; tries < 70; tries++) {
    plantTree(map, surfaceAt(3 + randomBelow(SIDE - 6, random), 3 + randomBelow(SIDE - 6, random)), random);
  }
  return new World(map);
}

/** Rolls smoothly between 0 and 1, about once a unit. */
function noise(x: number, z: number): number {
  const [left, near] = [Math.floor(x), Math.floor(z)];
  const blend = (a: number, b: number, t: number): number => a + (b - a) * t * t * (3 - 2 * t);
  const row = (at: number): number => blend(hash(left, at, SEED), hash(left + 1, at, SEED), x - left);
  return blend(row(near), row(near + 1), z - near);
}

/** The first voxel of air over the hills. */
function surfaceAt(x: number, z: number): Point3 {
  const wildness = Math.min(1, 0.15 + Math.hypot(x - MIDDLE, z - MIDDLE) / 40);
  return [x, Math.round(15 + wildness * (16 * noise(x / 22, z / 22) + 4 * noise(x / 9, z / 9))), z];
}

/** Evenly spaced places on the surface, around the middle of the world. */
function ringAt(radius: number, count: number, firstAngle: number): Point3[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = firstAngle + (2 * Math.PI * index) / count;
    return surfaceAt(Math.round(MIDDLE + radius * Math.cos(angle)), Math.round(MIDDLE + radius * Math.sin(angle)));
  });
}

function raiseHills(map: VoxelWorld): void {
  for (const [x, , z] of pointsIn([0, 0, 0], [SIDE - 1, 0, SIDE - 1])) {
    const top = surfaceAt(x, z)[1] - 1;
    map.fill([x, 0, z], [x, top, z], Block.stone);
    map.fill([x, top - 2, z], [x, top, z], Block.dirt);
    map.set([x, top, z], Block.grass);
    map.set([x, 0, z], Block.bedrock);
  }
}

/** One on each side of the clearing, two voxels wide. Each rises in steps at its ends, so that nobody is trapped in it. */
function digDitches(map: VoxelWorld): void {
  const { distance, reach, depth } = DITCH;
  for (const across of [-distance - 1, -distance, distance, distance + 1]) {
    for (let along = -reach; along <= reach; along++) {
      const deep = Math.min(depth, Math.ceil((reach + 1 - Math.abs(along)) / 2));
      for (const top of [surfaceAt(MIDDLE + across, MIDDLE + along), surfaceAt(MIDDLE + along, MIDDLE + across)]) {
        map.fill(add(top, [0, -deep, 0]), top, Block.air);
      }
    }
  }
}

/** Two winding tunnels from deep under a place. One stays down there, and the other climbs until it breaks out. */
function digCave(map: VoxelWorld, [x, , z]: Point3, random: Random): void {
  for (const slope of [0, 0.4]) {
    let centre: Point3 = [x, CAVE_LEVEL, z];
    let heading = Math.atan2(z - MIDDLE, x - MIDDLE) + Math.PI / 2;
    for (let step = 0; step < 60 && centre[1] < surfaceAt(centre[0], centre[2])[1]; step++) {
      for (const point of ball(voxelOf(centre), 2.7)) if (map.contains(point)) map.set(point, Block.air);
      heading += (random() - 0.5) * 0.7;
      centre = add(centre, [Math.cos(heading), slope, Math.sin(heading)]);
    }
  }
}

/** A ladder from the floor of a cave, up a post that marks the way down. */
function digShaft(map: VoxelWorld, [x, y, z]: Point3): void {
  map.fill([x, CAVE_LEVEL - 2, z], [x, y + 1, z], Block.ladder);
  map.fill([x - 1, CAVE_LEVEL - 2, z], [x - 1, y + 1, z], Block.wood);
}

function buildTower(map: VoxelWorld, [x, y, z]: Point3): void {
  const top = y + 6;
  map.fill([x - 1, y - 3, z - 1], [x + 1, top, z + 1], Block.brick);
  map.fill([x - 2, top, z - 2], [x + 2, top, z + 2], Block.brick);
  for (const [i, , k] of pointsIn([0, 0, 0], [1, 0, 1])) map.set([x - 2 + 4 * i, top + 1, z - 2 + 4 * k], Block.brick);
  map.fill([x, y - 1, z + 2], [x, top, z + 2], Block.ladder);
  map.set([x, top + 1, z], Block.torch);
}

function plantTree(map: VoxelWorld, foot: Point3, random: Random): void {
  const crown = add(foot, [0, 4 + randomBelow(2, random), 0]);
  const inClearing = Math.hypot(foot[0] - MIDDLE, foot[2] - MIDDLE) < 27;
  const hasRoom = ball(crown, 3).every((point) => map.get(point) === Block.air);
  if (inClearing || !hasRoom || map.get(add(foot, [0, -1, 0])) !== Block.grass) return;
  for (const point of ball(crown, 2.5)) if (point[1] >= crown[1] - 1) map.set(point, Block.leaves);
  map.fill(foot, crown, Block.wood);
}

function ball(centre: Point3, radius: number): Point3[] {
  const reach = Math.floor(radius);
  const cube = pointsIn(add(centre, [-reach, -reach, -reach]), add(centre, [reach, reach, reach]));
  return [...cube].filter((point) => distance(point, centre) <= radius);
}
